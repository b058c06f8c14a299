import { expect, it } from "vitest";
import { setUp } from "../judge/stand-in.ts";
import { datasetProject, samples } from "./fixtures.ts";

it("the few cases that a rewriting backend finds nothing for do not become its score", async () => {
  const { code, report } = await datasetProject(samples).ask([], { FAULT: "rewrites no-ids misses" });
  expect([code, report.dimensions.recall_accuracy.score, report.summary.recallAtK]).toEqual([2, null, null]);
});

it("the right id with a destroyed text is not the evidence", async () => {
  const project = datasetProject(samples);
  const { reportPath, report } = await project.ask([], { FAULT: "rewrites" });
  expect(report.dataset.metrics["recall@5"]).toBe(1);
  expect((await project.ask(["--baseline", reportPath], { FAULT: "garbles" })).code).toBe(2);
});

it("perfect recall from one result that holds everything comes with that fact", async () => {
  const { stdout, report } = await datasetProject(samples).ask([], { FAULT: "dumps" });
  expect(report.dataset.note).toContain("about 4 turns");
  expect(stdout).toMatch(/^PASS.*with several turns to a result/m);
});

it("a baseline that measured only by another judge is no baseline", async () => {
  const project = datasetProject(samples);
  const env = { ...(await setUp()).env, FAULT: "rewrites no-ids" };
  const { reportPath } = await project.ask(["--judge-model", "one"], env);
  const args = ["--judge-model", "two", "--baseline", reportPath, "--on-missing-baseline", "fail"];
  const { code, report } = await project.ask(args, env);
  expect([code, report.not_compared]).toEqual([1, expect.stringContaining("another judge")]);
});

it("a failing search costs neither the kept data nor a write", async () => {
  const project = datasetProject(samples);
  const { code, report } = await project.ask(["--keep", "--limit", "1"], { FAULT: "throws" });
  expect([code, project.stored().length]).toEqual([2, 4]);
  const again = await project.ask(["--skip-ingest", report.run.id, "--limit", "1"], { FAULT: "throws" });
  expect(new Set(again.calls.map(({ method }) => method))).toEqual(new Set(["search"]));
});
