import { execFile } from "node:child_process";
import { promisify } from "node:util";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Rejects when git fails, and also where there is no git or no repository, as in some containers. */
export async function git(args: string[], cwd: string): Promise<string> {
  const { stdout } = await promisify(execFile)("git", args, { cwd, timeout: 30_000, maxBuffer: MAX_OUTPUT_BYTES });
  return stdout;
}

export async function parentsOf(commit: string, cwd: string): Promise<string[]> {
  // `HEAD^1` fails in a shallow clone, but the commit object still names its parents.
  const [header = ""] = (await git(["cat-file", "commit", commit], cwd)).split("\n\n", 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
