import type { getOctokit } from "@actions/github";
import * as z from "zod";
import { messageOf } from "../errors.ts";
import type { RunContext } from "./context.ts";

export type Octokit = ReturnType<typeof getOctokit>;
/** Gives the API client, loading it on first use. */
export type Connect = () => Promise<Octokit>;

const REQUEST_TIMEOUT_MS = 30_000;

export function connector(token: string | undefined): Connect {
  let client: Promise<Octokit> | undefined;
  return () => {
    client ??= createClient(token);
    return client;
  };
}

async function createClient(token: string | undefined): Promise<Octokit> {
  if (token === undefined) throw new Error("the github-token input is empty");
  const octokit = (await import("@actions/github")).getOctokit(token);
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return octokit;
}

export function statusOf(error: unknown): number | undefined {
  return z.object({ status: z.number() }).safeParse(error).data?.status;
}

/** Why a call that needs write access to `permission` failed, and what to do about it. */
export function explainFailure(error: unknown, permission: "pull-requests" | "checks", context: RunContext): string {
  if (error instanceof z.ZodError) return "GitHub's reply was not in the expected form.";
  const message = messageOf(error);
  const status = statusOf(error);
  // A rate limit is a 403 too.
  if (status !== 403 || /rate limit/i.test(message)) return status ? `${message} (HTTP ${status})` : message;
  const needed = `"${permission}: write"`;
  switch (context.pullRequest?.origin) {
    case "fork":
      return `a pull request from a fork gets a read-only token, without ${needed}. The result is in the job summary.`;
    case "dependabot":
      return `Dependabot's token is read-only by default. Add ${needed} to the workflow's permissions.`;
    default:
      return `GitHub answered "${message}". Add ${needed} to the workflow's permissions.`;
  }
}
