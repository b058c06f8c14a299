import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { ARGS, datasetProject, samples } from "./fixtures.ts";

it("passes against its own baseline, and fails when recall falls", async () => {
  const project = datasetProject(samples);
  const { reportPath, checks } = await project.ask(["--repeats", "2"]);
  expect(checks.map(({ attempts }) => attempts.length)).toEqual(Array(12).fill(2));
  const same = await project.ask(["--baseline", reportPath]);
  expect([same.code, same.report.comparison.paired]).toEqual([0, 12]);
  const worse = await project.ask(["--baseline", reportPath], { FAULT: "forgets" });
  expect(worse.report.reasons).toContain("recall_accuracy fell 0.250");
  expect(worse.code).toBe(1);
  expect(project.stored()).toEqual([]);
});

it("gives the same result in shards as whole", async () => {
  const project = datasetProject(samples);
  const run = (...args) => project.run(["--source", "data.json", "--random", "--limit", "9", ...args]);
  const [whole, ...shards] = [await run(), await run("--shard", "1/2"), await run("--shard", "2/2")];
  const { code, output } = await project.cli([
    "merge",
    ...shards.map(({ reportPath }) => reportPath),
    "--output",
    "all.json",
  ]);
  expect(code, output).toBe(0);
  const results = ({ dataset, dimensions, scenarios }) => [
    dataset,
    dimensions.relevance,
    scenarios.map(({ checks }) => checks),
  ];
  expect(results(JSON.parse(project.read("all.json")))).toEqual(results(whole.report));
  expect(whole.report.dataset.questions).toBe(9);
});

it("counts turns as writes in a dry run, and holds them to max-writes", async () => {
  const project = datasetProject(samples);
  const dry = await project.cli(["run", ...ARGS, "--dry-run", "--limit", "5"]);
  expect(dry.stdout).toMatch(/2 scenarios from data.json[\s\S]*search +5\b[\s\S]*writes\D+8\b/i);
  const capped = await project.cli(["run", ...ARGS, "--max-writes", "11"]);
  expect(capped.stderr).toMatch(/plans 12 writes per adapter, but max-writes is 11/);
  expect([dry.code, capped.code]).toEqual([0, 2]);
  expect(() => project.read("calls.jsonl")).toThrow(/ENOENT/);
});

it("writes what it has as an error when interrupted, and cleans up", async () => {
  const project = datasetProject(samples);
  const { child, done } = project.start(["run", ...ARGS, "--concurrency", "1", "--output", "out.json"], {
    FAULT: "hangs",
  });
  for (let seen = ""; !seen.includes("hanging"); ) seen += await once(child.stderr, "data");
  child.kill("SIGINT");
  expect((await done).code).toBe(2);
  const { verdict, reasons, scenarios } = JSON.parse(project.read("out.json"));
  expect([verdict, reasons]).toEqual(["error", ["the run was interrupted"]]);
  expect(scenarios[0].checks.map(({ status }) => status)).toEqual(Array(4).fill("pass"));
  expect(project.stored()).toEqual([]);
});

it("scores no zero for a backend that rewrites memories and returns no ids", async () => {
  const { code, report } = await datasetProject(samples).ask([], { FAULT: "rewrites no-ids" });
  expect(report.reasons[0]).toMatch(/nothing was measured: .*cannot be traced.*judge-model/);
  expect([code, report.dimensions.recall_accuracy.score, report.dataset.metrics["recall@5"]]).toEqual([2, null, null]);
});

it.each([
  ["gives every write the same id", "one-id"],
  ["cuts turns into chunks and returns no ids", "chunks no-ids"],
])("credits only the right turn when a backend %s", async (_, FAULT) => {
  const [first] = structuredClone(samples);
  for (const [turn] of Object.values(first.conversation))
    turn.text = `I am told that the thing to know is this. ${turn.text} Do not forget it, please.`;
  first.qa[0].question = "a2?";
  const { checks } = await datasetProject([first]).ask(["--limit", "2"], { FAULT });
  expect(checks.map(({ status }) => status)).toEqual(["fail", "pass"]);
});

describe("keep and skip-ingest", () => {
  const NOT_KEPT = /the store holds nothing that the kept run ingested for "locomo\/\w"\. Check the run id/;

  it("asks again without writing, and traces rewritten memories by the ids that were kept", async () => {
    const project = datasetProject(samples);
    const env = { FAULT: "rewrites" };
    const first = await project.ask(["--keep", "--repeats", "2"], env);
    const { id } = first.report.run;
    expect(first.output).toContain(`--skip-ingest ${id}`);
    const again = await project.ask(["--skip-ingest", id, "--baseline", first.reportPath, "--max-writes", "0"], env);
    expect(again.calls.map(({ method }) => method)).toEqual(Array(12).fill("search"));
    expect([again.code, again.report.comparison.paired, again.report.dataset.metrics["recall@5"]]).toEqual([0, 12, 1]);
    expect(project.stored()).toHaveLength(12);
  });

  it("traces by text on another machine, tells a miss from an empty store, and refuses an edited history", async () => {
    const project = datasetProject(samples);
    const skip = ["--skip-ingest", (await project.ask(["--keep"])).report.run.id];
    const elsewhere = await project.ask([...skip, "--limit", "5"], { MEMEVAL_CACHE_DIR: "other", FAULT: "forgets" });
    expect(elsewhere.output).toMatch(/not on this machine/);
    expect(elsewhere.checks.map(({ status }) => status)).toEqual(["fail", "pass", "pass", "pass", "fail"]);
    expect(elsewhere.code).toBe(0);

    project.write({ "data.json": project.read("data.json").replace("Locker b1", "Drawer b1") });
    const { report } = await project.ask(skip);
    expect(report.scenarios.map(({ error }) => error)).toEqual([undefined, expect.stringMatching(NOT_KEPT), undefined]);
  });

  it("makes an unknown run id an error, and writes nothing", async () => {
    const { code, report, callsTo } = await datasetProject(samples).ask(["--skip-ingest", "0123456789ab"]);
    expect(report.reasons[0]).toMatch(NOT_KEPT);
    expect([code, report.dimensions.recall_accuracy.score, callsTo("write")]).toEqual([2, null, []]);
  });

  it("refuses a store that cannot keep anything, but only when a dataset runs", async () => {
    const project = datasetProject(samples);
    project.write({ "memeval.yaml": "keep: true" });
    expect((await project.run(["--scenarios", "builtin:smoke"])).code).toBe(0);
    const { code, report } = await project.run(["--source", "data.json"]);
    expect(report.reasons[0]).toMatch(/in_memory loses its store when the run ends/);
    expect(code).toBe(2);
  });
});
