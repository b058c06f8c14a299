// An event is `{ name, ref, sha, payload, cacheRefs, env }`. `cacheRefs` are the scopes that it reads, its own first.

function commonPayload({ repository, defaultBranch }) {
  const [login, name] = repository.split("/");
  return {
    repository: { name, full_name: repository, owner: { login }, default_branch: defaultBranch, fork: false },
    sender: { login: "octocat", type: "User" },
  };
}

export function pushEvent(github, { branch, sha }) {
  const ref = `refs/heads/${branch}`;
  const before = github.commits.get(sha)?.[0] ?? "0".repeat(40);
  return {
    name: "push",
    ref,
    sha,
    payload: { ...commonPayload(github), ref, before, after: sha, head_commit: { id: sha } },
    cacheRefs: [ref, `refs/heads/${github.defaultBranch}`],
    env: {},
  };
}

/** `base` and `head` are `{ ref, sha }`, with bare branch names. `sha` is the test merge commit. */
export function pullRequestEvent(github, { number, base, head, sha, action = "synchronize" }) {
  const ref = `refs/pull/${number}/merge`;
  const common = commonPayload(github);
  const pull_request = {
    number,
    state: "open",
    user: common.sender,
    labels: [],
    base: { ...base, repo: common.repository },
    head: { ...head, repo: common.repository },
  };
  return {
    name: "pull_request",
    ref,
    sha,
    payload: { ...common, action, number, pull_request },
    cacheRefs: [ref, `refs/heads/${base.ref}`, `refs/heads/${github.defaultBranch}`],
    env: { GITHUB_BASE_REF: base.ref, GITHUB_HEAD_REF: head.ref },
  };
}
