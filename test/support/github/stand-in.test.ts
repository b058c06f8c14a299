import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getOctokit } from "@actions/github";
import { buildSync } from "esbuild";
import { afterEach, beforeAll, beforeEach, describe, expect, inject, it } from "vitest";
import { parseCommands } from "./commands.ts";
import { createRunner, startGitHub } from "./index.ts";

// The action's tests are worth only as much as the stand-in's rules, so GitHub's own clients are run against it here.

const scratch = inject("scratch");
const repo = { owner: "acme", repo: "agent" };
let github = null;
const client = (options) => getOctokit(github.issueToken(options), { baseUrl: github.url });

beforeEach(async () => {
  github = await startGitHub();
});
afterEach(() => github.close());

describe("REST", () => {
  it("pages comments, and refuses long ones and tokens that may not write", async () => {
    for (let count = 0; count < 130; count++) github.addComment(1, "Looks good");
    const { rest, paginate } = client();
    const issue = { ...repo, issue_number: 1 };
    expect((await rest.issues.listComments(issue)).data).toHaveLength(30);
    expect(await paginate(rest.issues.listComments, { ...issue, per_page: 500 })).toHaveLength(130);
    await rest.issues.createComment({ ...issue, body: "é".repeat(65_536) });
    await expect(rest.issues.createComment({ ...issue, body: "a".repeat(65_537) })).rejects.toThrow("too long");
    const reader = client({ permissions: { "pull-requests": "read" } });
    await expect(reader.rest.issues.createComment({ ...issue, body: "a" })).rejects.toMatchObject({ status: 403 });
  });

  it("holds check runs to 50 annotations a request and a summary in bytes", async () => {
    github.commits.set("abc", []);
    const { checks } = client().rest;
    const annotation = { path: "a.yaml", start_line: 1, end_line: 1, annotation_level: "failure", message: "m" };
    const output = (count, summary = "s") => ({ title: "t", summary, annotations: Array(count).fill(annotation) });
    const create = (...args) => checks.create({ ...repo, name: "n", head_sha: "abc", output: output(...args) });
    await expect(create(51)).rejects.toThrow("No more than 50");
    await expect(create(0, "é".repeat(40_000))).rejects.toThrow("bytesize");
    await checks.update({ ...repo, check_run_id: (await create(50)).data.id, output: output(2) });
    expect(github.checkRuns.map((run) => run.annotations.length)).toEqual([52]);
  });

  it("can lose the reply to a write that landed", async () => {
    github.fail(/^POST .*comments$/, { status: 502, times: 1, afterEffect: true });
    const post = () => client().rest.issues.createComment({ ...repo, issue_number: 1, body: "a" });
    await expect(post()).rejects.toMatchObject({ status: 502 });
    await post();
    expect(github.comments).toHaveLength(2);
  });
});

describe("cache", () => {
  const packageDir = mkdtempSync(join(scratch, "cache-action-"));

  beforeAll(() => {
    writeFileSync(join(packageDir, "action.yml"), "inputs: { save: {}, restore: {} }\nruns: { main: main.mjs }");
    const contents = `
      import { readFileSync, writeFileSync } from "node:fs";
      import { restoreCache, saveCache } from "@actions/cache";
      import { getInput, setOutput } from "@actions/core";
      if (getInput("save")) {
        writeFileSync("data", process.env.GITHUB_REF + " " + getInput("save"));
        setOutput("saved", (await saveCache(["data"], getInput("save"))) > 0);
      } else if (await restoreCache(["data"], getInput("restore"), ["key-"])) {
        setOutput("restored", readFileSync("data", "utf8"));
      }`;
    buildSync({
      stdin: { contents, resolveDir: import.meta.dirname },
      outfile: join(packageDir, "main.mjs"),
      bundle: true,
      format: "esm",
      platform: "node",
      banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    });
  });

  it.each(["v1", "v2"])("%s scopes entries by ref and never overwrites one", async (cache) => {
    const runner = createRunner({ github, packageDir, scratch, cache });
    runner.commit({ "a.txt": "a" }, { branch: "feature" });
    const onMain = async (inputs) => (await runner.push({ inputs })).outputs;
    const onPullRequest = async (inputs) => (await runner.pullRequest({ inputs })).outputs;

    expect(await onMain({ save: "key-1" })).toEqual({ saved: "true" });
    expect(await onMain({ save: "key-1" })).toEqual({ saved: "false" });
    expect(await onPullRequest({ restore: "key-1" })).toEqual({ restored: "refs/heads/main key-1" });
    await onPullRequest({ save: "key-2" });
    expect(await onPullRequest({ restore: "key-1" })).toEqual({ restored: "refs/pull/1/merge key-2" });
    expect(await onMain({ restore: "key-2" })).toEqual({ restored: "refs/heads/main key-1" });
  });

  it("prefers an exact key, then the newest prefix match, of the same version only", () => {
    const { cache } = github;
    const token = cache.issueToken({ refs: ["refs/heads/main"] });
    for (const key of ["key-1", "key-10", "key-2"]) cache.commit(cache.reserve(token, key, "a"), 0);
    expect(cache.find(token, ["key-1", "key-"], "a").key).toBe("key-1");
    expect(cache.find(token, ["key-3", "key-"], "a").key).toBe("key-2");
    expect(cache.find(token, ["key-1", "key-"], "b")).toBeUndefined();
  });
});

it("reads workflow commands wherever a runner would", () => {
  const log = [
    "  ::error file=a%2Cb,line=3::one%0Atwo",
    "text ::warning::ignored",
    "text ##[notice]older form",
    "::stop-commands::pause",
    "::error::ignored",
    "::pause::",
    "::debug::resumed",
  ];
  expect(parseCommands(log.join("\n"))).toEqual([
    { name: "error", properties: { file: "a,b", line: "3" }, message: "one\ntwo" },
    { name: "notice", properties: {}, message: "older form" },
    { name: "stop-commands", properties: {}, message: "pause" },
    { name: "debug", properties: {}, message: "resumed" },
  ]);
});
