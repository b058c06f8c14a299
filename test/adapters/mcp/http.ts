import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createNotes } from "./notes.mjs";

export const KEY = "notes-key-5f27c1";

/** The notes server over streamable HTTP, until the end of the test. */
export async function serveNotes() {
  const { state, answer } = createNotes();
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${KEY}`) return response.writeHead(401).end();
    if (request.method !== "POST") return response.writeHead(405).end();
    const reply = answer(await json(request));
    if (!reply) return response.writeHead(202).end();
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${JSON.stringify(reply)}\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(stop);
  return { state, stop, env: { MCP_BASE_URL: `http://127.0.0.1:${server.address().port}/mcp`, MCP_API_KEY: KEY } };
}
