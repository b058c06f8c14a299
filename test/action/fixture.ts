import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inject } from "vitest";
import { createRunner, startGitHub } from "../support/github/index.ts";
import { packageDir } from "../support/project.ts";

/** A store whose search returns all that a user has. `extra` overrides members of the adapter. */
export function adapter(extra = "") {
  return `
const memories = new Map();
let lastId = 0;
export default {
  name: "notes",
  write({ scope, content }) {
    const id = String(++lastId);
    memories.set(id, { id, user: scope.userId, content });
    return { id };
  },
  search: ({ scope }) =>
    [...memories.values()].filter(({ user }) => user === scope.userId).map(({ id, content }) => ({ id, content })),
  delete({ id }) {
    memories.delete(id);
  },
  ${extra}
};
`;
}

export const BROKEN_DELETE = adapter("delete() {},");

export const FORGET = `name: forget-locker
steps:
  - write: { key: locker, content: The locker code is 4417 }
  - assert_search: { query: locker code, expected_contains: ["4417"] }
  - delete: { key: locker }
  - assert_search: { query: locker code, expected_not_contains: ["4417"] }
`;
export const FORGET_LINE = 6;

export const FILES = { "adapter.ts": adapter(), "checks/forget.yaml": FORGET };
export const INPUTS = { adapters: "./adapter.ts", scenarios: "checks" };

// Of a run's CPU time, about a quarter each goes to the cache client and to an adapter's own process, and more when
// that has to compile TypeScript. A test that needs less starts from one of these.

export const WITH_JS = {
  files: { "adapter.mjs": adapter(), "checks/forget.yaml": FORGET },
  inputs: { ...INPUTS, adapters: "./adapter.mjs" },
};
export const BUILT_IN = { files: { "checks/forget.yaml": FORGET }, inputs: { scenarios: "checks" } };
export const NO_BASELINE = { ...BUILT_IN, inputs: { ...BUILT_IN.inputs, baseline: "none" } };

/** A change that the built-in store cannot pass. It fails the gate if there is a baseline. */
export const NEW_FAILURE = {
  "checks/unknown.yaml": `name: unknown
steps:
  - write: { key: pet, content: The cat is called Miso }
  - assert_search: { query: cat, expected_contains: ["Tofu"] }
`,
};

export const reportOf = (run) => readFileSync(Object.values(JSON.parse(run.outputs.results))[0].report, "utf8");

/** A repository on its own stand-in for GitHub, with a `feature` branch. `test` is the running test's context. */
export async function setUp(test, { files = FILES, inputs = INPUTS, ...options } = {}) {
  const github = await startGitHub();
  test.onTestFinished(() => github.close());
  const runner = createRunner({ github, packageDir, scratch: inject("scratch"), files, inputs, ...options });
  const change = (changes = {}) => runner.commit(changes, { branch: "feature" });
  change();
  return { github, runner, change };
}

export function warningsOf(run): string {
  const warnings = run.annotations.filter(({ level }) => level === "warning");
  return warnings.map(({ message }) => message).join("\n");
}

/** A cache entry's archive as text. */
export function unpack({ archive }) {
  const tool = archive[0] === 0x1f ? "gzip" : "zstd";
  return execFileSync(tool, ["-dc"], { input: archive, encoding: "utf8" });
}
