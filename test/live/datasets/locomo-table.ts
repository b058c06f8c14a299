// `npm run locomo`: the LoCoMo table of docs/datasets.md. Too slow for the live tier.
// Further arguments go to `memeval run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { markdownTable } from "markdown-table";
import buildPackage from "../../support/build-package.ts";
import { installMem0, WITHOUT_EXTRACTION } from "../mem0-oss/setup.ts";
import { startEmbeddings } from "../support/embeddings.ts";

const ADAPTERS = {
  plain_bm25: { use: "./plain-bm25.mjs" },
  in_memory: { use: "in_memory" },
  mem0_oss: WITHOUT_EXTRACTION,
};
const METRICS = ["recall@5", "recall@10", "mrr@10", "ndcg@10"];

async function rowOf(adapter, { scratch: cwd, packageDir }, env) {
  const source = resolve(process.env.MEMEVAL_LOCOMO);
  const args = ["run", "--adapter", adapter, "--source", source, "--output", "report.json", ...process.argv.slice(2)];
  const cli = spawn(process.execPath, [join(packageDir, "dist/cli.js"), ...args], {
    cwd,
    env,
    stdio: ["ignore", 2, 2],
  });
  const [code] = await once(cli, "close");
  if (code !== 0) throw new Error(`The run on ${adapter} exited with ${code}.`);
  const { dataset } = JSON.parse(readFileSync(join(cwd, "report.json"), "utf8"));
  return [adapter, String(dataset.questions), ...METRICS.map((metric) => dataset.metrics[metric].toFixed(4))];
}

if (!process.env.MEMEVAL_LOCOMO) throw new Error("Set MEMEVAL_LOCOMO to the path of locomo10.json.");
// Ctrl-C reaches memeval too. We stay for long enough to stop the server.
process.on("SIGINT", () => {});
const built = {};
const cleanUps = [buildPackage({ provide: (name, value) => Object.assign(built, { [name]: value }) })];
try {
  symlinkSync(installMem0(), join(built.scratch, "node_modules"));
  copyFileSync(new URL("plain-bm25.mjs", import.meta.url), join(built.scratch, "plain-bm25.mjs"));
  writeFileSync(join(built.scratch, "memeval.yaml"), JSON.stringify({ adapters: ADAPTERS }));
  const embeddings = await startEmbeddings();
  cleanUps.unshift(embeddings.stop);
  // A bare environment, so that a MEM0_API_KEY in the shell cannot send the run to the platform.
  const env = { PATH: process.env.PATH, ...embeddings.env };
  const rows = [];
  for (const adapter of Object.keys(ADAPTERS)) rows.push(await rowOf(adapter, built, env));
  console.log(markdownTable([["Adapter", "Questions", ...METRICS], ...rows]));
} finally {
  for (const cleanUp of cleanUps) cleanUp();
}
