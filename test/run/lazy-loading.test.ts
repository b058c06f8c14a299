import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { NO_BASELINE, setUp, WITH_JS } from "../action/fixture.ts";
import { createProject, packageDir, startNode } from "../support/project.ts";

const LAZY = ["actions-cache", "gpt-tokenizer", "jiti", "modelcontextprotocol"];

/** A copy of the package in which loading any of them fails. */
function stripped(): string {
  const copy = mkdtempSync(join(inject("scratch"), "stripped-"));
  cpSync(packageDir, copy, { recursive: true });
  for (const name of LAZY) {
    const files = readdirSync(join(copy, "dist")).filter((file) => file.startsWith(`vendor-${name}`));
    expect(files, name).not.toEqual([]);
    for (const file of files) rmSync(join(copy, "dist", file));
  }
  return copy;
}

test("the CLI runs a JavaScript adapter without the tokenizer, the TypeScript loader or the MCP client", async () => {
  const args = ["run", "--adapter", "./adapter.mjs", "--scenarios", "checks"];
  const cwd = createProject(WITH_JS.files).dir;
  const { code, output } = await startNode([join(stripped(), "dist/cli.js"), ...args], { cwd }).done;
  expect(code, output).toBe(0);
});

test("the Action runs without them, and without the cache client if there is no baseline", async (context) => {
  const { runner } = await setUp(context, { ...NO_BASELINE, packageDir: stripped() });
  const { code, log, outputs } = await runner.push();
  expect([code, outputs.verdict], log).toEqual([0, "pass"]);
  // A cache that fails is only a warning.
  expect(log).not.toContain("vendor-");
});
