import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as z from "zod";
import type { RunContext } from "./context.ts";
import type { Connect } from "./github.ts";

const commitSchema = z.object({ parents: z.array(z.object({ sha: z.string() })) });

/**
 * The commit that the code under test is based on, if there is one. On a pull request that is the first parent of the
 * test merge commit: the event's own base can lag behind it.
 */
export async function findBaseCommit(context: RunContext, cwd: string, connect: Connect): Promise<string | undefined> {
  const { pullRequest } = context;
  if (!pullRequest) return context.previousSha;
  const [base, head] = await parentsFromGit(context.sha, cwd)
    .catch(() => parentsFromApi(context, connect))
    .catch(() => []);
  return head === pullRequest.headSha ? base : pullRequest.baseSha;
}

async function parentsFromGit(sha: string, cwd: string): Promise<string[]> {
  // `HEAD^1` fails in a shallow clone, but the commit object still names its parents.
  const { stdout } = await promisify(execFile)("git", ["cat-file", "commit", sha], { cwd, timeout: 10_000 });
  const [header = ""] = stdout.split("\n\n", 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** For containers without git, where the checkout is a plain download. */
async function parentsFromApi({ owner, repo, sha }: RunContext, connect: Connect): Promise<string[]> {
  const { data } = await (await connect()).rest.git.getCommit({ owner, repo, commit_sha: sha });
  return commitSchema.parse(data).parents.map((parent) => parent.sha);
}
