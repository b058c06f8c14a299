import { stringify } from "yaml";
import { createProject } from "../support/project.ts";

/** A store that logs every call. `tweak` is code that may change `adapter` first. Ids start with "m". */
const spyAdapter = (tweak) => `
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
const rows = new Map();
let count = 0;
const mine = (scope) => [...rows.values()].filter((row) => row.userId === scope.userId);
const store = {
  write({ scope, content, metadata }) {
    const id = "m" + ++count;
    rows.set(id, { id, content, metadata, userId: scope.userId });
    return { id };
  },
  read: ({ scope, id }) => mine(scope).find((row) => row.id === id) ?? null,
  search: ({ scope }) => mine(scope),
  listAll: ({ scope }) => mine(scope),
  update({ id, content }) { if (rows.has(id)) rows.get(id).content = content; },
  delete({ id }) { rows.delete(id); },
};
const adapter = { ...store };
${tweak}
let active = 0;
for (const [method, run] of Object.entries(adapter)) {
  if (typeof run !== "function") continue;
  adapter[method] = async (input, context) => {
    appendFileSync("calls.jsonl", JSON.stringify({ method, active: ++active, ...input }) + "\\n");
    try { return await run(input, context); } finally { active--; }
  };
}
export default adapter;
`;

/** Runs scenarios, given by name as their steps or as a whole. */
export async function runSpied(scenarios, { tweak = "", args = [], adapter = "./spy.mjs" } = {}) {
  const documents = Object.entries(scenarios).map(([name, body]) =>
    stringify({ name, ...(Array.isArray(body) ? { steps: body } : body) }),
  );
  const project = createProject({ "spy.mjs": spyAdapter(tweak), "s.yaml": documents.join("---\n"), "calls.jsonl": "" });
  const result = await project.run(["--adapter", adapter, "--scenarios", "s.yaml", ...args]);
  const lines = project.read("calls.jsonl").split("\n").filter(Boolean);
  const calls = lines.map((line) => JSON.parse(line));
  const scenario = (name) => result.report.scenarios.find((found) => found.name === name);
  return {
    ...result,
    calls,
    scenario,
    callsTo: (method) => calls.filter((call) => call.method === method),
    statuses: (name) => scenario(name).checks.map(({ status }) => status),
  };
}

export const write = (content, more = {}) => ({ write: { content, ...more } });
export const finds = (item, more = {}) => ({ assert_search: { query: item, expected_contains: item, ...more } });
export const lacks = (item, more = {}) => ({ assert_search: { query: item, expected_not_contains: item, ...more } });
export const remembers = (item) => [write(item), finds(item)];
