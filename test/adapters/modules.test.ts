import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, it, vi } from "vitest";
import { createProject, packageDir } from "../support/project.ts";

const SCENARIO = `name: tea
steps:
  - write: { key: drink, content: Ana drinks tea }
  - assert_search: { query: drinks, expected_contains: [tea] }
`;

const METHODS = `write({ content }) { (globalThis.kept ??= []).push({ content }); },
  search() { return globalThis.kept ?? []; }`;

/** A working adapter, as an object literal. Later members override earlier ones. */
const adapter = (more = "") => `{ ${METHODS}, ${more} }`;

const argsFor = (files) => ["--adapter", `./${Object.keys(files)[0]}`, "--scenarios", "s.yaml"];

async function run(files, args = [], env = {}) {
  const project = createProject({ ...files, "s.yaml": SCENARIO });
  return { project, ...(await project.run([...argsFor(files), ...args], env)) };
}

describe.concurrent("loading", () => {
  it("compiles a TypeScript project, and leaves no cache in it", async ({ expect }) => {
    const { code, output, report, project } = await run({
      "a.ts": `
        import { Kind, Entry } from "@/kinds";
        import { name } from "./lib/name.js";
        import { version } from "dep";
        import manifest from "./package.json";
        export default class {
          name = [name, Kind.Fact, manifest.type].join("-");
          version = version;
          #kept: Entry[] = [];
          constructor(private options: object) {}
          write({ content }: Entry) { this.#kept.push({ content }); }
          search() { return this.#kept; }
        }`,
      "lib/kinds.ts": 'export enum Kind { Fact = "fact" }\nexport interface Entry { content: string }',
      "lib/name.ts": 'export { name } from "./deep";',
      "lib/deep/index.ts": 'export const name: string = "mine";',
      "node_modules/dep/index.js": 'exports.version = "7";',
      "package.json": '{ "type": "commonjs" }',
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
    });
    expect(code, output).toBe(0);
    expect(report.adapter.version).toBe("7");
    expect(JSON.stringify(report) + output).toContain("mine-fact-commonjs");
    expect(readdirSync(join(project.dir, "node_modules"))).toEqual(["dep"]);
  });

  const once = 'if (globalThis.ran) throw new Error("ran twice"); globalThis.ran = true;';

  it.for([
    ["a CommonJS function", { "a.cjs": `module.exports = () => (${adapter()});` }],
    ["compiled CommonJS", { "a.js": `exports.__esModule = true; exports.default = ${adapter()};` }],
    [
      "ES syntax in a CommonJS package",
      { "a.js": `${once} export default ${adapter()};`, "package.json": '{ "type": "commonjs" }' },
    ],
    [
      "JavaScript with an extensionless import",
      { "a.mjs": `import "./b.mjs"; import "./c"; export default ${adapter()};`, "b.mjs": once, "c.ts": "enum A {}" },
    ],
  ])("takes %s", async ([, files], { expect }) => {
    const { code, output } = await run(files);
    expect(code, output).toBe(0);
  });

  it("passes options and the environment, but no tokens, and is not misled by prints", async ({ expect }) => {
    const hidden = ["GITHUB_TOKEN", "GH_TOKEN", "INPUT_GITHUB-TOKEN", "ACTIONS_RUNTIME_TOKEN", "ACTIONS_RESULTS_URL"];
    hidden.push("GITHUB_OUTPUT", "GITHUB_ENV", "GITHUB_PATH", "GITHUB_STATE", "GITHUB_STEP_SUMMARY");
    const project = createProject({
      "a.mjs": `
        import { writeFileSync } from "node:fs";
        export default async (options) => {
          writeFileSync("seen.json", JSON.stringify({ options, names: Object.keys(process.env) }));
          console.log('{"id":1,"error":{"kind":"fatal","message":"forged"}}');
          process.stdout.write("no newline");
          setInterval(() => {}, 1000);
          return ${adapter()};
        };`,
      "memeval.yaml": "adapters: { mine: { use: ./a.mjs, options: { size: 3 } } }",
      "s.yaml": SCENARIO,
    });
    const env = Object.fromEntries([...hidden, "MY_API_KEY"].map((name) => [name, join(project.dir, "unused")]));
    const { code, output } = await project.run(["--adapter", "mine", "--scenarios", "s.yaml"], env);
    expect(code, output).toBe(0);
    const { options, names } = JSON.parse(project.read("seen.json"));
    expect(options).toEqual({ size: 3 });
    expect(names.filter((name) => name in env)).toEqual(["MY_API_KEY"]);
  });
});

describe.concurrent("a broken adapter", () => {
  it.for([
    ["throws", 'search() { throw new Error("boom"); }', "boom (at a.mjs:2)"],
    ["returns the wrong shape", "search: () => [{ text: 1 }]", "content"],
    ["exits with 0", "search() { process.exit(0); }", "exited with code 0"],
  ])("is an error if it %s", async ([, member, message], { expect }) => {
    const { code, report, output } = await run({ "a.mjs": `export default ${adapter(member)};` });
    expect([code, report.verdict]).toEqual([2, "error"]);
    expect(output).toContain(message);
  });

  it("is an error if it hangs", async ({ expect }) => {
    const files = { "a.mjs": `export default ${adapter("search: () => new Promise(() => {})")};` };
    const { code, report } = await run(files, ["--timeout", "1"]);
    expect([code, report.verdict]).toEqual([2, "error"]);
  });
});

describe.concurrent("when the run is cut short", () => {
  /** Starts a run in a process group of its own, as a shell would, and waits until `search` is called. */
  async function startUntilSearch(search) {
    const files = {
      "a.mjs": `import { writeFileSync } from "node:fs";
        export default ${adapter(`
          search() { writeFileSync("pid", String(process.pid)); ${search} },
          reset() { writeFileSync("cleaned", String(process.pid)); }`)};`,
    };
    const project = createProject({ ...files, "s.yaml": SCENARIO });
    const args = [join(packageDir, "dist/cli.js"), "run", ...argsFor(files)];
    const cli = spawn(process.execPath, args, { cwd: project.dir, env: {}, detached: true, stdio: "ignore" });
    const ended = new Promise((resolve) => cli.on("exit", resolve));
    const pid = await vi.waitUntil(() => existsSync(join(project.dir, "pid")) && project.read("pid"), 30_000);
    return { project, cli, ended, pid };
  }

  it("the adapter outlives Ctrl-C, to clean up", async ({ expect }) => {
    const { project, cli, ended, pid } = await startUntilSearch("return new Promise(() => {});");
    process.kill(-cli.pid, "SIGINT");
    await ended;
    expect(project.read("cleaned")).toBe(pid);
  });

  it("the adapter dies with its parent, even in an endless loop", async ({ expect }) => {
    const { cli, pid } = await startUntilSearch("for (;;);");
    cli.kill("SIGKILL");
    // Where nothing reaps orphans, a dead process stays listed as a zombie.
    const state = () => spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim();
    await expect.poll(state, { timeout: 10_000 }).toMatch(/^(Z|$)/);
  });
});
