import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createProject, packageDir } from "../support/project.ts";

/**
 * A correct store, except where the script says otherwise: `answers` and `delays` by query, `without` for methods,
 * `sessions: false`, `mute` for no search results, `loses` for writes that vanish, and `usage` for the tokens of each
 * write. `misses` gives a query one mark per call, `x` for no results; its last mark repeats.
 */
const ADAPTER = `
import { setTimeout as sleep } from "node:timers/promises";
import { InMemoryAdapter } from "${pathToFileURL(join(packageDir, "dist/index.js"))}";

const { answers = {}, delays = {}, without = [], sessions = true, mute, usage, loses, misses = {} } = JSON.parse(process.env.SCRIPT);

export default class extends InMemoryAdapter {
  constructor() {
    super();
    this.capabilities.sessions = sessions;
    for (const method of without) this[method] = undefined;
  }
  write(input) {
    if (loses) return { id: "lost" };
    return { ...super.write(input), usage };
  }
  async search(input) {
    const delay = delays[input.query];
    if (delay) await sleep(Array.isArray(delay) ? (delay.shift() ?? 0) : delay);
    const marks = misses[input.query] ?? ".";
    misses[input.query] = marks.slice(1) || marks;
    if (mute || marks[0] === "x") return [];
    return answers[input.query]?.map((content) => ({ content })) ?? super.search(input);
  }
}`;

/** Scenarios by name, each its steps or a whole file. JSON is YAML. */
export const filesOf = (scenarios) =>
  Object.fromEntries(
    Object.entries(scenarios).map(([name, body]) => [
      `s/${name}.yaml`,
      JSON.stringify({ name, ...(Array.isArray(body) ? { steps: body } : body) }, null, 1),
    ]),
  );

export function scriptedProject(scenarios) {
  const project = createProject({ "adapter.mjs": ADAPTER, ...filesOf(scenarios) });
  const play = (script = {}, args = []) =>
    project.run(["--adapter", "./adapter.mjs", "--scenarios", "s", ...args], { SCRIPT: JSON.stringify(script) });
  return { ...project, play };
}

export const write = (key, content, more = {}) => ({ write: { key, content, ...more } });
export const search = (query, conditions) => ({ assert_search: { id: query, query, ...conditions } });
export const finds = (query, items, more = {}) => search(query, { expected_contains: items, ...more });
export const lacks = (query, items, more = {}) => search(query, { expected_not_contains: items, ...more });

export const scenarioOf = (report, name) => report.scenarios.find((scenario) => scenario.name === name);
export const itemOf = (report, id) =>
  report.scenarios.flatMap(({ checks, probes }) => [...checks, ...probes]).find((item) => item.id.startsWith(id));
