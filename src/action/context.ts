import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import * as z from "zod";
import { messageOf } from "../errors.ts";

export type Env = Record<string, string | undefined>;

export interface PullRequest {
  number: number;
  headSha: string;
  /** As the event has it, which can be older than the base that was really merged. */
  baseSha: string;
  /** Who opened it decides what the token may do. */
  origin: "repository" | "fork" | "dependabot";
}

/** What the runner tells us about this run. */
export interface RunContext {
  owner: string;
  repo: string;
  /** On a pull request, the test merge commit. */
  sha: string;
  /** The commit that results are reported on: a pull request's head, else `sha`. */
  headSha: string;
  /** What a push moved the default branch from. */
  previousSha?: string;
  pullRequest?: PullRequest;
  defaultBranch?: string;
  onDefaultBranch: boolean;
  workspace: string;
  tempDir: string;
  runUrl?: string;
  /** Relative to the repository. */
  workflowFile?: string;
}

const runnerSchema = z.object({
  GITHUB_REPOSITORY: z.string().regex(/^[^/]+\/[^/]+$/),
  GITHUB_EVENT_NAME: z.string(),
  GITHUB_SHA: z.string(),
  GITHUB_WORKSPACE: z.string().min(1),
});

const side = z.object({ sha: z.string(), repo: z.object({ full_name: z.string().optional() }).nullish() });

const eventSchema = z.object({
  before: z.string().nullish(),
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
  pull_request: z.object({ number: z.int(), head: side, base: side }).nullish(),
});
type Event = z.infer<typeof eventSchema>;

// Other events, such as pull_request_target or the closing of a merged pull request, can carry the default branch's
// ref while they run other code.
const BRANCH_EVENTS = ["push", "workflow_dispatch", "repository_dispatch"];

export function readContext(env: Env): RunContext {
  const runner = parse(runnerSchema, env, "The runner's environment");
  const { GITHUB_REPOSITORY: repository, GITHUB_EVENT_NAME: eventName, GITHUB_SHA: sha } = runner;
  const [owner = "", repo = ""] = repository.split("/");
  const event = readEvent(env.GITHUB_EVENT_PATH);
  const pullRequest = eventName === "pull_request" ? pullRequestOf(event, env) : undefined;
  // A schedule only ever runs on the default branch, and its payload need not name the repository.
  const scheduled = eventName === "schedule";
  const defaultBranch = event.repository?.default_branch ?? (scheduled ? env.GITHUB_REF_NAME : undefined);
  const onDefaultBranch =
    scheduled || (BRANCH_EVENTS.includes(eventName) && env.GITHUB_REF === `refs/heads/${defaultBranch}`);
  const { GITHUB_SERVER_URL: server, GITHUB_RUN_ID: runId } = env;
  return {
    owner,
    repo,
    sha,
    headSha: pullRequest?.headSha ?? sha,
    // A branch's first push comes from the all-zero commit.
    previousSha: onDefaultBranch && event.before && !/^0+$/.test(event.before) ? event.before : undefined,
    pullRequest,
    defaultBranch,
    onDefaultBranch,
    workspace: resolve(runner.GITHUB_WORKSPACE),
    tempDir: env.RUNNER_TEMP || tmpdir(),
    runUrl: server && runId ? `${server}/${repository}/actions/runs/${runId}` : undefined,
    workflowFile: env.GITHUB_WORKFLOW_REF?.match(/^[^/]+\/[^/]+\/(.+?\.ya?ml)@/)?.[1],
  };
}

function pullRequestOf({ pull_request: pull }: Event, env: Env): PullRequest | undefined {
  if (!pull) return undefined;
  const { head, base } = pull;
  // The head's repository is null once a fork has been deleted.
  const fork = head.repo === null || (head.repo?.full_name ?? env.GITHUB_REPOSITORY) !== env.GITHUB_REPOSITORY;
  const origin = fork ? "fork" : env.GITHUB_ACTOR === "dependabot[bot]" ? "dependabot" : "repository";
  return { number: pull.number, headSha: head.sha, baseSha: base.sha, origin };
}

function readEvent(path: string | undefined): Event {
  if (!path) return {};
  let payload: unknown;
  try {
    payload = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`The event payload could not be read: ${messageOf(error)}`);
  }
  return parse(eventSchema, payload, "The event payload");
}

function parse<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new Error(`${what} is not what GitHub Actions provides (${issues.join("; ")}).`);
}
