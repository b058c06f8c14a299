import { createProject } from "../support/project.ts";

const SCENARIO = `name: home
steps:
  - write:
      key: home
      content: Ana lives in Lisbon
  - assert_search:
      query: Where does Ana live?
      expected_contains: [Lisbon]
`;

const ADAPTER = `import { appendFileSync } from "node:fs";
const { FORGET, HANG, PRINT } = process.env;
const stored = new Map();
export default {
  write({ scope, content }) {
    appendFileSync("calls.log", "write\\n");
    stored.set(scope.userId, content);
    return { id: "1" };
  },
  async search({ scope }) {
    if (PRINT) console.log(PRINT);
    if (HANG) await new Promise(() => {});
    return FORGET ? [] : [{ id: "1", content: stored.get(scope.userId) }];
  },
  async reset() {
    appendFileSync("calls.log", "reset\\n");
    if (HANG === "always") await new Promise((resolve) => setTimeout(resolve, 5000));
  },
};
`;

/** One scenario, and an adapter that misbehaves as its environment says and logs its calls. */
export function smallProject(files = {}) {
  const settings = "adapters: ./adapter.mjs\nscenarios: home.yaml\n";
  return createProject({
    "memeval.yaml": settings,
    "home.yaml": SCENARIO,
    "adapter.mjs": ADAPTER,
    "calls.log": "",
    ...files,
  });
}
