import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { keptAnnotations, parseCommands, parseOutputs } from "./commands.ts";

const SUMMARY_LIMIT = 1024 * 1024;
// Optimising the HTTP parser, which is WebAssembly, and code that runs once costs a short run more than it saves.
const NODE_FLAGS = ["--liftoff-only", "--no-opt"];

/** A runner passes every declared input, an unset one as an empty string. */
function inputVariables(manifest, inputs, token) {
  const unknown = Object.keys(inputs).filter((name) => !(name in manifest.inputs));
  if (unknown.length > 0) throw new Error(`action.yml declares no input named ${unknown.join(", ")}`);
  return Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, declared]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? declared.default ?? "").replace(/\$\{\{\s*github\.token\s*\}\}/, token),
    ]),
  );
}

function eventVariables(github, event) {
  return {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTOR: event.payload.sender?.login,
    GITHUB_API_URL: github.url,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_JOB: "memory",
    GITHUB_REF: event.ref,
    GITHUB_REF_NAME: event.ref.replace(/^refs\/\w+\//, ""),
    GITHUB_REPOSITORY: github.repository,
    GITHUB_REPOSITORY_OWNER: github.repository.split("/")[0],
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_RUN_ID: String(github.nextId()),
    GITHUB_RUN_NUMBER: "1",
    // Only used in links. The cache client takes a *.localhost server for github.com, and any other for GHES.
    GITHUB_SERVER_URL: "http://github.localhost",
    GITHUB_SHA: event.sha,
    GITHUB_WORKFLOW: "Memory",
    GITHUB_WORKFLOW_REF: `${github.repository}/.github/workflows/memory.yml@${event.ref}`,
    GITHUB_BASE_REF: "",
    GITHUB_HEAD_REF: "",
    ...event.env,
  };
}

function cacheVariables(github, event, { cache = "v2", cacheWritable = true }) {
  if (cache === "none") return {};
  const ACTIONS_RUNTIME_TOKEN = github.cache.issueToken({ refs: event.cacheRefs, writable: cacheWritable });
  if (cache === "v1") return { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_URL: `${github.url}/` };
  return { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL: `${github.url}/`, ACTIONS_CACHE_SERVICE_V2: "true" };
}

/** The folders and files of one job. They are new for every run, as on a hosted runner. */
function prepareJob(scratch, event) {
  const job = mkdtempSync(join(scratch, "job-"));
  const folders = { HOME: job, GITHUB_WORKSPACE: join(job, "workspace"), RUNNER_TEMP: join(job, "temp") };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  const names = ["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "GITHUB_ENV", "GITHUB_STATE", "GITHUB_EVENT_PATH"];
  const files = Object.fromEntries(names.map((name) => [name, join(folders.RUNNER_TEMP, name.toLowerCase())]));
  for (const path of Object.values(files)) writeFileSync(path, "");
  writeFileSync(files.GITHUB_EVENT_PATH, JSON.stringify(event.payload));
  return { ...folders, ...files };
}

function runNode(script, env) {
  const child = spawn(process.execPath, [...NODE_FLAGS, script], {
    cwd: env.GITHUB_WORKSPACE,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, log: `${output.stdout}\n${output.stderr}` }));
  });
}

/** Runs the action as one step of a job that has checked out the event's commit. */
export async function runStep({ github, repository, packageDir, scratch }, event, options) {
  const manifest = parse(readFileSync(join(packageDir, "action.yml"), "utf8"));
  const job = prepareJob(scratch, event);
  const workspace = job.GITHUB_WORKSPACE;
  if (options.checkout !== false) repository.checkOut(options.checkout ?? event.sha, workspace);
  await options.beforeStep?.(workspace);
  const token = github.issueToken({ permissions: options.permissions, user: options.user });
  const firstRequest = github.requests.length;

  const { code, log } = await runNode(join(packageDir, manifest.runs.main), {
    PATH: process.env.PATH,
    ...job,
    ...eventVariables(github, event),
    ...(options.ghes && { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: `${github.url}/api/v3` }),
    ...cacheVariables(github, event, options),
    ...inputVariables(manifest, options.inputs ?? {}, token),
    ...options.env,
  });

  const commands = parseCommands(log);
  const summary = readFileSync(job.GITHUB_STEP_SUMMARY, "utf8");
  return {
    code,
    log,
    commands,
    annotations: keptAnnotations(commands),
    outputs: parseOutputs(readFileSync(job.GITHUB_OUTPUT, "utf8")),
    // A runner drops an oversized summary whole.
    summary: Buffer.byteLength(summary) > SUMMARY_LIMIT ? "" : summary,
    requests: github.requests.slice(firstRequest),
    event,
    token,
    workspace,
  };
}
