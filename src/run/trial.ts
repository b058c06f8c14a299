import { setTimeout as sleep } from "node:timers/promises";
import { BackendError } from "../adapters/backend.ts";
import { messageOf } from "../errors.ts";
import type { Check, Control, Plan, PlanStep } from "../plan/types.ts";
import { failsOnContent } from "../score/conditions.ts";
import { controlHeld } from "../score/trace.ts";
import type { Connection } from "./connection.ts";
import { Executor, settleAll } from "./executor.ts";
import { emptyRecord, type TrialRecord } from "./record.ts";

/** Runs a scenario once, under fresh ids, and removes what it wrote whatever happens. */
export async function runTrial(plan: Plan, connection: Connection, stop: AbortSignal): Promise<TrialRecord> {
  const record: TrialRecord = { ...emptyRecord(), unranked: !connection.info.capabilities.ranked };
  const lacking = plan.requires.find((capability) => !connection.info.capabilities[capability]);
  if (lacking) return { ...record, unsupported: `the adapter does not declare the ${lacking} capability` };

  const executor = new Executor(connection, record, stop);
  let line = plan.scenario.line;
  try {
    // Without users, whatever the store holds would be read as this scenario's.
    if (!connection.info.capabilities.users && connection.has("reset")) {
      await executor.perform({ kind: "reset", line, at: -1, scope: { userId: "default" } });
    }
    for (const step of plan.steps) {
      line = step.operations[0]?.line ?? line;
      await runStep(step, executor, record, connection, stop);
    }
    executor.calls.assertSameProcess();
  } catch (error) {
    const fatal = error instanceof BackendError && error.kind === "fatal";
    record.error = { message: `${plan.scenario.file}:${line}: ${messageOf(error)}`, fatal };
  }
  // Some backends refuse to delete what they are still indexing, or index it again afterwards.
  if (record.error === undefined) await executor.waitUntilReady().catch(() => undefined);
  record.leftovers = await executor.footprint.cleanUp(connection);
  return record;
}

async function runStep(
  step: PlanStep,
  executor: Executor,
  record: TrialRecord,
  connection: Connection,
  stop: AbortSignal,
): Promise<void> {
  const { controls, operations, check } = step;
  const lacking = check?.requires.find((capability) => !connection.info.capabilities[capability]);
  const onlyAdds = controls.length === 0 && operations.every(({ kind }) => kind === "write" || kind === "ingest");
  if (!onlyAdds) await executor.waitUntilReady();
  for (const control of controls) await runControl(control, executor, record);

  if (check && lacking) record.skipped.set(check.retrieval, `the adapter does not declare the ${lacking} capability`);
  else if (step.sequential) for (const operation of operations) await executor.perform(operation);
  else await settleAll(operations.map((operation) => executor.perform(operation)));

  if (check) await exportIfFailed(check, executor, record);
  if (step.waitMs) await sleep(step.waitMs, undefined, { signal: stop });
}

async function runControl(control: Control, executor: Executor, record: TrialRecord): Promise<void> {
  for (const retrieval of control.tries) {
    await executor.perform(retrieval);
    if (controlHeld(control, record)) return;
  }
}

async function exportIfFailed(check: Check, executor: Executor, record: TrialRecord): Promise<void> {
  const observation = record.observed.get(check.retrieval);
  if (observation === undefined || !failsOnContent(check, observation)) return;
  const state = await executor.exportState(check.retrieval.scope);
  if (state) record.exports.set(check.retrieval, state);
}
