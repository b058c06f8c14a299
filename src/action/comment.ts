import * as z from "zod";
import { explainFailure, type Octokit, statusOf } from "./github.ts";
import type { Job } from "./job.ts";
import * as log from "./log.ts";
import type { Outcome } from "./outcome.ts";
import { digest, slug } from "./text.ts";

// GitHub counts 65,536 characters, and no character is shorter than a byte.
const MAX_COMMENT_BYTES = 65_536;

type Thread = { owner: string; repo: string; issue_number: number };

const pageSchema = z.array(z.object({ id: z.number(), body: z.string().nullish() }));

/** Posts the outcome on the pull request, or edits the comment that an earlier run under this name posted. */
export async function publishComment({ context, step, connect }: Job, outcome: Outcome): Promise<void> {
  if (!step.comment || !context.pullRequest) return;
  const thread = { owner: context.owner, repo: context.repo, issue_number: context.pullRequest.number };
  const marker = `<!-- memeval ${slug(step.name)} ${digest(step.name)} -->`;
  const body = `${marker}\n${outcome.markdown(MAX_COMMENT_BYTES - marker.length - 1)}`;
  try {
    await upsertComment(await connect(), thread, marker, body);
  } catch (error) {
    log.warn(`The comment was not posted: ${explainFailure(error, "pull-requests", context)}`);
  }
}

async function upsertComment(octokit: Octokit, thread: Thread, marker: string, body: string): Promise<void> {
  const id = await findComment(octokit, thread, marker);
  if (id !== undefined) {
    try {
      await octokit.rest.issues.updateComment({ owner: thread.owner, repo: thread.repo, comment_id: id, body });
      return;
    } catch (error) {
      // Someone deleted it in the meantime.
      if (statusOf(error) !== 404) throw error;
    }
  }
  await octokit.rest.issues.createComment({ ...thread, body });
}

async function findComment(octokit: Octokit, thread: Thread, marker: string): Promise<number | undefined> {
  for await (const page of octokit.paginate.iterator(octokit.rest.issues.listComments, { ...thread, per_page: 100 })) {
    // The author is no guide, since the token can be a person's. A reply that quotes us has the marker further in.
    const found = pageSchema.parse(page.data).find((comment) => comment.body?.startsWith(marker));
    if (found) return found.id;
  }
  return undefined;
}
