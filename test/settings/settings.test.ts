import { expect, test } from "vitest";
import { loadSettings } from "../../src/settings/load.ts";
import { createProject } from "../support/project.ts";

const scenario = `steps:
  - write: { content: tea }
  - assert_search: { query: tea, expected_contains: tea }
`;

test("flags outrank memeval.yaml, which outranks the defaults", async () => {
  const project = createProject({
    "s.yaml": scenario,
    "memeval.yaml": `adapters:
  reference: { use: in_memory }
scenarios: s.yaml
concurrency: 2
timeout: 9
max-drop: { default: 10%, relevance: 0.3 }
min-score: recall_accuracy=0.5
`,
  });
  const { code, report } = await project.run(["--concurrency", "3", "--max-drop", "consistency=0"]);
  expect(code).toBe(0);
  expect(report.adapter.name).toBe("reference");
  expect(report.run.settings).toMatchObject({
    scenarios: ["s.yaml"],
    concurrency: 3,
    timeout: 9,
    "on-missing-baseline": "warn",
    "max-drop": { recall_accuracy: 0.1, relevance: 0.3, consistency: 0 },
    "min-score": { recall_accuracy: 0.5 },
  });
});

test("bad settings are all reported, and none becomes a default", async () => {
  const project = createProject({ "memeval.yaml": "max_drop: 0.1\nconcurrency: 0\nmin-score:\n  relevence: 0.5\n" });
  const { code, output } = await project.cli(["run", "--timeout", "soon", "--min-score", "0,9"]);
  expect(code).toBe(2);
  expect(output).toMatch(/memeval\.yaml:1: .*Did you mean "max-drop"/);
  expect(output).toMatch(/memeval\.yaml:2: .*found "0"/);
  expect(output).toMatch(/memeval\.yaml:4: .*Did you mean "relevance"/);
  expect(output).toMatch(/--timeout: .*found "soon"/);
  expect(output).toMatch(/--min-score: .*without a comma/);
});

test("a settings file that was named must exist", async () => {
  const { code, output } = await createProject().cli(["validate", "--config", "ci.yaml"]);
  expect(code).toBe(2);
  expect(output).toContain("ci.yaml: No such file");
});

test.each([
  [{ limit: "5" }, "limit applies to datasets"],
  [{ source: "a.json", random: "true" }, "Give its size with limit"],
  [{ source: "a.json", "skip-ingest": "0123456789ab", adapters: "a, b" }, "the run of one adapter"],
  [{ "answer-model": "m" }, "needs judge-model"],
])("%j would be ignored or misread, so it is refused", async (overrides, words) => {
  await expect(loadSettings({ cwd: createProject().dir, overrides, describe: String })).rejects.toThrow(words);
});
