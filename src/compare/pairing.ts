import type { CheckResult, Report, ScenarioResult } from "../report/schema.ts";
import { itemsOf } from "../score/attempts.ts";

/** A check or probe of this run, with the baseline's of the same id. */
export interface Pair {
  scenario: ScenarioResult;
  head: CheckResult;
  base?: CheckResult;
  relation: "same" | "edited" | "added";
  isProbe: boolean;
}

export interface Pairing {
  pairs: Pair[];
  /** Ids of the baseline's assertions and thresholds that this run lacks. */
  removed: string[];
}

export function pairUp(base: Report, head: Report): Pairing {
  const unpaired = new Map(base.scenarios.flatMap(itemsOf).map((item) => [item.id, item]));
  const pairs = head.scenarios.flatMap((scenario) =>
    itemsOf(scenario).map((item, index): Pair => {
      const counterpart = unpaired.get(item.id);
      unpaired.delete(item.id);
      const relation =
        counterpart === undefined ? "added" : counterpart.fingerprint === item.fingerprint ? "same" : "edited";
      return { scenario, head: item, base: counterpart, relation, isProbe: index >= scenario.checks.length };
    }),
  );
  const inShard = new Set(head.scenarios.map(({ name }) => name));
  const expected = base.scenarios.filter(({ name }) => head.run.shard === null || inShard.has(name));
  const written = expected.flatMap(({ checks, probes }) => [
    ...checks,
    ...probes.filter(({ kind }) => kind === "threshold"),
  ]);
  return { pairs, removed: written.map(({ id }) => id).filter((id) => unpaired.has(id)) };
}

export const countPaired = ({ pairs }: Pairing): number =>
  pairs.filter(({ relation, isProbe }) => relation === "same" && !isProbe).length;
