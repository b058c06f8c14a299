import { execFile } from "node:child_process";
import { promisify } from "node:util";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Rejects when git fails, and also where there is no git or no repository, as in some containers. */
export async function gitBytes(args: string[], cwd: string): Promise<Buffer> {
  const options = { cwd, timeout: 30_000, maxBuffer: MAX_OUTPUT_BYTES, encoding: "buffer" } as const;
  return (await promisify(execFile)("git", args, options)).stdout;
}

export const git = async (args: string[], cwd: string): Promise<string> => (await gitBytes(args, cwd)).toString();

export async function parentsOf(commit: string, cwd: string): Promise<string[]> {
  // `HEAD^1` fails in a shallow clone, but the commit object still names its parents.
  const [header = ""] = (await git(["cat-file", "commit", commit], cwd)).split("\n\n", 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
