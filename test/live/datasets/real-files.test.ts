import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { setUp } from "../../judge/stand-in.ts";
import { createProject } from "../../support/project.ts";

const { MEMEVAL_LOCOMO: locomo, MEMEVAL_LONGMEMEVAL_SAMPLE: longMemEval } = process.env;
const NEEDS_LOCOMO = "set MEMEVAL_LOCOMO to the path of locomo10.json";

async function runBm25(source, ...args) {
  const project = createProject({ "bm25.mjs": readFileSync(new URL("plain-bm25.mjs", import.meta.url)) });
  const { code, output, report } = await project.run(["--adapter", "./bm25.mjs", "--source", resolve(source), ...args]);
  expect(code, output).toBe(0);
  return report;
}

const figuresOf = ({ questions, metrics }) =>
  [questions, ...["recall@5", "recall@10", "mrr@10", "ndcg@10"].map((name) => metrics[name].toFixed(4))].join(" ");

// The expected figures were computed from the file by a separate implementation.
it("gives plain BM25's figures on LoCoMo, overall and by category", async ({ skip }) => {
  skip(!locomo, NEEDS_LOCOMO);
  const { dataset, summary } = await runBm25(locomo);
  expect(summary.latency.write.count).toBe(5882);
  expect(figuresOf(dataset)).toBe("1536 0.4470 0.5219 0.3692 0.3908");
  expect(Object.fromEntries(Object.entries(dataset.categories).map(([name, part]) => [name, figuresOf(part)]))).toEqual(
    {
      "multi-hop": "282 0.1433 0.2196 0.2040 0.1594",
      temporal: "321 0.5434 0.6295 0.4298 0.4659",
      "open-domain": "92 0.1628 0.2757 0.1937 0.1830",
      "single-hop": "841 0.5432 0.6092 0.4207 0.4625",
    },
  );
});

it("gives plain BM25's figures on LoCoMo with captions", async ({ skip }) => {
  skip(!locomo, NEEDS_LOCOMO);
  expect(figuresOf((await runBm25(locomo, "--captions")).dataset)).toBe("1536 0.4413 0.5185 0.3650 0.3866");
});

it("runs two real LongMemEval records, the unanswerable one for the judge alone", async ({ skip }) => {
  skip(!longMemEval, "set MEMEVAL_LONGMEMEVAL_SAMPLE to a file with the records 6a1eabeb and gpt4_70e84552_abs");
  const { project, env, calls } = await setUp();
  const { code, output, report } = await project.run(["--source", resolve(longMemEval), "--judge-model", "any"], env);
  expect(code, output).toBe(0);
  expect(report.scenarios.flatMap(({ checks }) => checks.map(({ id, category }) => [id, category]))).toEqual([
    ["longmemeval/6a1eabeb#q0", "knowledge-update"],
    ["longmemeval/6a1eabeb#q0:answer", "knowledge-update"],
    ["longmemeval/gpt4_70e84552_abs#q0:answer", "abstention"],
  ]);
  expect(report.summary.latency).toMatchObject({ write: { count: 48 }, search: { count: 2 } });
  expect(report.dataset).toMatchObject({ answered: 2, metrics: { "recall@10": 1, "recall_all@10": 1 } });
  expect(calls.filter(({ data }) => data.memories)).toHaveLength(2);
});
