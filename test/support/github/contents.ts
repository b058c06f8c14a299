import { found, repoRoute } from "./http.ts";

const INLINE_LIMIT = 1024 * 1024;

/** Over 1 MB the JSON form comes with no content, and only the raw media type gives the file. */
function getContent({ params, query, headers }, github) {
  const path = decodeURIComponent(params.path);
  const bytes = found(github.fileAt(query.ref ?? github.defaultBranch, path));
  if (/\braw\b/.test(headers.accept)) {
    return { status: 200, headers: { "content-type": "application/vnd.github.raw; charset=utf-8" }, body: bytes };
  }
  const inline = bytes.length <= INLINE_LIMIT;
  const content = inline
    ? { encoding: "base64", content: bytes.toString("base64") }
    : { encoding: "none", content: "" };
  return { status: 200, body: { type: "file", path, size: bytes.length, ...content } };
}

export const contentRoutes = [repoRoute("GET /contents/(?<path>.+)", "contents=read", getContent)];
