import type { Report } from "../report/schema.ts";
import { digest, slug } from "./text.ts";

/** What two runs must share for one to be the other's baseline. */
export interface Series {
  name: string;
  adapter: Pick<Report["adapter"], "name" | "variant">;
  /** Undefined for the default selection, so that adding a first scenario of one's own keeps the baseline. */
  scenarios: string[] | undefined;
  filter: string | undefined;
}

/**
 * The start of every key in a series, or of those for one commit. The cache matches by prefix, so each part ends in a
 * dot, which no part contains. The digest carries the identity; the slugs are for people reading the cache list.
 */
export function keyPrefix({ name, adapter, scenarios, filter }: Series, commit?: string): string {
  const selection = scenarios && [...new Set(scenarios)].sort();
  const identity = digest([name, adapter.name, adapter.variant, selection, filter]);
  const parts = ["memeval", slug(name), slug(adapter.name), identity, ...(commit ? [commit] : [])];
  return `${parts.join(".")}.`;
}

/** An entry never changes, so the run's id is what lets a later run on the same commit replace it as the newest. */
export function saveKey(series: Series, commit: string, runId: string): string {
  return keyPrefix(series, commit) + slug(runId);
}
