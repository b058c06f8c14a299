import { resolve } from "node:path";
import { expect, it } from "vitest";
import { createProject } from "../../support/project.ts";

const folder = process.env.MEMEVAL_MEMORYEVAL_SCENARIOS;

it("runs memoryeval's 30 scenario files unchanged, and measures all 106 checks", async ({ skip }) => {
  skip(!folder, "set MEMEVAL_MEMORYEVAL_SCENARIOS to a folder that holds them");
  const { code, output, report } = await createProject().run([
    "--adapter",
    "in_memory",
    "--scenarios",
    resolve(folder),
  ]);
  const checks = report.scenarios.flatMap((scenario) => scenario.checks);

  expect(report.scenarios, output).toHaveLength(30);
  expect(checks).toHaveLength(106);
  // Failing is allowed: the files were not written for this store.
  expect(checks.filter(({ status }) => status !== "pass" && status !== "fail")).toEqual([]);
  expect(["pass", "fail"], output).toContain(report.verdict);
  expect(code).toBe(report.verdict === "pass" ? 0 : 1);
});
