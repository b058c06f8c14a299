import { inject } from "vitest";
import { createRunner, startGitHub } from "../support/github/index.ts";
import { packageDir } from "../support/project.ts";

/** A store whose search returns all that a user has. `extra` overrides members of the adapter. */
export function adapter(extra = "") {
  return `
const memories = new Map<string, { id: string; user: string; content: string }>();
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
