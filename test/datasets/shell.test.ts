import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { groupShards } from "../../src/gate/shard-set.ts";
import { adapter } from "../action/fixture.ts";
import { createProject, startNode } from "../support/project.ts";
import { packageWithTinyLocomo, startMirror, TINY } from "./download-fixture.ts";

let cliPath = "";
beforeAll(() => {
  cliPath = join(packageWithTinyLocomo(), "dist/cli.js");
});

async function setUp(context) {
  const mirror = await startMirror(context);
  const project = createProject({ "tiny.json": TINY });
  const env = { MEMEVAL_CACHE_DIR: project.dir, MEMEVAL_DATASET_MIRROR: mirror.url };
  const start = (line) => startNode([cliPath, ...line.split(" ")], { cwd: project.dir, env });
  return { mirror, project, start, cli: (line) => start(line).done, folder: join(project.dir, "datasets") };
}

test("pull checks every name first, shows the licence and prints the path, which list then shows", async (context) => {
  const { mirror, cli, folder } = await setUp(context);
  const typo = await cli("datasets pull locomo longmemevl");
  expect([typo.code, mirror.requests]).toEqual([2, []]);
  expect(typo.stderr).toContain('Did you mean "longmemeval"?');

  const path = join(folder, "locomo10.json");
  const pulled = await cli("datasets pull locomo");
  expect(pulled).toMatchObject({ code: 0, stdout: `${path}\n`, stderr: expect.stringContaining("non-commercial") });
  const { stdout } = await cli("datasets list");
  expect(stdout).toContain(`downloaded to ${path}`);
  expect(stdout).toMatch(/MIT\.\n {2}2\.7 GB, not downloaded/);
});

test.for(["datasets pull locomo", "run --dataset locomo"])(
  "an interrupted %s leaves no file",
  async (line, context) => {
    const { mirror, start, folder } = await setUp(context);
    const { child, done } = start(line);
    mirror.reply = (response) => response.write(TINY.slice(0, 100), () => child.kill("SIGINT"));
    expect(await done).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("download of locomo was interrupted"),
    });
    expect(readdirSync(folder)).toEqual([]);
  },
);

test("--dry-run, validate and benchmark take a dataset, which is downloaded once", async (context) => {
  const { mirror, project, cli } = await setUp(context);
  const dry = await cli("run --dataset locomo --dry-run");
  expect(dry.code, dry.output).toBe(0);
  expect(dry.stderr).toMatch(/Downloading locomo.*non-commercial/s);
  expect(dry.stdout).toMatch(/writes\W+4\b|\b4 writes/i);
  const valid = await cli("validate --dataset locomo --limit 3");
  expect(valid.stdout, valid.output).toContain("Valid: 2 scenarios with 3 checks");
  project.write({ "adapter.mjs": adapter() });
  const both = await cli("benchmark --dataset locomo --adapters in_memory ./adapter.mjs --output out");
  expect(both.code, both.output).toBe(0);
  for (const name of ["in_memory", "notes"])
    expect(JSON.parse(project.read(`out/${name}.json`)).dataset.questions).toBe(4);
  expect(mirror.requests).toHaveLength(1);
});

test("validate refuses a truncated file", async (context) => {
  const { project, cli } = await setUp(context);
  project.write({ "cut.json": TINY.slice(0, -40) });
  expect(await cli("validate --source cut.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cut.json"),
  });
});

test("merge gives shards the metrics of a whole run, unless they asked differently", async (context) => {
  const { project, cli } = await setUp(context);
  await cli("run --source tiny.json --shard 1/2 --output 1.json");
  await cli("run --source tiny.json --shard 2/2 --output 2.json");
  const merged = await cli("merge 1.json 2.json --format json");
  expect(JSON.parse(merged.stdout).dataset).toMatchObject({ questions: 4, metrics: { "recall@5": 1 } });

  const [first, second] = ["1.json", "2.json"].map((name) => JSON.parse(project.read(name)));
  const deeper = structuredClone(second);
  deeper.run.settings.dataset["top-k"] = 20;
  expect(() => groupShards([first, deeper])).toThrow("differ in their dataset setting");
  first.scenarios[0].checks[0].judge = "one";
  second.scenarios[0].checks[0].judge = "another";
  expect(() => groupShards([first, second])).toThrow("different judges");
});
