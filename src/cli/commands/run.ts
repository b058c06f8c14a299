import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Command } from "commander";
import { exitCodeOf, overallVerdict } from "../../compare/verdict.ts";
import { InputError } from "../../errors.ts";
import { runGate } from "../../gate/gate.ts";
import type { GateRequest } from "../../gate/request.ts";
import { renderConsole } from "../../report/console.ts";
import { plainText } from "../../report/escape.ts";
import { serializeReport } from "../../report/format-file.ts";
import type { Report } from "../../report/schema.ts";
import { loadSettings } from "../../settings/load.ts";
import type { Settings } from "../../settings/schema.ts";
import { printDryRun } from "../dry-run.ts";
import { addSettingFlags, configOption, describeSetting, examples, FLAG_NAMES, type TypedSettings } from "../flags.ts";
import { baselineFinder, withFileNames } from "../report-files.ts";
import { consoleOptions, type Shell } from "../shell.ts";
import { createStatusLine } from "../status-line.ts";
import { checkWritable, writeAtomically } from "../write-file.ts";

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
  const findBaseline = await baselineOf(settings, overrides, cwd);
  if (dryRun) return printDryRun(settings, shell);
  const save = output === undefined ? undefined : await prepareOutput(output, settings, shell);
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

async function baselineOf({ baseline }: Settings, overrides: TypedSettings, cwd: string) {
  if (overrides.baseline === "cache") {
    throw new InputError("--baseline: only the Action can read GitHub's cache. Give a report's path, or none.");
  }
  // The Action reads the same settings file, so `cache` there is no mistake.
  return baseline === undefined || ["cache", "none"].includes(baseline) ? undefined : baselineFinder(cwd, baseline);
}

/** Checks that the reports can be saved, and gives the function that saves them. */
async function prepareOutput(output: string, { adapters }: Settings, { cwd, stderr }: Shell) {
  const isFolder = adapters.length > 1 || /[\\/]$/.test(output);
  await checkWritable(cwd, isFolder ? join(output, "report.json") : output);
  return async (reports: Report[]) => {
    for (const [name, report] of withFileNames(reports)) {
      const path = isFolder ? join(output, name) : output;
      await writeAtomically(cwd, path, serializeReport(report));
      stderr.write(`Saved the report to ${plainText(path)}\n`);
    }
  };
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
