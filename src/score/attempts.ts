import type { Dimension } from "../dimensions.ts";
import type { Attempt, CheckResult, ScenarioResult, Status } from "../report/schema.ts";

export function meanOf(values: number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}

export const itemsOf = ({ checks, probes }: ScenarioResult): CheckResult[] => [...checks, ...probes];

/** The attempts that scores are made from. A re-run was chosen because of a failure, so it would bias them. */
export const scoredAttempts = ({ attempts }: CheckResult): Attempt[] => attempts.filter(({ rerun }) => !rerun);

export const rerunAttempts = ({ attempts }: CheckResult): Attempt[] => attempts.filter(({ rerun }) => rerun);

export const violationOf = ({ attempts }: CheckResult): Attempt["violation"] =>
  attempts.find(({ violation }) => violation)?.violation;

export function scoreOver(attempts: Attempt[], dimension: Dimension): number | null {
  return meanOf(attempts.flatMap(({ scores }) => scores[dimension] ?? []));
}

/** Repeats are averaged per check first, so that every check weighs the same. */
export function dimensionScores(items: CheckResult[], dimension: Dimension): number[] {
  return items.flatMap((item) => scoreOver(scoredAttempts(item), dimension) ?? []);
}

/** A scenario in which nothing could be measured has not passed. */
export function hasPassed({ checks, probes, error }: Pick<ScenarioResult, "checks" | "probes" | "error">): boolean {
  const items = [...checks, ...probes];
  const measured = (checks.length > 0 ? checks : probes).some(({ status }) => status === "pass" || status === "fail");
  return (
    error === undefined &&
    measured &&
    !items.some((item) => (item.required && item.status === "fail") || violationOf(item))
  );
}

/** By majority, except that one sighting is enough. */
function statusOf(attempts: Attempt[]): Status {
  const count = (status: Status): number => attempts.filter((attempt) => attempt.status === status).length;
  if (attempts.some(({ violation }) => violation)) return "fail";
  if (count("error") > 0) return "error";
  if (count("pass") + count("fail") === 0) return "skipped";
  return count("pass") > count("fail") ? "pass" : "fail";
}

function combine(
  a: ScenarioResult,
  b: ScenarioResult,
  merge: (ours: CheckResult | undefined, theirs: CheckResult | undefined) => CheckResult | undefined,
): ScenarioResult {
  const merged = (ours: CheckResult[], theirs: CheckResult[]): CheckResult[] => {
    const [left, right] = [
      new Map(ours.map((item) => [item.id, item])),
      new Map(theirs.map((item) => [item.id, item])),
    ];
    return [...new Set([...left.keys(), ...right.keys()])].flatMap((id) => merge(left.get(id), right.get(id)) ?? []);
  };
  const parts = { checks: merged(a.checks, b.checks), probes: merged(a.probes, b.probes) };
  const evidence = a.evidence ?? b.evidence;
  return { ...a, ...parts, passed: hasPassed({ ...parts, error: a.error }), ...(evidence && { evidence }) };
}

/** A leak or resurrection that a trial saw before it errored still happened. */
export function keepSightings(retry: ScenarioResult, errored: ScenarioResult): ScenarioResult {
  return combine(retry, errored, (ours, theirs) => (theirs && violationOf(theirs) ? theirs : ours));
}

/** Adds the attempts of a re-run, which change no score, and no status unless they sight something. */
export function addRerun(result: ScenarioResult, rerun: ScenarioResult): ScenarioResult {
  const base = rerun.error === undefined ? result : { ...result, error: result.error ?? rerun.error };
  return combine(base, rerun, (ours, theirs) => {
    if (ours === undefined) return undefined;
    // A probe that the re-run never made has had its turn, or it would stay a suspect for ever.
    if (theirs === undefined) {
      return { ...ours, attempts: [...ours.attempts, { status: "skipped", scores: {}, rerun: true }] };
    }
    const attempts = [...ours.attempts, ...theirs.attempts.map((attempt): Attempt => ({ ...attempt, rerun: true }))];
    const firstSighting = violationOf(theirs) && !violationOf(ours);
    return firstSighting ? { ...theirs, attempts, status: statusOf(attempts) } : { ...ours, attempts };
  });
}
