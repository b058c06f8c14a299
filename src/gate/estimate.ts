import { compile } from "../plan/compile.ts";
import { countOperations, OPERATION_KINDS, type OperationCounts } from "../plan/count.ts";
import type { Suite } from "../scenario/suite.ts";

/** What one adapter is asked to do, before retries and re-runs. */
export function estimateSuite({ scenarios }: Suite, repeats: number): OperationCounts {
  // One plan at a time: those of a large suite need not fit in memory together.
  function* plans(isolatesSessions: boolean) {
    for (const scenario of scenarios) yield compile(scenario, isolatesSessions);
  }
  // The probes depend on whether the adapter keeps sessions apart, which only loading it would tell.
  const [counts, isolated] = [countOperations(plans(false), repeats), countOperations(plans(true), repeats)];
  for (const kind of OPERATION_KINDS) {
    counts.operations[kind] = Math.max(counts.operations[kind], isolated.operations[kind]);
  }
  return counts;
}
