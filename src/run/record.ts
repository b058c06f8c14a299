import type { Memory, Method } from "../adapters/contract.ts";
import type { Handle, Operation, Retrieval } from "../plan/types.ts";

export type Seen = Memory & { folded: string };

export interface Observation {
  memories: Seen[];
  ms: number;
}

/** Everything that one trial observed. It is dropped once scored. */
export interface TrialRecord {
  observed: Map<Retrieval, Observation>;
  /** Operations that the adapter cannot do, with the reason. */
  skipped: Map<Operation, string>;
  /** Null for a write that returned no id. */
  ids: Map<Handle, string[] | null>;
  /** The reader's whole store, taken when a check on that retrieval failed. */
  exports: Map<Retrieval, Seen[]>;
  timings: Map<Method, number[]>;
  /** Tokens of each call for which the backend reported any. */
  reportedTokens: number[];
  /** The adapter answers with one text, so there is no ranking to score. */
  unranked?: boolean;
  /** Why the scenario was not started. */
  unsupported?: string;
  /** Why it did not reach its end. `fatal` means that no other scenario would. */
  error?: { message: string; fatal: boolean };
  /** What clean-up could not remove. */
  leftovers: string[];
}

export function emptyRecord(): TrialRecord {
  return {
    observed: new Map(),
    skipped: new Map(),
    ids: new Map(),
    exports: new Map(),
    timings: new Map(),
    reportedTokens: [],
    leftovers: [],
  };
}
