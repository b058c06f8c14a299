import { InputError, type Problem } from "../errors.ts";
import { SETTING_SCHEMAS, type Shares } from "./schema.ts";

export const LIMITS = ["max-drop", "min-score"] as const;
type LimitName = (typeof LIMITS)[number];

/** Only what was typed: defaults or a settings file would override the limits that a report recorded. */
export function parseLimits(
  typed: Partial<Record<LimitName, unknown>>,
  describe: (name: string) => string,
): Partial<Record<LimitName, Shares>> {
  const limits: Partial<Record<LimitName, Shares>> = {};
  const problems: Problem[] = [];
  for (const name of LIMITS) {
    if (typed[name] === undefined) continue;
    const { data, error } = SETTING_SCHEMAS[name].safeParse(typed[name]);
    limits[name] = data;
    problems.push(...(error?.issues ?? []).map(({ message }) => ({ message: `${describe(name)}: ${message}` })));
  }
  if (problems.length > 0) throw new InputError(problems);
  return limits;
}
