import {
  LIMITS,
  compareReports,
  parseLimits,
  scenarioOutcomes,
  verdictOutcome
} from "./chunk-report-test-outcomes.js";
import {
  SETTING_NAMES,
  gateAdapter,
  loadInputs,
  loadSettings,
  parseReport
} from "./chunk-run-executor.js";
import "./chunk-secrets.js";
import "./chunk-plan-identity.js";
import "./chunk-cache-folder.js";
import "./chunk-report-schema.js";
import "./chunk-report-numbers.js";
import "./chunk-adapters-compose-layers.js";
import "./chunk-package.js";
import {
  label,
  labelsFor,
  labelsOf
} from "./chunk-adapters-labels.js";
import {
  InMemoryAdapter
} from "./chunk-adapters-in-memory.js";
import "./chunk-adapters-local.js";
import {
  encodeId
} from "./chunk-adapters-encode-id.js";
import "./chunk-input-values.js";
import "./chunk-dimensions.js";
import "./chunk-package-root.js";
import "./chunk-text.js";
import "./chunk-adapters-describe.js";
import "./chunk-adapters-backend.js";
import {
  InputError,
  didYouMean,
  messageOf
} from "./chunk-input-suggest.js";
import "./chunk-runtime-3.js";

// src/adapters/langgraph.ts
import { randomUUID } from "node:crypto";
var NOT_IN_A_LABEL = /[^A-Za-z0-9-]/;
var PAGE_SIZE = 200;
function langGraphAdapter(store, options = {}) {
  const { name = "langgraph", variant, requiredEnv, namespace = ["memeval"], unranked = false } = options;
  assertStore(store);
  const namespaceOf = ({ userId }) => [...namespace, encodeId(userId, NOT_IN_A_LABEL)];
  const inTurn = createQueues();
  async function put(id, entry) {
    const value = { ...entry, ...scopeLabels(entry.scope), ...labelsOf(entry.memoryType, entry.metadata) };
    await store.put(namespaceOf(entry.scope), id, value, ["content"]);
    return { id };
  }
  async function find(scope, id) {
    const item = await store.get(namespaceOf(scope), id);
    return item && Object.keys(scopeLabels(scope)).every((field) => field in item.value) ? item : void 0;
  }
  return {
    name,
    variant,
    requiredEnv,
    capabilities: { sessions: true, filters: true, scopedIds: true, ranked: !unranked },
    async setup() {
      if (!unranked && ignoresQueries(store)) throw fatal(NO_INDEX);
      await store.search([...namespace, randomUUID()], { query: "memeval", limit: 1 }).catch((error) => {
        throw fatal(`The LangGraph store could not be searched: ${messageOf(error)}`);
      });
    },
    write: ({ scope, content, metadata, memoryType }) => put(randomUUID(), { content, metadata, memoryType, scope }),
    async read({ scope, id }) {
      const item = await find(scope, id);
      return item && toMemory(item);
    },
    async search({ scope, query, limit, filters }) {
      const filter = { ...scopeLabels(scope), ...labelsFor(filters) };
      return (await store.search(namespaceOf(scope), { query, filter, limit })).map(toMemory);
    },
    update: ({ scope, id, content, metadata }) => inTurn(id, async () => {
      const old = (await find(scope, id))?.value;
      if (!old) throw new Error(`There is no memory with the id "${id}" in this scope.`);
      const { memoryType, scope: owner } = old;
      return put(id, { content, metadata: { ...old.metadata, ...metadata }, memoryType, scope: owner });
    }),
    delete: ({ scope, id }) => inTurn(id, async () => {
      if (await find(scope, id)) await store.delete(namespaceOf(scope), id);
    }),
    listAll: async ({ scope }) => (await list(store, namespaceOf(scope), scopeLabels(scope))).map(toMemory),
    async reset({ scope }) {
      const own = namespaceOf(scope);
      for (const { key } of await list(store, own, {})) await inTurn(key, () => store.delete(own, key));
    }
  };
}
var NO_INDEX = "This InMemoryStore has no index, so it ignores queries and returns the oldest items. Create it with { index: { embeddings, dims } }, or pass { unranked: true } to langGraphAdapter to measure it as it is.";
var fatal = (message) => Object.assign(new Error(message), { fatal: true });
function assertStore(store) {
  const missing = ["put", "get", "delete", "search"].filter((name) => typeof store?.[name] !== "function");
  if (missing.length === 0) return;
  const hint = store instanceof Promise ? "It is a promise: await it." : "Pass a store, not a graph or a checkpointer.";
  throw fatal(`langGraphAdapter needs a LangGraph store, but this has no ${missing.join(", ")}. ${hint}`);
}
function ignoresQueries(store) {
  return "indexConfig" in store && !store.indexConfig?.embeddings;
}
function scopeLabels({ sessionId, agentId }) {
  return {
    ...sessionId !== void 0 && { [label(["session", sessionId])]: "yes" },
    ...agentId !== void 0 && { [label(["agent", agentId])]: "yes" }
  };
}
async function list(store, namespace, filter) {
  const items = /* @__PURE__ */ new Map();
  for (let offset = 0; ; ) {
    const page = await store.search(namespace, { filter, limit: PAGE_SIZE, offset });
    const known = items.size;
    for (const item of page) items.set(item.key, item);
    if (items.size === known && page.length >= PAGE_SIZE) throw new Error("The store's search ignores `offset`.");
    if (items.size === known) return [...items.values()];
    offset += page.length;
  }
}
function createQueues() {
  const last = /* @__PURE__ */ new Map();
  return (id, work) => {
    const result = (last.get(id) ?? Promise.resolve()).then(work, work).finally(() => {
      if (last.get(id) === result) last.delete(id);
    });
    last.set(id, result);
    return result;
  };
}
function toMemory({ key, value, score }) {
  const content = typeof value.content === "string" ? value.content : JSON.stringify(value);
  return { id: key, content, score: score ?? void 0, metadata: structuredClone(value.metadata) };
}

