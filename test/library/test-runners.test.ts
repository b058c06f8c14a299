import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { createProject, packageDir, startNode } from "../support/project.ts";
import { LOCKER, PARKING, THREADS } from "./fixtures.ts";

function projectWith(importTest, changes = "delete() {}") {
  return createProject({
    "cases/locker.yaml": LOCKER,
    "cases/parking.yaml": PARKING,
    "cases/threads.yaml": THREADS,
    "memory.test.mjs": `${importTest}
import { InMemoryAdapter, testScenarios } from ${JSON.stringify(join(packageDir, "dist/index.js"))};
const adapter = Object.assign(new InMemoryAdapter(), { capabilities: {}, ${changes} });
await testScenarios(test, { adapter, scenarios: "cases" });`,
  });
}

const nodeTest = ({ dir }) => startNode(["--test-reporter=tap", "memory.test.mjs"], { cwd: dir }).done;
const FAILURE = /cases\/locker\.yaml:6 "locker code" \(resurrection\): Expected .*4812.*Stage: mutation/;

it("under node:test, each scenario passes, fails or is skipped by itself", async () => {
  const { code, stdout } = await nodeTest(projectWith('import { test } from "node:test";'));
  expect(stdout.match(/^(not )?ok .*/gm)).toEqual([
    "not ok 1 - locker",
    "ok 2 - parking",
    expect.stringMatching(/^ok 3 - threads # SKIP .*sessions/),
  ]);
  expect(stdout).toMatch(FAILURE);
  expect(code).toBe(1);
});

it("and under vitest", async () => {
  const { dir } = projectWith("");
  const args = [resolve("node_modules/vitest/vitest.mjs"), "run", "--globals", "--reporter=json"];
  const { code, stdout } = await startNode(args, { cwd: dir }).done;
  const results = JSON.parse(stdout).testResults[0].assertionResults;
  expect(results.map(({ title, status }) => `${title} ${status}`)).toEqual([
    "locker failed",
    "parking passed",
    "threads skipped",
  ]);
  expect(results[0].failureMessages[0]).toMatch(FAILURE);
  expect(code).toBe(1);
});

it("an adapter that cannot start fails every test", async () => {
  const { stdout } = await nodeTest(projectWith('import { test } from "node:test";', 'requiredEnv: ["STORE_URL"]'));
  expect(stdout.match(/^not ok/gm)).toHaveLength(3);
  expect(stdout).toContain("STORE_URL");
});
