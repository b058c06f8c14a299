import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fitBytes } from "../../src/action/text.ts";
import { adapter, BROKEN_DELETE, FILES, FORGET, FORGET_LINE, INPUTS, setUp, warningsOf } from "./fixture.ts";

// None of this depends on a baseline, and the cache is the slow part of a run.
const inputs = { ...INPUTS, baseline: "none" };

describe.concurrent("publishing", () => {
  test("finds its own comment past the first page, whoever posted it, and keeps one per name", async (context) => {
    const { github, runner, change } = await setUp(context, { inputs, user: { login: "ana", type: "User" } });
    for (let index = 0; index < 130; index++) github.addComment(1, `Remark ${index}`);
    await runner.pullRequest();
    const ours = github.comments.at(-1);
    const quote = `> ${ours.body}`;
    github.comments[0].body = quote;

    change({ "adapter.ts": BROKEN_DELETE });
    await runner.pullRequest();
    expect(github.comments).toHaveLength(131);
    expect(github.comments[0].body).toBe(quote);
    expect(ours.body).toContain("❌ memeval");

    await runner.pullRequest({ inputs: { name: "nightly" } });
    expect(github.comments).toHaveLength(132);
  });

  test("stays inside every size limit", async (context) => {
    const wide = "記憶".repeat(150);
    const checks = Array.from(
      { length: 120 },
      (_, index) => `  - assert_search: { query: "${index} ${wide}", expected_not_contains: ["4417"] }\n`,
    );
    const { github, runner } = await setUp(context, {
      inputs,
      files: {
        "adapter.ts": BROKEN_DELETE,
        "checks/forget.yaml": FORGET.replace("forget-locker", wide.slice(0, 100)) + checks.join(""),
      },
    });
    const run = await runner.pullRequest();
    expect(run.code, run.log).toBe(1);
    expect(warningsOf(run)).toBe("");
    expect(Buffer.byteLength(run.summary)).toBeGreaterThan(65_536);
    expect(github.comments[0].body).toContain("❌ memeval");
    expect(github.checkRuns).toHaveLength(1);
    expect(new Set(github.checkRuns[0].annotations.map(({ start_line }) => start_line)).size).toBeGreaterThan(120);
  });

  test("names the missing permissions, annotates through the log, and keeps the verdict", async (context) => {
    const { runner, change } = await setUp(context, { inputs, permissions: { contents: "read" } });
    const own = await runner.pullRequest();
    expect(own.code).toBe(0);
    expect(warningsOf(own)).toMatch(/Add "pull-requests: write"[\s\S]*Add "checks: write"/);
    expect(warningsOf(own)).not.toContain("fork");

    change({ "adapter.ts": BROKEN_DELETE });
    const fork = await runner.pullRequest({
      editEvent: ({ payload }) => Object.assign(payload.pull_request.head, { repo: { full_name: "ana/agent" } }),
    });
    expect(fork.code).toBe(1);
    expect(warningsOf(fork)).toContain("from a fork");
    expect(fork.annotations).toContainEqual(
      expect.objectContaining({ level: "error", file: "checks/forget.yaml", line: String(FORGET_LINE) }),
    );
  });

  test("survives GitHub's errors, obeys comment: false, and prints an adapter's output as text", async (context) => {
    const noisy = adapter('setup() { console.log("::error::from the adapter\\nx ##[error]again"); },');
    const { github, runner } = await setUp(context, { inputs, files: { ...FILES, "adapter.ts": noisy } });
    github.fail(/check-runs/, { status: 502 });
    const run = await runner.pullRequest({ inputs: { comment: "false" } });
    expect(run.code).toBe(0);
    expect(run.log).toContain("from the adapter");
    expect(run.annotations).toMatchObject([{ level: "warning", message: expect.stringContaining("HTTP 502") }]);
    expect(github.comments).toEqual([]);
  });

  test("replaces a green comment when a scenario or the settings are invalid", async (context) => {
    const files = { ...FILES, "memeval.yaml": "name: agent\n" };
    const { github, runner, change } = await setUp(context, { inputs, files });
    await runner.pullRequest();

    change({ "checks/forget.yaml": FORGET.replace("- delete", "- delte") });
    const scenario = await runner.pullRequest();
    expect(scenario).toMatchObject({ code: 2, outputs: { verdict: "error", passed: "false", results: "{}" } });
    expect(scenario.summary).toContain("checks/forget.yaml:5");
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("could not run") }]);
    expect(github.checkRuns.at(-1)).toMatchObject({
      conclusion: "failure",
      annotations: [{ path: "checks/forget.yaml", start_line: 5 }],
    });

    // The name is in the very file that is wrong.
    change({ "memeval.yaml": "name: agent\nconcurency: 2\n" });
    expect((await runner.pullRequest({ inputs: { "max-drop": "lots" } })).code).toBe(2);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("Input max-drop") }]);
    expect(github.checkRuns.at(-1).annotations).toMatchObject([
      { path: ".github/workflows/memory.yml", start_line: 1 },
      { path: "memeval.yaml", start_line: 2 },
    ]);
  });

  test("reports a missing working directory and a malformed event as errors", async (context) => {
    const { runner } = await setUp(context, { inputs });
    const folder = await runner.push({ inputs: { "working-directory": "nowhere" } });
    expect(folder).toMatchObject({ code: 2, summary: expect.stringContaining("is not a folder") });
    const event = await runner.pullRequest({ editEvent: ({ payload }) => delete payload.pull_request.head });
    expect(event).toMatchObject({ code: 2, outputs: { verdict: "error", passed: "false" } });
  });

  test("cleans up and reports an error when the job is cancelled", async (context) => {
    // The adapter's parent is the action, so this is the signal that a runner would send.
    const cancelling = adapter(`
      search() { process.kill(process.ppid, "SIGINT"); return new Promise(() => {}); },
      reset() { writeFileSync("cleaned", "yes"); },`);
    const files = { ...FILES, "adapter.ts": `import { writeFileSync } from "node:fs";${cancelling}` };
    const { runner } = await setUp(context, { inputs, files });
    const run = await runner.push();
    expect(run).toMatchObject({ code: 2, outputs: { verdict: "error" } });
    expect(readFileSync(join(run.workspace, "cleaned"), "utf8")).toBe("yes");
  });
});

test("text is cut to a size in bytes, between characters", () => {
  expect(fitBytes("a😀😀", 9)).toBe("a😀😀");
  expect(fitBytes("a😀😀", 8)).toBe("a😀…");
  expect(fitBytes("a😀😀", 7)).toBe("a…");
});
