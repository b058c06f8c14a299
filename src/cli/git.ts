import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Shell } from "./shell.ts";

/** What git prints, or nothing if there is no git, no repository or no such thing in it. */
export async function askGit(args: string[], { cwd, env }: Shell): Promise<string | undefined> {
  try {
    const { stdout } = await promisify(execFile)("git", args, { cwd, env, timeout: 10_000 });
    return stdout.trim();
  } catch {
    return undefined;
  }
}
