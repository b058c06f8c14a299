import { appendFile } from "node:fs/promises";
import { setOutput } from "@actions/core";
import { exitCodeOf } from "../compare/verdict.ts";
import { InputError, messageOf } from "../errors.ts";
import { runGate } from "../gate/gate.ts";
import { type Baselines, openBaselines } from "./baselines.ts";
import { publishCheckRun } from "./check-run.ts";
import { publishComment } from "./comment.ts";
import type { Env } from "./context.ts";
import { readSettings } from "./inputs.ts";
import { type Job, readJob } from "./job.ts";
import * as log from "./log.ts";
import { type Outcome, outcomeOfProblems, outcomeOfReports } from "./outcome.ts";
import { writeOutputs } from "./outputs.ts";

// The runner drops a larger summary whole.
const MAX_JOB_SUMMARY_BYTES = 1024 * 1024;

/** The whole action. Gives the exit code, and does not throw. */
export async function runAction(env: Env, signal: AbortSignal): Promise<number> {
  try {
    const job = readJob(env);
    const { outcome, baselines } = await evaluate(job, signal);
    await publish(job, outcome, baselines);
    const exitCode = exitCodeOf(outcome.verdict);
    if (exitCode !== 0) log.fail(outcome.title);
    return exitCode;
  } catch (error) {
    logStack(error);
    log.fail(`memeval could not finish: ${messageOf(error)}`);
    setOutput("verdict", "error");
    setOutput("passed", false);
    return exitCodeOf("error");
  }
}

async function evaluate(job: Job, signal: AbortSignal): Promise<{ outcome: Outcome; baselines?: Baselines }> {
  try {
    const settings = await readSettings(job.step);
    const baselines = await openBaselines(job, settings);
    const reports = await runGate({
      cwd: job.step.cwd,
      env: job.env,
      settings,
      policy: job.context.onDefaultBranch ? "default_branch" : "pull_request",
      commit: job.context.headSha,
      findBaseline: baselines.find,
      signal,
      onAdapterOutput: (line) => log.info(`[adapter] ${line}`),
    });
    return { outcome: outcomeOfReports(reports, job), baselines };
  } catch (error) {
    // A crash is published like bad input, since either way the last comment no longer holds.
    if (error instanceof InputError) return { outcome: outcomeOfProblems(error.problems, job) };
    logStack(error);
    return { outcome: outcomeOfProblems([{ message: `Unexpected error: ${messageOf(error)}` }], job) };
  }
}

/** What needs no network comes first, so that it is there even if the job is killed while GitHub is slow. */
async function publish(job: Job, outcome: Outcome, baselines: Baselines | undefined): Promise<void> {
  await writeOutputs(outcome.verdict, outcome.reports, job.context.tempDir);
  await writeJobSummary(job.env.GITHUB_STEP_SUMMARY, outcome);
  log.info(outcome.log);
  await baselines?.save?.(outcome.reports);
  await publishComment(job, outcome);
  await publishCheckRun(job, outcome);
}

async function writeJobSummary(path: string | undefined, outcome: Outcome): Promise<void> {
  if (!path) return;
  await appendFile(path, outcome.markdown(MAX_JOB_SUMMARY_BYTES)).catch((error: unknown) =>
    log.warn(`The job summary was not written: ${messageOf(error)}`),
  );
}

function logStack(error: unknown): void {
  if (error instanceof Error && error.stack) log.info(error.stack);
}
