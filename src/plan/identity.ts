import { createHash } from "node:crypto";

/** Keys are sorted and line numbers dropped, so reformatting a file changes no digest. */
function canonical(value: unknown, depth: number): unknown {
  if (Array.isArray(value)) return value.map((item) => canonical(item, depth));
  if (typeof value !== "object" || value === null) return value;
  // Empty fields are dropped too, so that a release can add an optional one without editing every stored check.
  const matters = ([key, item]: [string, unknown]): boolean =>
    item !== undefined && !(depth === 0 && (key === "line" || (Array.isArray(item) && item.length === 0)));
  return Object.entries(value)
    .filter(matters)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, item]) => [key, canonical(item, depth + 1)]);
}

export function digest(...parts: unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify(canonical(parts, 0)))
    .digest("hex")
    .slice(0, 12);
}

/** Hands out the ids of one scenario, numbering those that repeat. */
export function idAllocator(scenario: string): (local: string) => string {
  const uses = new Map<string, number>();
  return (local) => {
    const count = (uses.get(local) ?? 0) + 1;
    uses.set(local, count);
    return `${scenario}#${local}${count > 1 ? `~${count}` : ""}`;
  };
}
