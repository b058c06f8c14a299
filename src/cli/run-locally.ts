import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { runGate } from "../gate/gate.ts";
import type { GateRequest } from "../gate/request.ts";
import type { Report } from "../report/schema.ts";
import type { Shell } from "./shell.ts";
import { createStatusLine } from "./status-line.ts";

/** Runs the gate with a progress line, and lets Ctrl-C stop it cleanly. */
export async function runLocally(
  request: Pick<GateRequest, "settings" | "findBaseline">,
  shell: Shell,
): Promise<Report[]> {
  const { cwd, env } = shell;
  const commit = await currentCommit(shell);
  const status = createStatusLine(shell);
  const signal = shell.catchInterrupts();
  signal.addEventListener("abort", () => status.print("Stopping and cleaning up. Interrupt again to quit at once."));
  try {
    const listeners = { onDownload: status.download, onProgress: status.progress, onAdapterOutput: status.print };
    return await runGate({ ...request, cwd, env, policy: "local", commit, signal, ...listeners });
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
