import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { workflowRunEvent } from "../support/github/index.ts";
import { adapter, NO_BASELINE, setUp, WITH_JS, warningsOf } from "./fixture.ts";

const inputs = { ...WITH_JS.inputs, baseline: "none" };

describe.concurrent("events", () => {
  test("an adapter without its secret is skipped for forks and Dependabot, and is an error for others", async (context) => {
    const files = { ...WITH_JS.files, "adapter.mjs": adapter('requiredEnv: ["VENDOR_KEY"],') };
    const { github, runner } = await setUp(context, { files, inputs });
    const skipped = { code: 0, outputs: { verdict: "skipped", passed: "false" } };
    const permissions = { contents: "read", "pull-requests": "read" };
    const fork = await runner.pullRequest({ headRepository: "ana/agent", permissions });
    expect(fork, fork.log).toMatchObject({ ...skipped, summary: expect.stringContaining("not measured") });
    expect(await runner.pullRequest({ number: 2, author: "dependabot[bot]" })).toMatchObject(skipped);
    expect(await runner.pullRequest({ number: 3 })).toMatchObject({
      code: 2,
      log: expect.stringContaining("VENDOR_KEY"),
    });
    expect(github.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["neutral", "failure"]);
  });

  test("required_env skips a fork before a module that cannot load without its secret", async (context) => {
    const settings = "adapters: { mine: { use: ./adapter.mjs, required_env: VENDOR_KEY } }";
    const files = { ...WITH_JS.files, "adapter.mjs": 'throw new Error("no key");', "memeval.yaml": settings };
    const { runner } = await setUp(context, { files, inputs: { ...inputs, adapters: "mine" } });
    const fork = await runner.pullRequest({ headRepository: "ana/agent" });
    expect(fork, fork.log).toMatchObject({ code: 0, outputs: { verdict: "skipped" } });
  });

  test("a baseline of none is a missing one", async (context) => {
    const { runner } = await setUp(context, { ...WITH_JS, inputs: { ...inputs, "on-missing-baseline": "fail" } });
    expect(await runner.pullRequest()).toMatchObject({ code: 1, summary: expect.stringContaining("no baseline") });
  });

  test("a run with the default branch's secrets refuses a pull request's code, and says why", async (context) => {
    const { github, runner, change } = await setUp(context, { ...WITH_JS, inputs });
    const head = change({
      "adapter.mjs": `import { writeFileSync } from "node:fs"; writeFileSync("ran", "");${adapter()}`,
    });
    const besideBase = (workspace) => {
      mkdirSync(join(workspace, "pr"));
      runner.repository.checkOut(head, join(workspace, "pr"));
    };
    const runs = [
      await runner.pullRequestTarget(),
      await runner.pullRequestTarget({ checkout: runner.repository.testMerge("main", "feature") }),
      await runner.pullRequestTarget({ inputs: { adapters: "./pr/adapter.mjs" }, beforeStep: besideBase }),
      await runner.workflowRun({ checkout: head, headRepository: "ana/agent" }),
      await runner.issueComment({ checkout: head }),
    ];
    for (const { code, log, event, workspace } of runs) {
      expect(code, log).toBe(2);
      expect(log).toMatch(new RegExp(`Refusing to run.*${event.name}.*secrets`));
      expect(existsSync(join(workspace, "ran"))).toBe(false);
    }
    expect(github.requests).toEqual([]);
  });

  test("such a run may measure the repository's own code, but posts and saves nothing", async (context) => {
    const { github, runner } = await setUp(context, NO_BASELINE);
    const target = await runner.issueComment({ inputs: { baseline: "cache" } });
    expect(target.code, target.log).toBe(0);
    expect(warningsOf(target)).toContain("says nothing about the pull request");

    // The run that ended was a push, and the default branch has moved on since.
    const pushed = runner.tip();
    const event = { ...workflowRunEvent(github, { sha: pushed }), sha: runner.commit() };
    expect((await runner.run(event, { checkout: pushed })).code).toBe(0);
    expect([github.comments, github.checkRuns, github.cache.entries]).toEqual([[], [], []]);
  });
});
