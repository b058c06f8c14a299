import { byDimension, DIMENSIONS } from "../dimensions.ts";
import type { BaselineLookup } from "../gate/request.ts";
import { formatMs } from "../report/numbers.ts";
import type { CheckResult, Comparison, Report, ScenarioResult } from "../report/schema.ts";
import { itemsOf, scoredAttempts } from "../score/attempts.ts";
import { summarize } from "../score/summary.ts";
import { adapterWarning, whyNotComparable } from "./baseline.ts";
import { dimensionChange, overallChange } from "./deltas.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { countPaired, type Pairing, pairUp } from "./pairing.ts";
import { errorReasons, failedScenarioReasons, minScoreReasons, regressionReasons, sightingReasons } from "./reasons.ts";
import { allowedMs, medianMs } from "./timing.ts";

/** A run before it is judged. `errors` are those of the run as a whole. */
export type Measured = Pick<Report, "run" | "adapter" | "scenarios" | "warnings"> & { errors: string[] };

export interface Assessment {
  report: Report;
  /** Names of the scenarios to run again. The report gives them the benefit of the doubt until then. */
  suspects: string[];
}

/** Scores a run, compares it with the baseline if there is one, and applies the verdict table. */
export function assess({ errors, ...measured }: Measured, lookup: BaselineLookup | undefined): Assessment {
  const { run, adapter, scenarios } = measured;
  const { summary, dimensions } = summarize(scenarios, run.settings["min-score"]);
  const warnings = [...new Set([...measured.warnings, ...thresholdWarnings(scenarios)])];
  const draft: Report = {
    format_version: 1,
    verdict: "pass",
    reasons: [],
    warnings,
    run,
    adapter,
    summary,
    dimensions,
    scenarios,
  };
  const failures = errors.length > 0 ? errors : errorReasons(draft);
  const { report, suspects } = judge(draft, lookup);

  if (failures.length > 0) {
    // Most of the baseline is missing from a run that broke off, and saying so would only distract.
    const { not_compared, ...rest } = report;
    return { report: { ...rest, verdict: "error", reasons: [...failures, ...sightingReasons(report)] }, suspects: [] };
  }
  const reasons = [...report.reasons, ...minScoreReasons(report)];
  return { report: { ...report, verdict: reasons.length > 0 ? "fail" : "pass", reasons }, suspects };
}

function thresholdWarnings(scenarios: ScenarioResult[]): string[] {
  return scenarios.flatMap(({ file, probes }) =>
    probes
      .filter(({ kind, status }) => kind === "threshold" && status === "skipped")
      .map(({ line, reason }) => `${file}:${line}: The threshold has no effect, as ${reason}.`),
  );
}

function judge(draft: Report, lookup: BaselineLookup | undefined): Assessment {
  if (lookup === undefined || "missing" in lookup) return withoutBaseline(draft, lookup?.missing);
  const pairing = pairUp(lookup.report, draft);
  const problem = whyNotComparable(lookup.report, draft, pairing);
  return problem === undefined ? withBaseline(draft, lookup, pairing) : withoutBaseline(draft, problem);
}

function withoutBaseline(draft: Report, notCompared: string | undefined): Assessment {
  const { policy, settings } = draft.run;
  const wantsBaseline = notCompared !== undefined && settings["on-missing-baseline"] === "fail";
  const missing = wantsBaseline ? ["there is no baseline, and on-missing-baseline is fail"] : [];
  const reasons = {
    local: [...sightingReasons(draft), ...failedScenarioReasons(draft), ...missing],
    pull_request: [...sightingReasons(draft), ...missing],
    default_branch: [],
  }[policy];
  return {
    report: { ...draft, reasons, ...(notCompared !== undefined && { not_compared: notCompared }) },
    suspects: [],
  };
}

function withBaseline(
  draft: Report,
  { report: base, origin }: Extract<BaselineLookup, { report: Report }>,
  pairing: Pairing,
): Assessment {
  const { policy, settings } = draft.run;
  const gates = policy !== "default_branch";
  const outcomes = pairing.pairs.map((pair) => outcomeOf(pair, settings));
  const changes = byDimension((dimension) => dimensionChange(outcomes, dimension, settings["max-drop"][dimension]));
  const fallen = DIMENSIONS.filter((dimension) => changes[dimension].fell);
  const dimensions = byDimension((dimension) => {
    const { fell, ...change } = changes[dimension];
    return change;
  });
  const ids = (matches: (outcome: Outcome) => unknown): string[] => outcomes.filter(matches).map(({ head }) => head.id);
  const comparison: Comparison = {
    baseline: { ...origin, commit: base.run.commit, created_at: base.run.created_at },
    overall: overallChange(dimensions),
    dimensions,
    paired: countPaired(pairing),
    settings_changes: [],
    checks: {
      blocking: ids(({ offence }) => gates && offence),
      broken: ids(({ change }) => change === "broken"),
      unmeasured: ids(({ change }) => change === "unmeasured"),
      fixed: ids(({ change }) => change === "fixed"),
      known: ids(({ change }) => change === "known"),
      added: ids(({ relation, isProbe }) => relation === "added" && !isProbe),
      edited: ids(({ relation, isProbe }) => relation === "edited" && !isProbe),
      removed: pairing.removed,
    },
  };
  const suspects = gates
    ? [...new Set(outcomes.filter(({ suspect }) => suspect).map(({ scenario }) => scenario.name))]
    : [];
  const unconfirmed = suspects.map(
    (name) => `"${name}" was slow, but was not run again to confirm it, so that does not count.`,
  );
  const report: Report = {
    ...draft,
    reasons: gates ? regressionReasons(outcomes, dimensions, fallen) : [],
    warnings: [...draft.warnings, ...adapterWarning(base.adapter, draft.adapter), ...unconfirmed],
    dimensions: byDimension((dimension) => ({
      ...draft.dimensions[dimension],
      ...(gates && dimensions[dimension].status === "regressed" && { passed: false }),
    })),
    scenarios: withComparisonEvidence(draft, outcomes),
    comparison,
  };
  return { report, suspects };
}

/** A check can pass on its own terms and still be worse than the baseline's. It then needs evidence of that. */
function withComparisonEvidence({ scenarios, run }: Report, outcomes: Outcome[]): ScenarioResult[] {
  const explained = new Map<CheckResult, CheckResult>();
  for (const { base, head, offence } of outcomes) {
    if (offence?.kind === "unmeasured" && head.status === "pass") {
      explained.set(head, { ...head, reason: "the fact is no longer shown present, so its absence proves nothing" });
    } else if (offence?.kind === "slower" && base && head.status === "pass") {
      const [before = 0, after = 0] = [base, head].map((side) => medianMs(scoredAttempts(side)));
      const expected = [`at most ${formatMs(allowedMs(before, run.settings))} (the baseline took ${formatMs(before)})`];
      explained.set(head, {
        ...head,
        evidence: { subject: head.id.slice(head.id.lastIndexOf("#") + 1), expected, actual: [formatMs(after)] },
      });
    }
  }
  const swap = (item: CheckResult): CheckResult => explained.get(item) ?? item;
  return scenarios.map((scenario) =>
    itemsOf(scenario).some((item) => explained.has(item))
      ? { ...scenario, checks: scenario.checks.map(swap), probes: scenario.probes.map(swap) }
      : scenario,
  );
}
