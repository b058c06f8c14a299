import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { Http } from "../../src/adapters/hosted/http.ts";
import { openBackend } from "../../src/adapters/registry.ts";
import { createProject } from "../support/project.ts";
import { createNotes } from "./mcp/notes.mjs";

const tools = {
  write: { tool: "add_note", arguments: { owner: "$user_id", text: "$content" } },
  search: { tool: "find_notes", arguments: { owner: "$user_id", q: "$query" }, results: "hits", content: "text" },
};

/** Answers as an MCP server would, but to anything else and to a tool call with a reply that never ends. */
async function serveEndlessly(type) {
  const { answer } = createNotes();
  const chunk = Buffer.alloc(2 ** 20, "a");
  function* endless() {
    for (yield "data: "; ; ) yield chunk;
  }
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const message = await json(request);
    if (message.method && message.method !== "tools/call") {
      const reply = answer(message);
      return response.writeHead(reply ? 200 : 202, { "content-type": "application/json" }).end(JSON.stringify(reply));
    }
    await pipeline(Readable.from(endless()), response.writeHead(200, { "content-type": type })).catch(() => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function search(options) {
  const environment = { cwd: createProject().dir, env: {}, timeoutMs: 30_000, onOutput() {} };
  const backend = await openBackend({ use: "mcp", options: { tools, ...options }, disposable: true }, environment);
  onTestFinished(() => backend.close());
  return backend.call("search", { scope: { userId: "ana" }, query: "a", limit: 1 }, new AbortController().signal);
}

test("a hosted service's endless reply is cut off", async () => {
  const http = new Http({ name: "Notes", prefix: "NOTES", baseUrl: await serveEndlessly("text/plain"), headers: {} });
  const request = { method: "POST", path: "/", body: {}, schema: z.unknown(), signal: new AbortController().signal };
  await expect(http.json(request)).rejects.toThrow("limit of 32 MiB");
});

test.each(["application/json", "text/event-stream"])("an MCP server's endless %s is cut off", async (type) => {
  await expect(search({ url: await serveEndlessly(type) })).rejects.toThrow("limit of 32 MiB");
});

test("an MCP server's overlong line on stdout is refused", async () => {
  const script = 'process.stdin.once("data", () => process.stdout.write("a".repeat(11 * 2 ** 20)))';
  await expect(search({ command: [process.execPath, "-e", script] })).rejects.toThrow("limit of 10 MiB");
});
