import { sum } from "simple-statistics";
import { byDimension, DIMENSIONS } from "../dimensions.ts";
import { EPSILON } from "../report/numbers.ts";
import type { RecordedSettings, Report, ScenarioResult, Status } from "../report/schema.ts";
import { dimensionScores, itemsOf, meanOf } from "./attempts.ts";
import { percentilesOf } from "./cost.ts";
import { datasetOf } from "./dataset.ts";

/** Every aggregate of a report, from its scenarios alone. */
export function summarize(
  scenarios: ScenarioResult[],
  minScore: RecordedSettings["min-score"],
): Pick<Report, "summary" | "dimensions" | "dataset"> {
  const items = scenarios.flatMap(itemsOf);
  const dimensions = byDimension((dimension) => {
    const scores = dimensionScores(items, dimension);
    const score = meanOf(scores);
    const minimum = minScore[dimension];
    const passed = score === null ? (minimum === undefined ? null : false) : score >= (minimum ?? 0) - EPSILON;
    return { score, passed, checks: scores.length };
  });
  const checks = scenarios.flatMap((scenario) => scenario.checks);
  const count = (status: Status): number => checks.filter((check) => check.status === status).length;
  const passed = scenarios.filter((scenario) => scenario.passed).length;
  const summary = {
    scenarios_run: scenarios.length,
    scenarios_passed: passed,
    overall_score: meanOf(DIMENSIONS.flatMap((dimension) => dimensions[dimension].score ?? [])),
    overall_passed: scenarios.length > 0 && passed === scenarios.length,
    checks: { pass: count("pass"), fail: count("fail"), error: count("error"), skipped: count("skipped") },
    latency: latencyOf(scenarios),
    tokens: tokensOf(scenarios),
  };
  const dataset = datasetOf(scenarios);
  return { summary, dimensions, ...(dataset && { dataset }) };
}

function latencyOf(scenarios: ScenarioResult[]): Report["summary"]["latency"] {
  const methods = [...new Set(scenarios.flatMap(({ timings }) => Object.keys(timings)))].sort();
  return Object.fromEntries(
    methods.map((method) => {
      const samples = scenarios.flatMap(({ timings }) => timings[method] ?? []);
      return [method, { count: samples.length, ...percentilesOf(samples) }];
    }),
  );
}

function tokensOf(scenarios: ScenarioResult[]): Report["summary"]["tokens"] {
  const all = (name: keyof ScenarioResult["tokens"]): number[] => scenarios.flatMap(({ tokens }) => tokens[name] ?? []);
  const reads = sum(all("context_reads"));
  return {
    reported: all("reported").length > 0 ? sum(all("reported")) : null,
    context_per_read: reads > 0 ? sum(all("context")) / reads : null,
  };
}
