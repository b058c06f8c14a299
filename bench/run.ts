// `npm run bench -- [name…]`: the built CLI against its targets for time and memory. Exits with 1 if one is missed.
import { mkdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import buildPackage from "../test/support/build-package.ts";
import { datasets } from "./datasets.ts";
import type { Benchmark, Result } from "./measure.ts";

const BENCHMARKS = new Map<string, Benchmark>([["datasets", datasets]]);

function isMissed({ target: { seconds = Infinity, megabytes = Infinity }, measured }: Result): boolean {
  return typeof measured !== "string" && (measured.seconds > seconds || measured.megabytes > megabytes);
}

function rowOf(result: Result): string[] {
  const { name, target, measured } = result;
  const limits = [target.seconds && `≤ ${target.seconds} s`, target.megabytes && `≤ ${target.megabytes} MB`];
  const start = [name, limits.filter(Boolean).join(", ")];
  if (typeof measured === "string") return [...start, "–", "–", "–", `not measured: ${measured}`];
  const times = [measured.seconds, measured.cpuSeconds].map((seconds) => `${seconds.toFixed(1)} s`);
  return [...start, ...times, `${measured.megabytes.toFixed(0)} MB`, isMissed(result) ? "MISSED" : "met"];
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(2);
}

// Ctrl-C ends the CLI too, which throws here. We stay for long enough to delete the generated files.
process.on("SIGINT", () => {});
const built = { scratch: "", packageDir: "" };
const cleanUp = buildPackage({ provide: (name: string, value: string) => Object.assign(built, { [name]: value }) });
const results: Result[] = [];
try {
  for (const [name, benchmark] of [...BENCHMARKS].filter(([name]) => names.includes(name))) {
    const folder = join(built.scratch, name);
    mkdirSync(folder);
    for await (const result of benchmark({ folder, cli: join(built.packageDir, "dist/cli.js") })) {
      console.error(`Done: ${result.name}`);
      results.push(result);
    }
  }
} finally {
  cleanUp();
}
const heading = ["Benchmark", "Target", "Wall time", "CPU time", "Peak memory", ""];
console.log(markdownTable([heading, ...results.map(rowOf)], { align: ["l", "l", "r", "r", "r", "l"] }));
console.log(`\nNode ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
process.exitCode = results.some(isMissed) ? 1 : 0;
