import { InputError, type Problem } from "../errors.ts";
import { SETTING_SCHEMAS, type Shares } from "../settings/schema.ts";
import { describeSetting, type TypedSettings } from "./flags.ts";

export const LIMITS = ["max-drop", "min-score"] as const;
type Limits = Partial<Record<(typeof LIMITS)[number], Shares>>;

/** Only what was typed: defaults or a settings file would override the limits that a report recorded. */
export function parseLimits(typed: TypedSettings): Limits {
  const limits: Limits = {};
  const problems: Problem[] = [];
  for (const name of LIMITS) {
    if (typed[name] === undefined) continue;
    const { data, error } = SETTING_SCHEMAS[name].safeParse(typed[name]);
    limits[name] = data;
    problems.push(...(error?.issues ?? []).map(({ message }) => ({ message: `${describeSetting(name)}: ${message}` })));
  }
  if (problems.length > 0) throw new InputError(problems);
  return limits;
}
