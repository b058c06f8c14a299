import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { keyPrefix, saveKey } from "../../src/action/cache-key.ts";
import { adapter, BROKEN_DELETE, setUp, warningsOf } from "./fixture.ts";

const reportOf = (run) => readFileSync(JSON.parse(run.outputs.results).notes.report, "utf8");

describe.concurrent("baselines", () => {
  test("come from the real base commit, else from the newest run", async (context) => {
    const { github, runner } = await setUp(context);
    const forkPoint = runner.tip();
    const base = runner.commit();
    await runner.push();
    await runner.push({ sha: forkPoint });
    // The event names the fork point, whose entry is also the newest.
    expect((await runner.pullRequest()).outputs["baseline-sha"]).toBe(base);
    expect(github.comments[0].body).not.toContain("not from the base commit");
    // With the head checked out, git does not have the merge commit.
    expect((await runner.pullRequest({ checkout: runner.tip("feature") })).outputs["baseline-sha"]).toBe(base);

    runner.commit();
    expect((await runner.pullRequest()).outputs["baseline-sha"]).toBe(forkPoint);
    expect(github.comments[0].body).toContain("not from the base commit");
  });

  test("are refreshed by a schedule, hold no memory text, and never fail the default branch", async (context) => {
    const { github, runner } = await setUp(context);
    const good = runner.tip();
    await runner.push();
    runner.commit({ "adapter.ts": BROKEN_DELETE });
    const drop = await runner.push();
    expect(drop.code, drop.log).toBe(0);
    expect(drop.outputs["baseline-sha"]).toBe(good);
    expect(reportOf(drop)).toContain("locker code");

    await runner.push({ editEvent: (event) => Object.assign(event, { name: "schedule", payload: {} }) });
    expect(github.cache.entries).toHaveLength(3);
    expect(cachedText(github.cache.entries[2])).toContain("forget-locker");
    expect(cachedText(github.cache.entries[2])).not.toContain("locker code");
  });

  test("are not saved by other branches, merged pull requests or errors", async (context) => {
    const { github, runner } = await setUp(context);
    expect((await runner.push({ branch: "feature" })).code).toBe(0);
    const ref = "refs/heads/main";
    expect(
      (await runner.pullRequest({ editEvent: (event) => Object.assign(event, { ref, cacheRefs: [ref] }) })).code,
    ).toBe(0);
    runner.commit({ "adapter.ts": adapter('search() { throw new Error("down"); },') });
    expect(await runner.push()).toMatchObject({ code: 2, outputs: { verdict: "error" } });
    expect(github.cache.entries).toEqual([]);
  });

  test("are missing even if the checkout has a file at the cache's path, but can be given by path", async (context) => {
    const { github, runner, change } = await setUp(context);
    const report = reportOf(await runner.push({ inputs: { baseline: "none" } }));
    change({ ".memeval-baseline.json": report });
    const run = await runner.pullRequest();
    expect(run).toMatchObject({ code: 0, outputs: { "baseline-sha": "", "overall-delta": "" } });
    expect(github.comments[0].body).toMatch(/memeval: .*not compared/);
    expect(readFileSync(join(run.workspace, ".memeval-baseline.json"), "utf8")).toBe(report);

    const beforeStep = (workspace) => writeFileSync(join(workspace, "main.json"), report);
    const inputs = { baseline: "main.json", "on-missing-baseline": "fail" };
    expect(await runner.pullRequest({ inputs, beforeStep })).toMatchObject({
      code: 0,
      outputs: { "baseline-sha": runner.tip() },
    });
    expect((await runner.pullRequest({ inputs })).code).toBe(1);
  });

  test.for([{ cacheWritable: false }, { cache: "none" }])(
    "only warn when saving fails: %o",
    async (options, context) => {
      const { runner } = await setUp(context, options);
      const run = await runner.push();
      expect(run.code).toBe(0);
      expect(warningsOf(run)).toContain("The baseline for notes was not saved");
    },
  );
});

describe("cache keys", () => {
  const series = { name: "app", adapter: { name: "db", variant: null }, scenarios: undefined, filter: undefined };

  test.each([
    { name: "app.db" },
    { name: "app/" },
    { adapter: { name: "db2", variant: null } },
    { adapter: { name: "db", variant: "graph" } },
    { scenarios: ["builtin"] },
    { filter: "forget" },
  ])("of one series match no other: %o", (difference) => {
    const other = { ...series, ...difference };
    expect(saveKey(other, "abc", "run").startsWith(keyPrefix(series))).toBe(false);
    expect(saveKey(series, "abc", "run").startsWith(keyPrefix(other))).toBe(false);
  });

  test("ignore the order of the selection", () => {
    expect(keyPrefix({ ...series, scenarios: ["a", "b"] })).toBe(keyPrefix({ ...series, scenarios: ["b", "a"] }));
  });

  test("stay within the cache's rules", () => {
    const long = "記憶, memory ".repeat(200);
    const key = saveKey({ ...series, name: long, adapter: { name: long, variant: long } }, "a".repeat(64), long);
    expect(key).toMatch(/^[\w.-]{1,512}$/);
  });
});

function cachedText({ archive }): string {
  const gzipped = archive[0] === 0x1f;
  return execFileSync(gzipped ? "gzip" : "zstd", ["-dc", ...(gzipped ? [] : ["--long=30"])], {
    input: archive,
  }).toString();
}