// src/library/request.ts
import { resolve } from "node:path";
import * as z from "./vendor-zod.js";
var NOT_OPTIONS = [
  "adapters",
  "baseline",
  "on-missing-baseline",
  "fallback-baseline",
  "accept-label",
  "mode",
  "reports",
  "name",
  "comment",
  "shard"
];
var optionName = (setting) => setting.replace(/-(\w)/g, (_, first) => first.toUpperCase());
var SETTING_OPTIONS = new Map(
  SETTING_NAMES.filter((name) => !NOT_OPTIONS.includes(name)).map((name) => [optionName(name), name])
);
var ownOptions = z.object({
  adapter: z.custom(
    (given) => (typeof given === "string" || typeof given === "object") && Boolean(given),
    "Give an adapter object, such as new InMemoryAdapter(), or a name or path as for --adapter."
  ),
  config: z.string().optional(),
  cwd: z.string().default("."),
  env: z.custom((given) => typeof given === "object" && given !== null).optional(),
  disposable: z.boolean().default(false)
});
function rejectUnknown(options, known) {
  const unknown = Object.keys(options).filter((key) => !known.includes(key));
  if (unknown.length === 0) return;
  throw new InputError(unknown.map((key) => ({ message: `Unknown option "${key}".${didYouMean(key, known)}` })));
}
async function requestOf(options, handled = []) {
  const own = ownOptions.safeParse(options);
  if (!own.success)
    throw new InputError(
      own.error.issues.map(({ path, message }) => ({ message: `${path.join(".") || "options"}: ${message}` }))
    );
  rejectUnknown(options, [...Object.keys(ownOptions.shape), ...SETTING_OPTIONS.keys(), ...handled]);
  const { adapter, config, env = process.env, disposable } = own.data;
  const cwd = resolve(own.data.cwd);
  const given = { ...options };
  const overrides = Object.fromEntries([...SETTING_OPTIONS].map(([option, setting]) => [setting, given[option]]));
  if (Array.isArray(options.scenarios) && options.scenarios.length === 0)
    throw new InputError("scenarios: Empty. Name at least one.");
  const loaded = await loadSettings({
    cwd,
    config: config ?? false,
    overrides: { ...overrides, adapters: typeof adapter === "string" ? adapter : void 0 },
    describe: optionName
  });
  const [named, second] = typeof adapter === "string" ? loaded.adapters : [choiceOf(adapter)];
  if (!named || second) throw new InputError("adapter: Give one adapter at a time.");
  const choice = { ...named, disposable: disposable || named.disposable };
  const settings = { ...loaded, adapters: [choice], shard: void 0 };
  return { choice, request: { cwd, env, settings, policy: "local", commit: null } };
}
function choiceOf(instance) {
  return {
    use: typeof instance.name === "string" ? instance.name : "adapter",
    options: {},
    disposable: false,
    instance
  };
}

// src/library/compare.ts
function compare(baseline, head, limits = {}) {
  rejectUnknown(limits, LIMITS.map(optionName));
  const typed = {
    "max-drop": limits.maxDrop,
    "min-score": limits.minScore,
    "max-context-growth": limits.maxContextGrowth
  };
  const parsed = parseLimits(typed, optionName);
  return compareReports(checkedReport(baseline, "baseline"), checkedReport(head, "head"), parsed);
}
function checkedReport(report, name) {
  const parsed = parseReport(JSON.stringify(report ?? null));
  if ("problem" in parsed) throw new InputError(`${name}: ${parsed.problem}. Give a report as an object.`);
  return parsed.report;
}

// src/library/define-adapter.ts
function defineAdapter(adapter) {
  return adapter;
}

// src/library/evaluate.ts
async function evaluate(options) {
  const { request, choice } = await requestOf(options, ["baseline", "signal"]);
  request.signal = options.signal;
  if (options.baseline !== void 0) {
    const report = checkedReport(options.baseline, "baseline");
    request.findBaseline = async () => ({ report, origin: { source: "file" } });
  }
  return gateAdapter(choice, await loadInputs(request), request);
}

// src/library/test-scenarios.ts
var SUITE_LIMITS = ["minScore", "maxDrop", "maxContextGrowth", "maxWrites"];
var NO_TIMEOUT = 2 ** 31 - 1;
async function testScenarios(test, options) {
  const limit = SUITE_LIMITS.find((name) => name in Object(options));
  if (limit) throw new InputError(`${limit} is a limit on a whole run, and each test runs alone. Use evaluate for it.`);
  const { request, choice } = await requestOf(options);
  const settings = { ...request.settings, "min-score": {} };
  const suite = await loadInputs(request);
  for (const scenario of suite.scenarios) {
    test(scenario.name, { timeout: NO_TIMEOUT }, async (context) => {
      const alone = { ...suite, scenarios: [scenario] };
      const report = await gateAdapter(choice, alone, { ...request, settings, signal: context.signal });
      const { status, message } = scenarioOutcomes(report).find((outcome) => outcome.status !== "pass") ?? verdictOutcome(report);
      if (status === "skipped") context.skip(message);
      else if (status !== "pass") throw new Error(message);
    });
  }
}
export {
  InMemoryAdapter,
  InputError,
  compare,
  defineAdapter,
  evaluate,
  langGraphAdapter,
  testScenarios
};
