import { found, repoRoute } from "./http.ts";

function getCommit({ params: { sha } }, github) {
  const parents = found(github.commits.get(sha)).map((parent) => ({ sha: parent }));
  return { status: 200, body: { sha, parents } };
}

export const commitRoutes = [
  repoRoute("GET /git/commits/:sha", "contents=read", getCommit),
  repoRoute("GET /commits/:sha", "contents=read", getCommit),
];
