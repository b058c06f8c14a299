import { DIMENSIONS, type Dimension } from "../dimensions.ts";
import { EPSILON } from "../report/numbers.ts";
import type { Comparison, DimensionChange } from "../report/schema.ts";
import { meanOf, violationOf } from "../score/attempts.ts";
import { type Outcome, scoreOf } from "./outcome.ts";

interface PairedScore {
  outcome: Outcome;
  before: number;
  after: number;
}

/** The checks that both sides have unchanged and measured in this dimension. */
function pairedScores(outcomes: Outcome[], dimension: Dimension): PairedScore[] {
  return outcomes.flatMap((outcome) => {
    const { base, head, relation } = outcome;
    if (relation !== "same" || base === undefined) return [];
    // A pass earns nothing unless presence was shown, but beside a sighting it is plainly the better result.
    const before = scoreOf(base, dimension) ?? (base.status === "pass" && violationOf(head) ? 1 : null);
    const after = scoreOf(head, dimension);
    return before === null || after === null ? [] : [{ outcome, before, after }];
  });
}

function changeOf(before: number[], after: number[]): Comparison["overall"] {
  const [baseline, score] = [meanOf(before), meanOf(after)];
  if (baseline === null || score === null) return { baseline, score, delta: null };
  return { baseline, score, delta: Math.abs(score - baseline) < EPSILON ? 0 : score - baseline };
}

export function dimensionChange(
  outcomes: Outcome[],
  dimension: Dimension,
  maxDrop: number,
): DimensionChange & { fell: boolean } {
  const scores = pairedScores(outcomes, dimension);
  const change = changeOf(
    scores.map(({ before }) => before),
    scores.map(({ after }) => after),
  );
  const drop =
    meanOf(
      scores.map(({ outcome, before, after }) => (outcome.timingNoise?.includes(dimension) ? 0 : before - after)),
    ) ?? 0;
  const fell = drop > maxDrop + EPSILON;
  const offended = outcomes.some(({ offence }) => offence?.dimensions.includes(dimension));
  const moved = (direction: Outcome["change"]): number =>
    scores.filter(({ outcome }) => outcome.change === direction).length;
  const status = fell || offended ? "regressed" : statusOf(change.delta);
  return { ...change, status, broke: moved("broken"), fixed: moved("fixed"), max_drop: maxDrop, interval: null, fell };
}

function statusOf(delta: number | null): DimensionChange["status"] {
  if (delta === null) return "not_measured";
  if (delta === 0) return "unchanged";
  return delta > 0 ? "improved" : "tolerated";
}

export function overallChange(dimensions: Comparison["dimensions"]): Comparison["overall"] {
  const side = (name: "baseline" | "score"): number[] =>
    DIMENSIONS.flatMap((dimension) => dimensions[dimension][name] ?? []);
  return changeOf(side("baseline"), side("score"));
}
