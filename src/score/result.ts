import type { Identity, Plan } from "../plan/types.ts";
import type { Attempt, CheckEvidence, CheckResult } from "../report/schema.ts";
import type { TrialRecord } from "../run/record.ts";
import type { TokenCounter } from "../run/tokenizer.ts";

export interface Trial {
  plan: Plan;
  record: TrialRecord;
  countTokens?: TokenCounter;
}

export const VIOLATED_DIMENSION = { leak: "privacy_isolation", resurrection: "forgetting_quality" } as const;

export function resultOf(
  { id, fingerprint, kind, line, required }: Identity,
  attempt: Attempt,
  evidence?: CheckEvidence,
): CheckResult {
  return {
    id,
    fingerprint,
    kind,
    line,
    required,
    status: attempt.status,
    attempts: [attempt],
    ...(evidence && { evidence }),
  };
}

export function skippedResult(identity: Identity, reason: string | undefined): CheckResult {
  return { ...resultOf(identity, { status: "skipped", scores: {} }), reason };
}
