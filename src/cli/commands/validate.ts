import type { Command } from "commander";
import { plainText } from "../../report/escape.ts";
import { plural } from "../../report/numbers.ts";
import { loadSuite } from "../../scenario/suite.ts";
import { loadSettings } from "../../settings/load.ts";
import { addSettingFlags, configOption, describeSetting, examples } from "../flags.ts";
import type { Shell } from "../shell.ts";

export function addValidate(program: Command, shell: Shell): void {
  const command = program
    .command("validate")
    .description("check scenarios and settings without calling any backend")
    .argument("[paths...]", "the same as --scenarios")
    .addHelpText("after", examples("validate", "validate memeval_scenarios/moves.yaml"));
  const typedSettings = addSettingFlags(command, ["scenarios"]);
  command.addOption(configOption()).action(async (paths: string[], { config }: { config?: string }) => {
    const { cwd } = shell;
    const overrides = { scenarios: paths.concat(typedSettings().scenarios ?? []) };
    const settings = await loadSettings({ cwd, config, overrides, describe: describeSetting });
    const { scenarios, selection, warnings } = await loadSuite({ cwd, scenarios: settings.scenarios });

    for (const warning of warnings) shell.stderr.write(`warning: ${plainText(warning)}\n`);
    const checks = scenarios.reduce((sum, scenario) => sum + scenario.checkCount, 0);
    const files = new Set(scenarios.map((scenario) => scenario.file)).size;
    const found = `${plural(scenarios.length, "scenario")} with ${plural(checks, "check")} in ${plural(files, "file")}`;
    shell.stdout.write(`Valid: ${found}, from ${plainText(selection.join(", "))}\n`);
    shell.setExitCode(0);
  });
}
