import { describe, expect, it } from "vitest";
import { open } from "../../src/adapters/supermemory/index.ts";
import { startSupermemory } from "./supermemory-stand-in.ts";
import { connect } from "./support/direct.ts";
import { describeHostedAdapter } from "./support/suite.ts";

describeHostedAdapter({
  adapter: "supermemory",
  start: startSupermemory,
  skipped: ["isolation#sessions"],
  keyless: true,
});

const scope = { userId: "ana" };

async function start(quirks = {}, options = {}, indexingMs = 30) {
  const service = await startSupermemory({ indexingMs, pageSize: 2 });
  Object.assign(service.quirks, quirks);
  return { service, ...(await connect("supermemory", service, options)) };
}

describe("supermemory", () => {
  it("needs a key only for the hosted service, and names what it measures", () => {
    const infoWith = (env, options = {}) => open({ use: "supermemory", options }, { env }).info;
    expect(infoWith({ SUPERMEMORY_BASE_URL: "" })).toMatchObject({
      requiredEnv: ["SUPERMEMORY_API_KEY"],
      version: "v5, search_mode=hybrid, dreaming=instant, rewrite_query=false",
    });
    expect(infoWith({ SUPERMEMORY_BASE_URL: "http://127.0.0.1:6767" }, { threshold: 0 })).toMatchObject({
      requiredEnv: [],
      variant: "self-hosted",
      version: expect.stringContaining("threshold=0"),
    });
  });

  it("does not take a server without v5 for an empty one", async () => {
    const { call } = await start({ hasV5: false });
    await expect(call("setup", {})).rejects.toMatchObject({ kind: "fatal", message: expect.stringContaining("v5") });
  });

  it("searches existing data, and neither creates nor resets any", async () => {
    const { service, call, search } = await start({}, {}, 0);
    const before = structuredClone(service.snapshot());
    expect(await search({ userId: "customer_7" }, "kettle")).toEqual(["The kettle warranty is void."]);
    expect(await search({ userId: "zoë@example.com" }, "kettle")).toEqual([]);
    await expect(search({ userId: "" }, "kettle")).rejects.toThrow("needs a user id");
    await call("reset", { scope: { userId: "customer_7" } });
    expect(service.snapshot()).toEqual(before);
  });

  it("waits on one status where the server reports only one, and traces hits to the write", async () => {
    const { call, write } = await start({ reportsDreaming: false });
    const { id } = await write(scope, "https://example.com/kettle", { metadata: { size: { litres: 2 } } });
    await call("waitUntilReady", { scope });
    expect(await call("search", { scope, query: "kettle", limit: 500 })).toEqual([
      { id, content: "Link: https://example.com/kettle", score: 1, metadata: { size: '{"litres":2}' } },
    ]);
  });

  it.each([
    [{ processingFails: true }, {}, "failed to process"],
    [{}, { dreaming: "dynamic", ready_timeout: 0.05 }, "Raise the option ready_timeout"],
  ])("reports a document that never becomes ready (%o, %o)", async (quirks, options, message) => {
    const { call, write } = await start(quirks, options);
    await write(scope, "The kettle is red.");
    await expect(call("waitUntilReady", { scope })).rejects.toThrow(message);
  });

  it("cleans up without an admin key, even a write whose answer was lost", async () => {
    const { service, call, write } = await start({ adminKey: false });
    const before = structuredClone(service.snapshot());
    await call("setup", {});
    await write(scope, "The kettle is red.");
    service.faults.failWrites = true;
    await expect(write(scope, "The fern is green.")).rejects.toThrow("HTTP 500");
    await call("reset", { scope });
    expect(service.snapshot()).toEqual(before);
  });

  it("lists facts instead of documents when it searches only facts", async () => {
    const { call, write } = await start({}, { search_mode: "memories" });
    for (const text of ["one", "two", "three"]) await write(scope, text);
    expect((await call("listAll", { scope })).map(({ id }) => id.slice(0, 4))).toEqual(["fact", "fact", "fact"]);
  });
});
