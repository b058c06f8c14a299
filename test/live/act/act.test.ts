import { beforeAll, describe, expect, it } from "vitest";
import { playStory } from "./play.ts";

describe("a repository that uses org/memeval-action@v1, under act", () => {
  const runs = {};

  beforeAll(() => {
    Object.assign(runs, playStory());
  });

  it("saves a baseline on a push, and comments nowhere", () => {
    const { code, log, comments } = runs.push;
    expect(code, log).toBe(0);
    expect(log).toContain("Cache saved successfully");
    expect(comments).toEqual([]);
  });

  it("fails a pull request that breaks delete, against that baseline, and saves none", () => {
    const { code, log } = runs.broken;
    expect(code, log).toBe(1);
    expect(log).toContain("verdict=fail");
    expect(log).toContain(`baseline-sha=${runs.push.event.sha}`);
    expect(log).not.toContain("Cache saved successfully");
  });

  it("comments with the fall in forgetting_quality", () => {
    const { comments, log } = runs.broken;
    expect(comments, log).toMatchObject([{ issue: 7 }]);
    expect(comments[0].body).toMatch(/^\|.*forgetting_quality.*[−-][01]\.\d+.*regressed/m);
    expect(comments[0].body).toContain(runs.push.event.sha.slice(0, 7));
  });

  it("annotates the dimension, and the line of the check that broke", () => {
    const { checkRuns, event, log } = runs.broken;
    const run = checkRuns.find(({ head_sha }) => head_sha === event.payload.pull_request.head.sha);
    expect(run?.conclusion, log).toBe("failure");
    expect(run.annotations).toContainEqual(
      expect.objectContaining({ path: "memeval_scenarios/locker.yaml", start_line: 7, annotation_level: "failure" }),
    );
    const texts = run.annotations.map(({ title, message }) => `${title} ${message}`);
    expect(texts).toContainEqual(expect.stringMatching(/forgetting_quality.*[01]\.\d+/s));
  });

  it("edits the same comment and passes after the fix", () => {
    const { code, log, comments, checkRuns } = runs.fixed;
    expect(code, log).toBe(0);
    expect(log).toContain("verdict=pass");
    expect(comments).toMatchObject([{ id: runs.broken.comments[0].id }]);
    expect(comments[0].body).toMatch(/^#+ ✅/m);
    expect(checkRuns.at(-1).conclusion).toBe("success");
  });
});
