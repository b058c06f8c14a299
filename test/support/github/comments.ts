import { countCharacters, found, paginate, Refusal, repoRoute, validate } from "./http.ts";

export function newComment(github, { issue, body, user }) {
  const id = github.nextId();
  const now = new Date().toISOString();
  const html_url = `${github.url}/${github.repository}/pull/${issue}#issuecomment-${id}`;
  const comment = { id, issue, body, user, html_url, created_at: now, updated_at: now };
  github.comments.push(comment);
  return comment;
}

function validBody({ body }) {
  validate(typeof body === "string" && body.trim() !== "", "Body cannot be blank");
  validate(countCharacters(body) <= 65_536, "Body is too long (maximum is 65536 characters)");
  return body;
}

export const commentRoutes = [
  repoRoute("GET /issues/:issue/comments", "pull-requests=read", (request, github) => {
    const comments = github.comments.filter((comment) => comment.issue === Number(request.params.issue));
    return paginate(request, comments);
  }),
  repoRoute("POST /issues/:issue/comments", "pull-requests=write", ({ params, body, user }, github) => ({
    status: 201,
    body: newComment(github, { issue: Number(params.issue), body: validBody(body), user }),
  })),
  repoRoute("PATCH /issues/comments/:id", "pull-requests=write", ({ params, body, user }, github) => {
    const comment = found(github.comments.find(({ id }) => id === Number(params.id)));
    // GitHub lets some tokens edit other people's comments. The action must not count on it.
    if (comment.user.login !== user.login) throw new Refusal(403, "Resource not accessible by integration");
    Object.assign(comment, { body: validBody(body), updated_at: new Date().toISOString() });
    return { status: 200, body: comment };
  }),
];
