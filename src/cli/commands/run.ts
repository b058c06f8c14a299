import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Command } from "commander";
import { exitCodeOf, overallVerdict } from "../../compare/verdict.ts";
import { runGate } from "../../gate/gate.ts";
import type { GateRequest } from "../../gate/request.ts";
import { renderConsole } from "../../report/console.ts";
import type { Report } from "../../report/schema.ts";
import { loadSettings } from "../../settings/load.ts";
import { printDryRun } from "../dry-run.ts";
import { addSettingFlags, configOption, describeSetting, examples, FLAG_NAMES, type TypedSettings } from "../flags.ts";
import { baselineFinder } from "../report-files.ts";
import { prepareOutput } from "../save-reports.ts";
import { consoleOptions, type Shell } from "../shell.ts";
import { createStatusLine } from "../status-line.ts";

interface RunFlags {
  config?: string;
  output?: string;
  dryRun?: boolean;
}

export function addRun(program: Command, shell: Shell): void {
  const command = program.command("run").description("run scenarios against an adapter and give a verdict");
  const typedSettings = addSettingFlags(command, FLAG_NAMES);
  command
    .addOption(configOption())
    .option("--output <path>", "save the JSON report; with several adapters, a folder with one report each")
    .option("--dry-run", "print operation counts, without loading an adapter or saving a report")
    .addHelpText(
      "after",
      examples(
        "run --adapter ./memory/adapter.ts --output main.json",
        "run --adapter ./memory/adapter.ts --baseline main.json --min-score privacy_isolation=1",
      ),
    )
    .action((flags: RunFlags) => run(typedSettings(), flags, shell));
}

async function run(overrides: TypedSettings, { config, output, dryRun }: RunFlags, shell: Shell): Promise<void> {
  const { cwd, env } = shell;
  const settings = await loadSettings({ cwd, config, overrides, describe: describeSetting });
  // The Action reads the same settings file, so `cache` there is no mistake.
  const isForAction = settings.baseline === "cache" && overrides.baseline === undefined;
  const findBaseline = await baselineFinder(cwd, isForAction ? undefined : settings.baseline);
  if (dryRun) return printDryRun(settings, shell);
  const save = output === undefined ? undefined : await prepareOutput(output, settings.adapters.length, shell);
  const commit = await currentCommit(shell);

  const reports = await runWithStatus({ cwd, env, settings, policy: "local", commit, findBaseline }, shell);
  shell.stdout.write(renderConsole(reports, consoleOptions(shell)));
  await save?.(reports);
  shell.setExitCode(exitCodeOf(overallVerdict(reports)));
}

async function runWithStatus(request: GateRequest, shell: Shell): Promise<Report[]> {
  const status = createStatusLine(shell);
  const signal = shell.catchInterrupts();
  signal.addEventListener("abort", () => status.print("Stopping and cleaning up. Interrupt again to quit at once."));
  try {
    return await runGate({ ...request, signal, onProgress: status.progress, onAdapterOutput: status.print });
  } finally {
    status.clear();
  }
}

async function currentCommit({ cwd, env }: Shell): Promise<string | null> {
  try {
    const { stdout } = await promisify(execFile)("git", ["rev-parse", "HEAD"], { cwd, env, timeout: 10_000 });
    return stdout.trim();
  } catch {
    // No git, no repository or no commit yet.
    return null;
  }
}
