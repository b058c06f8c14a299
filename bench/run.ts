// `npm run bench -- [name…]`: the built CLI against its targets for time and memory. Exits with 1 if one is missed.
import { mkdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import buildPackage from "../test/support/build-package.ts";
import { datasets } from "./datasets.ts";
import { growth } from "./growth.ts";
import { memoryeval } from "./memoryeval.ts";
import { promptfoo } from "./promptfoo.ts";
import { type Benchmark, isMissed, type Result, tableOf } from "./results.ts";
import { schedule } from "./schedule.ts";

const BENCHMARKS = new Map<string, Benchmark>(Object.entries({ memoryeval, promptfoo, schedule, growth, datasets }));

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
console.log(tableOf(results));
console.log(`\nNode ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
process.exitCode = results.some(isMissed) ? 1 : 0;
