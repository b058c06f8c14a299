import * as z from "zod";
import type { Verdict } from "../report/schema.ts";
import { type PlacedAnnotation, printAnnotations } from "./annotations.ts";
import { explainFailure } from "./github.ts";
import type { Job } from "./job.ts";
import * as log from "./log.ts";
import type { Outcome } from "./outcome.ts";
import { fitBytes } from "./text.ts";

const MAX_TITLE_BYTES = 255;
const MAX_SUMMARY_BYTES = 65_535;
const MAX_MESSAGE_BYTES = 64_000;
const BATCH_SIZE = 50;
// Ten requests. The token is allowed 80 writes a minute, and the repository's other jobs need some.
const MAX_ANNOTATIONS = 500;

const CONCLUSIONS = {
  pass: "success",
  fail: "failure",
  error: "failure",
  skipped: "neutral",
} as const satisfies Record<Verdict, string>;

const createdSchema = z.object({ id: z.number() });

/** Creates the check run. Annotations that it could not take go out as workflow commands. */
export async function publishCheckRun({ context, step, connect }: Job, outcome: Outcome): Promise<void> {
  const repository = { owner: context.owner, repo: context.repo };
  const annotations = outcome.annotations.slice(0, MAX_ANNOTATIONS);
  const text = { title: fitBytes(outcome.title, MAX_TITLE_BYTES), summary: outcome.markdown(MAX_SUMMARY_BYTES) };
  const outputFrom = (start: number) => ({
    ...text,
    annotations: annotations.slice(start, start + BATCH_SIZE).map(toApi),
  });
  let sent = 0;
  try {
    const { checks } = (await connect()).rest;
    // Created complete: the workflow's token may not be allowed to change a status afterwards.
    const { data } = await checks.create({
      ...repository,
      name: fitBytes(step.name === "." ? "memeval" : `memeval (${step.name})`, MAX_TITLE_BYTES),
      head_sha: context.headSha,
      status: "completed",
      conclusion: CONCLUSIONS[outcome.verdict],
      details_url: context.runUrl,
      output: outputFrom(0),
    });
    for (sent = BATCH_SIZE; sent < annotations.length; sent += BATCH_SIZE) {
      await checks.update({ ...repository, check_run_id: createdSchema.parse(data).id, output: outputFrom(sent) });
    }
  } catch (error) {
    const what = sent === 0 ? "The check run was not created" : "The check run lacks some annotations";
    log.warn(`${what}: ${explainFailure(error, "checks", context)}`);
    printAnnotations(outcome.annotations.slice(sent));
    return;
  }
  if (outcome.annotations.length > MAX_ANNOTATIONS) {
    log.info(`The check run has the first ${MAX_ANNOTATIONS} of ${outcome.annotations.length} annotations.`);
  }
}

function toApi({ level, title, message, path, line }: PlacedAnnotation) {
  return {
    path,
    start_line: line,
    end_line: line,
    annotation_level: level,
    title: fitBytes(title, MAX_TITLE_BYTES),
    message: fitBytes(message, MAX_MESSAGE_BYTES),
  };
}
