import { onTestFinished } from "vitest";
import { openBackend } from "../../../src/adapters/registry.ts";
import { API_KEY } from "./server.ts";

/** Opens a built-in adapter in this process against a stand-in, which is closed when the test ends. */
export async function connect(adapter, service, options = {}) {
  onTestFinished(service.close);
  const prefix = adapter.toUpperCase();
  const env = { [`${prefix}_API_KEY`]: API_KEY, [`${prefix}_BASE_URL`]: service.url };
  const backend = await openBackend(
    { use: adapter, options, disposable: false },
    { cwd: ".", env, timeoutMs: 10_000, onOutput() {} },
  );
  const call = async (method, input) => (await backend.call(method, input, AbortSignal.timeout(10_000))).value;
  return {
    info: backend.info,
    call,
    write: (scope, content, more = {}) =>
      call("write", { scope, content, metadata: {}, memoryType: "semantic", ...more }),
    /** The texts that a search finds. */
    search: async (scope, query, more = {}) =>
      (await call("search", { scope, query, limit: 10, ...more })).map(({ content }) => content),
  };
}
