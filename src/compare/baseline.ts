import type { Report } from "../report/schema.ts";
import { countPaired, type Pairing } from "./pairing.ts";

const labelOf = ({ name, variant }: Report["adapter"]): string => (variant === null ? name : `${name} (${variant})`);

/** An adapter known only by its path may be the same one, moved or copied. */
const isNamedByPath = ({ name, use }: Report["adapter"]): boolean => name === use && /[./]/.test(name);

/** Says so when the baseline was made with what is certainly another adapter. */
export function foreignAdapter(base: Report["adapter"], head: Report["adapter"]): string | undefined {
  const mayBeSame =
    base.variant === head.variant && (base.name === head.name || isNamedByPath(base) || isNamedByPath(head));
  return mayBeSame ? undefined : `The baseline is of another adapter: ${labelOf(base)}, not ${labelOf(head)}.`;
}

export function adapterWarning(base: Report["adapter"], head: Report["adapter"]): string[] {
  return labelOf(base) === labelOf(head)
    ? []
    : [`The baseline was made with ${labelOf(base)}, and this run with ${labelOf(head)}.`];
}

/** Why deltas against this baseline would mislead, if they would. */
export function whyNotComparable(base: Report, head: Report, pairing: Pairing): string | undefined {
  if (base.verdict === "error" || base.verdict === "skipped") {
    return `The baseline is from a run that did not measure everything (${base.verdict}).`;
  }
  if (base.run.scoring_version !== head.run.scoring_version) {
    return `The baseline was scored by other formulas (version ${base.run.scoring_version}, not ${head.run.scoring_version}).`;
  }
  const total = base.scenarios.reduce((sum, { checks }) => sum + checks.length, 0);
  const paired = countPaired(pairing);
  return paired * 2 < total
    ? `Only ${paired} of the baseline's ${total} checks are in this run unchanged, which is under half.`
    : undefined;
}
