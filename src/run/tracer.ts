import type { Fact } from "../plan/types.ts";
import { holdsText } from "../score/trace.ts";
import { fold } from "../text.ts";
import type { Seen, TrialRecord } from "./record.ts";

function indexBy(facts: Fact[], keysOf: (fact: Fact) => string[]): Map<string, Fact[]> {
  const index = new Map<string, Fact[]>();
  for (const fact of facts) {
    for (const key of new Set(keysOf(fact))) index.set(key, [...(index.get(key) ?? []), fact]);
  }
  return index;
}

/** Finds the facts that a memory came from: by the ids that their writes returned, else by text. */
export function createTracer(facts: Fact[], { ids }: TrialRecord): (memory: Seen) => Fact[] {
  const turnsOf = ({ createdBy }: Fact): number => (createdBy.kind === "ingest" ? createdBy.turns.length : 1);
  const byOwnId = indexBy(facts, (fact) => ids.get(fact.turn?.handle ?? fact.handle) ?? []);
  const byText = indexBy(facts, ({ folded, turn }) => [
    folded.trim(),
    ...(turn?.speaker === undefined ? [] : [`${fold(turn.speaker)}: ${folded}`.trim()]),
  ]);
  // One call took the whole batch. Its ids say which turn is meant only if there is one for each.
  const byPosition = indexBy(facts, (fact) => {
    const batch = ids.get(fact.handle);
    return fact.turn && batch?.length === turnsOf(fact) ? batch.slice(fact.turn.index, fact.turn.index + 1) : [];
  });
  const trimmed = facts.map((fact) => ({ fact, text: { ...fact, folded: fact.folded.trim() } }));

  return (memory) => {
    const known = byOwnId.get(memory.id ?? "") ?? byText.get(memory.folded.trim());
    if (known) return known;
    const inside = trimmed.filter(({ text }) => holdsText(memory, text)).map(({ fact }) => fact);
    if (inside.length > 0) byText.set(memory.folded.trim(), inside);
    return inside.length > 0 ? inside : (byPosition.get(memory.id ?? "") ?? []);
  };
}
