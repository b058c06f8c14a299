import { expect, test } from "vitest";
import { createProject } from "../support/project.ts";

// None of these gets as far as a request.
const env = { OPENAI_API_KEY: "sk-unused", OPENAI_BASE_URL: "http://127.0.0.1:1/v1" };
const ARGS = ["--adapter", "mem0", "--scenarios", "builtin:contract"];

const installed = (code) => ({
  "node_modules/mem0ai/package.json": JSON.stringify({ version: "3.3.1", exports: { "./oss": "./dist/oss/index.js" } }),
  "node_modules/mem0ai/dist/oss/index.js": code,
});

test("without the package, the error names both ways to go on", async () => {
  const { code, output } = await createProject().run(ARGS, env);
  expect(output).toMatch(/mem0ai is not installed.*Set MEM0_API_KEY.*npm install mem0ai/);
  expect(code).toBe(2);
});

test("without a key the package is not loaded, and the variant is known all the same", async () => {
  const project = createProject(installed('throw new Error("loaded");'));
  const { output, report } = await project.run(ARGS, { MEM0_LLM_MODEL: "small" });
  expect(output).toContain("OPENAI_API_KEY");
  expect(output).not.toContain("loaded");
  expect(report.adapter).toMatchObject({ name: "mem0", version: "3.3.1, infer=true, llm_model=small", variant: "oss" });
});

test("a native module for another Node is explained", async () => {
  const { code, output } = await createProject({
    ...installed(""),
    "node_modules/better-sqlite3/index.js":
      'module.exports = class { constructor() { throw new Error("wants NODE_MODULE_VERSION 1"); } };',
  }).run(ARGS, env);
  expect(output).toMatch(/not built for Node v\d+.*npm rebuild better-sqlite3/);
  expect(code).toBe(2);
});
