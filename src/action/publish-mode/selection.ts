import type { RecordedSettings } from "../../report/schema.ts";
import type { Settings } from "../../settings/schema.ts";

// A report spells the default selection out.
const DEFAULT_SELECTIONS = [["builtin"], ["builtin", "memeval_scenarios"]];

const normalized = (entries: string[]): string => [...new Set(entries)].sort().join("\n");

/**
 * The cache key holds the publish step's own selection. If the evaluate steps had another, they would never find the
 * baseline that it saves, and it would take the place of the baseline of a different suite.
 */
export function selectionProblem(own: Settings, { scenarios, filter }: RecordedSettings): string | undefined {
  if ((own.baseline ?? "cache") !== "cache") return undefined;
  const candidates = own.scenarios ? [own.scenarios] : DEFAULT_SELECTIONS;
  if (own.filter === filter && candidates.some((entries) => normalized(entries) === normalized(scenarios))) {
    return undefined;
  }
  const made = `scenarios "${scenarios.join(", ")}" and ${filter === undefined ? "no filter" : `filter "${filter}"`}`;
  return `The reports were made with ${made}. Give the publish step the same, since they decide which baseline is used.`;
}
