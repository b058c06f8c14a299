import { describe, expect, test } from "vitest";
import { NO_BASELINE, setUp, warningsOf } from "./fixture.ts";

const AT_ONCE = { "retry-after": "0" };
const matching = ({ requests }, pattern) => requests.filter(({ line }) => pattern.test(line));

describe.concurrent("when GitHub fails", () => {
  test("a rate limit is waited out for as long as it asks, and an outage with backoff", async (context) => {
    const { github, runner } = await setUp(context, NO_BASELINE);
    const message = "You have exceeded a secondary rate limit";
    github.fail(/^POST .*comments$/, { status: 403, times: 1, message, headers: { "retry-after": "2" } });
    github.fail(/^POST .*check-runs$/, { status: 429, times: 2, headers: AT_ONCE });
    github.fail(/^GET .*comments$/, { status: 503, times: 1 });
    const run = await runner.pullRequest();
    expect(run.code).toBe(0);
    expect(warningsOf(run)).toBe("");
    expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
    const gap = ([first, second]) => second.time - first.time;
    expect(gap(matching(run, /^POST .*comments$/))).toBeGreaterThan(1950);
    expect(gap(matching(run, /^GET .*comments$/))).toBeGreaterThan(950);
  });

  test("a write is repeated if it was lost, and not if only its reply was", async (context) => {
    const checks = Array.from(
      { length: 120 },
      (_, index) => `  - assert_search: { query: "${index} ${"記憶".repeat(150)}", expected_contains: [x] }\n`,
    );
    const files = { "checks/many.yaml": `name: many\nsteps:\n  - write: { key: a, content: a }\n${checks.join("")}` };
    const { github, runner } = await setUp(context, {
      files,
      inputs: { ...NO_BASELINE.inputs, "min-score": "recall_accuracy=1" },
    });
    for (const pattern of [/^POST .*comments$/, /^POST .*check-runs$/, /^PATCH .*check-runs/]) {
      github.fail(pattern, { status: 502, times: 1, headers: AT_ONCE });
      github.fail(pattern, { status: "reset", times: 1, afterEffect: true });
    }
    const run = await runner.pullRequest({ env: faster("setTimeout") });
    expect(run.code, run.log).toBe(1);
    expect(warningsOf(run)).toBe("");
    expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
    const lines = github.checkRuns[0].annotations
      .filter(({ path }) => path in files)
      .map(({ start_line }) => start_line);
    expect(lines.length).toBeGreaterThanOrEqual(120);
    expect(new Set(lines).size).toBe(lines.length);
    // The stand-in took the comment and the check run, so those were cut to its limits.
    expect(Buffer.byteLength(run.summary)).toBeGreaterThan(65_536);
  });

  test("a lasting outage or a long rate limit is given up on, and the verdict stands", async (context) => {
    const { github, runner } = await setUp(context, NO_BASELINE);
    github.fail(/^POST .*check-runs$/, { status: 502, headers: AT_ONCE });
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3600) };
    github.fail(/comments$/, { status: 403, message: "API rate limit exceeded", headers });
    const run = await runner.pullRequest();
    expect(run).toMatchObject({
      code: 0,
      outputs: { verdict: "pass" },
      summary: expect.stringContaining("scenario passed"),
    });
    expect(warningsOf(run)).toMatch(/comment was not posted: API rate limit[\s\S]*not created.*HTTP 502/);
    expect(warningsOf(run)).not.toContain("permissions");
    expect(matching(run, /comments$/)).toHaveLength(1);
    expect(matching(run, /^POST .*check-runs$/)).toHaveLength(4);
  });

  test("a request that gets no answer times out and is tried again, and comment: false is obeyed", async (context) => {
    const { github, runner } = await setUp(context, NO_BASELINE);
    github.fail(/^POST .*check-runs$/, { status: "hang", times: 1 });
    const run = await runner.pullRequest({ inputs: { comment: "false" }, env: faster("timeout") });
    expect(run.code).toBe(0);
    expect([github.comments.length, github.checkRuns.length]).toEqual([0, 1]);
  });

  test("a cache that answers with errors counts as no baseline", async (context) => {
    const { github, runner } = await setUp(context, NO_BASELINE);
    github.fail(/twirp/, { status: 503 });
    const run = await runner.push({ inputs: { baseline: "cache" }, env: faster("setTimeout") });
    expect(run).toMatchObject({ code: 0, outputs: { verdict: "pass", "baseline-sha": "" } });
    expect(warningsOf(run)).toContain("was not saved");
  });
});

/** Shortens the action's waits: the backoff between tries, or the time that a request is given. */
function faster(what) {
  const source = {
    setTimeout:
      "const real = setTimeout; globalThis.setTimeout = (run, ms, ...rest) => real(run, ms >= 1000 && ms < 20000 ? ms / 50 : ms, ...rest);",
    timeout: "const real = AbortSignal.timeout; AbortSignal.timeout = (ms) => real(ms / 8);",
  }[what];
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}
