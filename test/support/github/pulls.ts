import { found, paginate, repoRoute } from "./http.ts";

function repositoryNamed(fullName) {
  if (fullName === null) return null;
  const [login, name] = fullName.split("/");
  return { name, full_name: fullName, owner: { login } };
}

export function setPull(github, number, { head, base, headRepository, state, labels, author } = {}) {
  const repo = repositoryNamed(github.repository);
  const pull = github.pulls.get(number) ?? {
    number,
    state: "open",
    user: { login: "octocat", type: "User" },
    labels: [],
    head: { ref: "feature", repo },
    base: { ref: github.defaultBranch, repo },
  };
  Object.assign(pull.head, head, headRepository !== undefined && { repo: repositoryNamed(headRepository) });
  Object.assign(pull.base, base);
  if (state) pull.state = state;
  if (labels) pull.labels = labels.map((name) => ({ name }));
  if (author) pull.user = { login: author, type: author.endsWith("[bot]") ? "Bot" : "User" };
  github.pulls.set(number, pull);
  return pull;
}

function listPulls(request, github) {
  const { state = "open", head, base } = request.query;
  const pulls = [...github.pulls.values()].filter(
    (pull) =>
      ["all", pull.state].includes(state) &&
      // GitHub ignores a head that does not name its owner.
      (!head?.includes(":") || head === `${pull.head.repo?.owner.login}:${pull.head.ref}`) &&
      (base === undefined || base === pull.base.ref),
  );
  return paginate(request, pulls.reverse());
}

const pullOf = ({ params }, github) => found(github.pulls.get(Number(params.number)));

export const pullRoutes = [
  repoRoute("GET /pulls", "pull-requests=read", listPulls),
  repoRoute("GET /pulls/:number", "pull-requests=read", (request, github) => ({
    status: 200,
    body: pullOf(request, github),
  })),
  repoRoute("GET /issues/:number/labels", "pull-requests=read", (request, github) =>
    paginate(request, pullOf(request, github).labels),
  ),
];
