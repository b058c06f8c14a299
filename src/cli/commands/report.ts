import type { Command } from "commander";
import { examples } from "../flags.ts";
import { addFormatFlags, emit, type FormatFlags } from "../formats.ts";
import { readReports } from "../report-files.ts";
import type { Shell } from "../shell.ts";

export function addReport(program: Command, shell: Shell): void {
  const command = program
    .command("report")
    .description("show saved reports; exits with 0 whatever their verdict")
    .argument("<reports...>", "JSON reports from run --output")
    .addHelpText("after", examples("report pr.json", "report reports/*.json --format markdown --output summary.md"));
  addFormatFlags(command);
  command.action(async (paths: string[], flags: FormatFlags) => {
    await emit(await readReports(shell.cwd, paths), flags, shell);
    shell.setExitCode(0);
  });
}
