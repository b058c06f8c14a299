import type { Dimension } from "../dimensions.ts";
import type { Capability, Step } from "./steps.ts";

export const TIMED_METHODS = ["write", "ingest", "update", "delete", "search", "context", "read", "listAll"] as const;
export type TimedMethod = (typeof TIMED_METHODS)[number];

export type Budgets = { [Method in TimedMethod]?: { p50?: number; p95?: number; p99?: number } } & {
  context_tokens?: number;
  reported_tokens?: number;
};

export interface Scenario {
  name: string;
  /** Relative to the working directory, or `builtin:<theme>/<file>`. */
  file: string;
  line: number;
  builtin: boolean;
  /** Empty when the file does not narrow them. */
  dimensions: Dimension[];
  requires: Capability[];
  budgets: Budgets;
  thresholds: { dimension: Dimension; minimum: number; line: number }[];
  /** `setup`, then `steps`. */
  steps: Step[];
  checkCount: number;
}
