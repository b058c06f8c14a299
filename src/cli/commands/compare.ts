import type { Command } from "commander";
import { compareReports } from "../../compare/offline.ts";
import { exitCodeOf } from "../../compare/verdict.ts";
import { InputError, type Problem } from "../../errors.ts";
import type { Report } from "../../report/schema.ts";
import { SETTING_SCHEMAS, type Shares } from "../../settings/schema.ts";
import { addSettingFlags, describeSetting, examples, type TypedSettings } from "../flags.ts";
import { addFormatFlags, emit, type FormatFlags } from "../formats.ts";
import { readReports } from "../report-files.ts";
import type { Shell } from "../shell.ts";

const LIMITS = ["max-drop", "min-score"] as const;
type Limits = Partial<Record<(typeof LIMITS)[number], Shares>>;

export function addCompare(program: Command, shell: Shell): void {
  const command = program
    .command("compare")
    .description("compare two saved reports and give a verdict")
    .argument("<base>", "the report from before the change")
    .argument("<head>", "the report from after it; its limits apply unless a flag overrides them")
    .addHelpText("after", examples("compare main.json pr.json", "compare main.json pr.json --format markdown"));
  const typedSettings = addSettingFlags(command, [...LIMITS]);
  addFormatFlags(command);
  command.action(async (basePath: string, headPath: string, flags: FormatFlags) => {
    const limits = parseLimits(typedSettings());
    const [base, head] = (await readReports(shell.cwd, [basePath, headPath])) as [Report, Report];
    const compared = compareReports(base, head, limits);
    await emit([compared], flags, shell);
    shell.setExitCode(exitCodeOf(compared.verdict));
  });
}

/** Only what was typed: defaults or a settings file would override the limits that the head report recorded. */
function parseLimits(typed: TypedSettings): Limits {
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
