import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { installFromConda } from "../support/conda.ts";

const read = (path) => readFileSync(path, "utf8");
const find = (...patterns) => globSync(patterns, { dot: true, ignore: "**/node_modules/**" }).sort();

function yamlBlocks(path) {
  const page = read(path);
  return [...page.matchAll(/^( *)```ya?ml\b.*\n([\s\S]*?)^\1```/gm)].map(({ 1: indent, 2: text, index }) => ({
    where: `${path}:${page.slice(0, index).split("\n").length}`,
    text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}

function stepsUsingThisAction(node) {
  if (node === null || typeof node !== "object") return [];
  if (/^(\.\/$|[^/]+\/memeval-action@)/.test(node.uses)) return [node];
  return Object.values(node).flatMap(stepsUsingThisAction);
}

const documents = [
  ...find(".github/workflows/*", "test/**/.github/workflows/*").map((path) => ({ where: path, text: read(path) })),
  ...find("README.md", "docs/**/*.md").flatMap(yamlBlocks),
];
const workflows = documents.filter(({ text }) => /^jobs:/m.test(text));
// Excerpts of a single step count too.
const uses = documents.filter(({ text }) => /uses: *(\.\/$|\S+\/memeval-action@)/m.test(text));

describe("actionlint", () => {
  let actionlint = "";
  beforeAll(() => {
    actionlint = join(installFromConda("actionlint=1.7.12"), "actionlint");
  });

  it("has the README's workflow and the repository's own to check", () => {
    const places = workflows.map(({ where }) => where.split(":")[0]);
    expect(places).toEqual(expect.arrayContaining(["README.md", ".github/workflows/ci.yml"]));
  });

  it.each(workflows)("accepts $where", ({ where, text }) => {
    // A page may show only the jobs of a workflow.
    const input = where.includes(".md:") && !/^on:/m.test(text) ? `${text}on: pull_request\n` : text;
    const { status, stdout, stderr } = spawnSync(actionlint, ["-no-color", "-"], { input, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
  });
});

// actionlint cannot know the inputs of an action that is not published.
it.each(uses)("action.yml declares every input in $where", ({ text }) => {
  const { inputs } = parse(read("action.yml"));
  const used = stepsUsingThisAction(parse(text)).flatMap((step) => Object.keys(step.with ?? {}));
  expect(used.filter((name) => !(name in inputs))).toEqual([]);
});
