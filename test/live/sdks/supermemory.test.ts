import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { startSupermemory } from "../../hosted/supermemory-stand-in.ts";
import { connect } from "../../hosted/support/direct.ts";
import { API_KEY } from "../../hosted/support/server.ts";
import { installFromPyPI } from "../support/packages.ts";

let bin = "";
beforeAll(() => {
  bin = installFromPyPI("supermemory==5.0.1");
});

/** The requests made since the last call. Ids of documents differ from run to run. */
function takeRequests(service) {
  const requests = service.requests.splice(0);
  return requests.map(({ route, query, body }) => ({ route, query, body: { ...body, id: body?.id && "an id" } }));
}

it("Supermemory's SDK accepts the stand-in's replies, and sends what the adapter sends", async () => {
  const service = await startSupermemory();
  const { call, write, search } = await connect("supermemory", service, { threshold: 0.5 });
  // Without -I, the script's name would hide the package.
  const args = ["-I", join(import.meta.dirname, "supermemory.py"), service.url, API_KEY];
  await promisify(execFile)(join(bin, "python"), args, { env: {} });
  const theirs = takeRequests(service);

  const scope = { userId: "ana" };
  await call("setup", {});
  const more = { metadata: { tags: ["home"] }, timestamp: "2026-01-05T10:00:00Z" };
  const { id } = await write(scope, "The kettle is red.", more);
  await call("waitUntilReady", { scope });
  await search(scope, "kettle", { filters: { memoryType: "semantic", tags: ["home"] } });
  await call("listAll", { scope });
  await call("update", { scope, id, content: "The kettle is blue." });
  await call("delete", { scope, id: "missing" });
  await call("reset", { scope });
  for (const request of takeRequests(service)) expect(theirs).toContainEqual(request);
});
