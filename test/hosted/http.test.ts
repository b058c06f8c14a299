import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { Http, nullOn } from "../../src/adapters/hosted/http.ts";
import { allPages } from "../../src/adapters/hosted/pages.ts";
import { hostedBackend, pollUntilReady, wait } from "../../src/adapters/hosted/waiting.ts";

const SERVICE = { name: "Acme", prefix: "ACME", headers: {} };
const OK = [200, {}, '{"ok":true}'];
const atOnce = (status) => [status, { "retry-after": "0" }];

/** Answers with each `[status, headers, body]` in turn, and then with the last again. "drop" cuts the connection. */
async function scripted(...replies) {
  const times = [];
  const server = createServer((request, response) => {
    const reply = replies[Math.min(times.push(performance.now()), replies.length) - 1];
    if (reply === "drop") request.socket.destroy();
    else response.writeHead(reply[0], reply[1]).end(reply[2]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const http = new Http({ ...SERVICE, baseUrl: `http://127.0.0.1:${server.address().port}/` });
  const send = (method, more = {}) =>
    http.json({
      method,
      path: "/x",
      schema: z.object({ ok: z.boolean() }),
      signal: AbortSignal.timeout(10_000),
      ...more,
    });
  return { times, send };
}

describe("retries", () => {
  it.each([
    ["POST", {}, atOnce(500), 1],
    ["PATCH", {}, atOnce(503), 1],
    ["POST", {}, "drop", 1],
    ["POST", { repeatable: true }, atOnce(500), 3],
    ["GET", {}, atOnce(502), 3],
    ["GET", {}, atOnce(400), 1],
    ["POST", {}, atOnce(429), 9],
    ["GET", {}, [429, { "retry-after": "3600" }], 1],
    ["POST", {}, [307, { location: "/y" }], 1],
  ])("%s %j answered with %j is sent %i times", async (method, more, reply, count) => {
    const { times, send } = await scripted(reply);
    await expect(send(method, more)).rejects.toThrow("Acme");
    expect(times).toHaveLength(count);
  });

  it("reads again after a cut connection, however often it was throttled before", async () => {
    const { send } = await scripted(atOnce(429), atOnce(429), atOnce(429), "drop", OK);
    expect(await send("GET")).toEqual({ ok: true });
  });

  it.each([
    ["seconds", () => "0.5"],
    ["a date", () => new Date(Date.now() + 1700).toUTCString()],
  ])("honours Retry-After in %s", async (_, header) => {
    const started = performance.now();
    const { times, send } = await scripted([429, { "retry-after": header() }], OK);
    await send("POST");
    expect(times[1] - started).toBeGreaterThan(490);
  });

  it("stops backing off at the deadline", async () => {
    const { send } = await scripted([429, { "retry-after": "100" }]);
    await expect(send("GET", { signal: AbortSignal.timeout(100) })).rejects.toThrow(/abort/i);
  });
});

describe("errors", () => {
  it.each([
    [[401], true, "Check ACME_API_KEY"],
    [[402], true, "out of credit"],
    [[422, {}, "no such field"], false, "HTTP 422 (no such field)"],
    [[200, {}, "<html>"], undefined, "something other than JSON"],
    [[200, {}, '{"ok":1}'], undefined, "unexpected reply (ok:"],
  ])("explains %j", async (reply, fatal, message) => {
    const error = await (await scripted(reply)).send("GET").catch((thrown) => thrown);
    expect([error.fatal, error.message]).toEqual([fatal, expect.stringContaining(message)]);
  });

  it("turns only the given statuses into null", async () => {
    const { send } = await scripted([404], [403]);
    expect(await send("GET").catch(nullOn(404))).toBeNull();
    await expect(send("GET").catch(nullOn(404))).rejects.toThrow("HTTP 403");
  });

  it.each([
    [{ baseUrl: "localhost:8000" }, /^ACME_BASE_URL is not an address/],
    [{ baseUrl: "http://me:hunter2@127.0.0.1" }, /^ACME_BASE_URL(?!.*hunter2)/],
    [{ baseUrl: "http://127.0.0.1", headers: { authorization: "Bearer hunter2\nb" } }, /^ACME_API_KEY(?!.*hunter2)/],
  ])("rejects %j without quoting a secret", (service, message) => {
    expect(() => new Http({ ...SERVICE, ...service })).toThrow(message);
  });
});

describe("waiting", () => {
  async function timed(search) {
    const backend = hostedBackend({ write() {}, search: (_, { signal }) => search(signal) });
    const started = performance.now();
    const { ms } = await backend.call("search", {}, AbortSignal.timeout(10_000));
    return { ms, leftOut: performance.now() - started - ms };
  }

  it("leaves backoff out of a call's latency", async () => {
    const { send } = await scripted([429, { "retry-after": "0.2" }], OK);
    expect((await timed((signal) => send("GET", { signal }))).leftOut).toBeGreaterThan(195);
  });

  it("counts overlapping waits once, and keeps the work", async () => {
    const { ms, leftOut } = await timed(async (signal) => {
      await Promise.all([wait(100, signal), wait(100, signal)]);
      await new Promise((resolve) => setTimeout(resolve, 50));
    });
    expect(leftOut).toBeGreaterThan(95);
    expect(ms).toBeGreaterThan(45);
  });

  it("asks again only about what is pending, and says how much never got ready", async () => {
    const asked = [];
    const isReady = async (item) => asked.push(item) && item === "quick";
    const options = { signal: AbortSignal.timeout(10_000), timeoutSeconds: 0.1, what: "jobs" };
    await expect(pollUntilReady(["quick", "stuck"], isReady, options)).rejects.toThrow("1 of 2 jobs were not ready");
    expect(asked.filter((item) => item === "quick")).toHaveLength(1);
  });
});

describe("paging", () => {
  it("goes on past an empty page and a cursor of 0", async () => {
    const pages = { undefined: { items: ["a"], next: 0 }, 0: { items: [], next: 1 }, 1: { items: ["b"] } };
    expect(await allPages(async (cursor) => pages[cursor])).toEqual(["a", "b"]);
  });

  it("fails rather than return part of a listing that loops", async () => {
    await expect(allPages(async () => ({ items: ["a"], next: "same" }))).rejects.toThrow("never end");
  });
});
