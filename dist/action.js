import {
  displayPath,
  findReportFiles,
  mergeReports,
  renderConsole,
  renderMarkdown,
  replaceFile
} from "./chunk-report-console.js";
import {
  CATALOG,
  cachedPathOf,
  formatSize,
  isIntact
} from "./chunk-datasets-download.js";
import {
  dimensionRows,
  exitCodeOf,
  headline,
  howToSettle,
  noticesOf,
  overallVerdict
} from "./chunk-report-notices.js";
import {
  DEFAULTS,
  DEFAULT_MAX_DROP,
  SETTING_NAMES,
  SETTING_SCHEMAS,
  datasetSelection,
  describeAdapter,
  foreignAdapter,
  isJudged,
  loadSettings,
  loadSuite,
  parseReport,
  parseYaml,
  runGate,
  serializeReport,
  settingsFilesIn,
  textOf,
  usesDataset,
  withoutEvidence
} from "./chunk-run-executor.js";
import "./chunk-secrets.js";
import "./chunk-plan-identity.js";
import {
  cacheFolder
} from "./chunk-cache-folder.js";
import {
  abridged,
  erroredScenarios,
  explain,
  findingsOf,
  locationOf,
  markdownCode,
  markdownText,
  plainStyle,
  plainText,
  subjectOf,
  tagOf
} from "./chunk-report-schema.js";
import {
  formatDelta,
  formatLimit,
  formatScore,
  isChange,
  plural
} from "./chunk-report-numbers.js";
import "./chunk-adapters-compose-layers.js";
import "./chunk-package.js";
import "./chunk-adapters-local.js";
import {
  isMapping
} from "./chunk-input-values.js";
import {
  byDimension
} from "./chunk-dimensions.js";
import "./chunk-package-root.js";
import {
  shorten
} from "./chunk-text.js";
import "./chunk-adapters-describe.js";
import "./chunk-adapters-backend.js";
import {
  InputError,
  formatProblem,
  messageOf
} from "./chunk-input-suggest.js";
import "./chunk-runtime-3.js";

// src/action/run.ts
import { appendFile } from "node:fs/promises";
import { setOutput as setOutput2 } from "./vendor-actions-core.js";

// src/action/annotations.ts
import { statSync as statSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";
import * as core2 from "./vendor-actions-core.js";

// src/action/inputs.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { getInput } from "./vendor-actions-core.js";
import { parseDocument } from "./vendor-yaml.js";
function input(name) {
  return getInput(name) || void 0;
}
function readStep(workspace) {
  const cwd = resolve(workspace, input("working-directory") ?? ".");
  const directory = relativePath(workspace, cwd) || ".";
  const config = input("config") ?? settingsFilesIn(cwd)[0];
  const inFile = config === void 0 ? () => void 0 : peekAtFile(resolve(cwd, config));
  return {
    cwd,
    directory,
    repositoryRoot: findRepositoryRoot(workspace, directory),
    name: SETTING_SCHEMAS.name.safeParse(input("name") ?? inFile("name")).data ?? directory,
    mode: SETTING_SCHEMAS.mode.safeParse(input("mode") ?? inFile("mode")).data ?? "all",
    comment: SETTING_SCHEMAS.comment.safeParse(input("comment") ?? inFile("comment")).data ?? true,
    token: input("github-token")
  };
}
async function readSettings({ cwd, directory }) {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`Input working-directory: "${directory}" is not a folder. Is the repository checked out?`);
  }
  const settings = await loadSettings({
    cwd,
    config: input("config"),
    overrides: Object.fromEntries(SETTING_NAMES.map((name) => [name, input(name)])),
    describe: (name) => `Input ${name}`
  });
  if (settings.shard && settings.mode !== "evaluate") {
    throw new InputError(
      "A shard is only part of the suite, so it needs mode: evaluate. Merge the shards in a later job with mode: publish."
    );
  }
  return settings;
}
function relativePath(from, to) {
  return relative(from, to).replaceAll(sep, "/");
}
function pathInRepository({ cwd, repositoryRoot }, path) {
  const inside = relativePath(repositoryRoot, resolve(cwd, path));
  return inside.split("/")[0] === ".." || isAbsolute(inside) ? void 0 : inside;
}
function peekAtFile(path) {
  let source = "";
  try {
    const bytes = readFileSync(path);
    source = bytes.toString();
    source = textOf(bytes, path);
    const settings = parseYaml(source, path)[0]?.value;
    return (key) => isMapping(settings) ? settings[key] : void 0;
  } catch {
    return peekPastMistakes(source);
  }
}
function peekPastMistakes(source) {
  try {
    const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false });
    return (key) => document.get(key);
  } catch {
    return () => void 0;
  }
}
function findRepositoryRoot(workspace, directory) {
  let folder = workspace;
  for (const part of [".", ...directory.split("/")]) {
    folder = join(folder, part);
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return workspace;
}

// src/action/log.ts
import * as core from "./vendor-actions-core.js";
function safeLines(text) {
  return text.split(/\r\n|\r|\n/).map(plainText).join("\n");
}
function info2(text) {
  core.info(safeLines(text));
}
function warn(text) {
  core.warning(safeLines(text), { title: "memeval" });
}
function fail(text) {
  core.error(safeLines(text), { title: "memeval" });
}
function stack(error3) {
  if (error3 instanceof Error && error3.stack) info2(error3.stack);
}

// src/action/annotations.ts
var LEVELS = ["failure", "warning", "notice"];
function place({ file, line, ...text }, job, adapterUse) {
  const path = repositoryPath(file, job);
  if (path !== void 0) return { ...text, path, line: line || 1 };
  return { ...text, path: repositoryPath(adapterUse, job) ?? job.context.workflowFile ?? ".github", line: 1 };
}
function repositoryPath(file, { step }) {
  if (file === void 0) return void 0;
  return isFile(resolve2(step.cwd, file)) ? pathInRepository(step, file) : void 0;
}
function isFile(path) {
  try {
    return statSync2(path).isFile();
  } catch {
    return false;
  }
}
function gravestFirst(annotations) {
  return LEVELS.flatMap((level) => annotations.filter((annotation) => annotation.level === level));
}
var COMMANDS_PER_LEVEL = 9;
function printAnnotations(annotations) {
  const commands = { failure: core2.error, warning: core2.warning, notice: core2.notice };
  for (const level of LEVELS) {
    const all = annotations.filter((annotation) => annotation.level === level);
    for (const { title, message, path, line } of all.slice(0, COMMANDS_PER_LEVEL)) {
      commands[level](safeLines(message), { title: plainText(title), file: path, startLine: line });
    }
    if (all.length > COMMANDS_PER_LEVEL) {
      info2(`${all.length - COMMANDS_PER_LEVEL} more ${level} annotations did not fit. See the job summary.`);
    }
  }
}

// src/action/check-run.ts
import { randomUUID } from "node:crypto";
import * as z3 from "./vendor-zod.js";

// src/action/github.ts
import * as z2 from "./vendor-zod.js";

// src/action/api-errors.ts
import * as z from "./vendor-zod.js";
var failureSchema = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional()
});
var UNSTATED_LIMIT_MS = 6e4;
function statusOf(error3) {
  return failureSchema.safeParse(error3).data?.status;
}
function headerOf(error3, name) {
  return failureSchema.safeParse(error3).data?.response?.headers[name]?.toString();
}
var isExhausted = (error3) => headerOf(error3, "x-ratelimit-remaining") === "0";
function isRateLimit(error3) {
  const status = statusOf(error3);
  if (status !== 403) return status === 429;
  return headerOf(error3, "retry-after") !== void 0 || isExhausted(error3) || /rate limit|abuse/i.test(messageOf(error3));
}
function isForbidden(error3) {
  return statusOf(error3) === 403 && !isRateLimit(error3);
}
function isOutage(error3) {
  const timedOut = error3 instanceof Error && ["AbortError", "TimeoutError"].includes(error3.name);
  return timedOut || (statusOf(error3) ?? 0) >= 500;
}
function requestedWaitMs(error3) {
  const after = headerOf(error3, "retry-after") ?? "";
  if (/^\d+$/.test(after)) return Number(after) * 1e3;
  const until = isExhausted(error3) ? Number(headerOf(error3, "x-ratelimit-reset")) * 1e3 : Date.parse(after);
  if (!Number.isNaN(until)) return Math.max(0, until - Date.now());
  return isRateLimit(error3) ? UNSTATED_LIMIT_MS : void 0;
}

// src/action/github.ts
var REQUEST_TIMEOUT_MS = 2e4;
function connector(token, retries) {
  let client;
  return () => {
    client ??= createClient(token, retries);
    return client;
  };
}
async function createClient(token, retries) {
  if (token === void 0) throw new Error("the github-token input is empty");
  const octokit = (await import("./vendor-actions-github.js")).getOctokit(token);
  octokit.hook.wrap("request", (request, options) => {
    const send = async () => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
      return await request(options);
    };
    return retries.repeat(send, (error3) => isRateLimit(error3) || options.method === "GET" && isOutage(error3));
  });
  return octokit;
}
function describeFailure(error3) {
  if (error3 instanceof z2.ZodError) return "GitHub's reply was not in the expected form";
  const status = statusOf(error3);
  const message = shorten(messageOf(error3), 300);
  return status ? `${message} (HTTP ${status})` : message;
}
function explainFailure(error3, permission, context) {
  if (!isForbidden(error3)) return describeFailure(error3);
  const needed = `"${permission}: write"`;
  switch (context.upstreamRun ? void 0 : context.pullRequest?.origin) {
    case "fork":
      return `a pull request from a fork gets a read-only token, without ${needed}. The result is in the job summary.`;
    case "dependabot":
      return `Dependabot's token is read-only by default. Add ${needed} to the workflow's permissions.`;
    default:
      return `GitHub answered "${messageOf(error3)}". Add ${needed} to the workflow's permissions.`;
  }
}

// src/action/text.ts
import { createHash } from "node:crypto";
function slug(text) {
  const words = text.match(/\w+/g) ?? [];
  return words.join("-").slice(0, 60) || "_";
}
function digest(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}
function fitBytes(text, maxBytes) {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength("\u2026")));
  return `${text.slice(0, read)}\u2026`;
}

// src/action/check-run.ts
var MAX_TITLE_BYTES = 255;
var MAX_SUMMARY_BYTES = 65535;
var MAX_MESSAGE_BYTES = 64e3;
var BATCH_SIZE = 50;
var MAX_ANNOTATIONS = 500;
var CONCLUSIONS = {
  pass: "success",
  fail: "failure",
  error: "failure",
  skipped: "neutral"
};
var checkRunSchema = z3.object({ id: z3.number(), external_id: z3.string().nullish() });
var listSchema = z3.object({ check_runs: z3.array(checkRunSchema) });
var countSchema = z3.object({ output: z3.object({ annotations_count: z3.number() }) });
async function publishCheckRun(job, outcome) {
  const annotations = outcome.annotations.slice(0, MAX_ANNOTATIONS);
  const text = { title: fitBytes(outcome.title, MAX_TITLE_BYTES), summary: outcome.markdown(MAX_SUMMARY_BYTES) };
  const outputFrom = (start) => ({
    ...text,
    annotations: annotations.slice(start, start + BATCH_SIZE).map(toApi)
  });
  let sent = 0;
  try {
    const id = await create(job, outcome.verdict, outputFrom(0));
    for (sent = BATCH_SIZE; sent < annotations.length; sent += BATCH_SIZE)
      await append(job, id, outputFrom(sent), sent);
  } catch (error3) {
    const what = sent === 0 ? "The check run was not created" : "The check run lacks some annotations";
    warn(`${what}: ${explainFailure(error3, "checks", job.context)}`);
    printAnnotations(outcome.annotations.slice(sent));
    return;
  }
  if (outcome.annotations.length > MAX_ANNOTATIONS) {
    info2(`The check run has the first ${MAX_ANNOTATIONS} of ${outcome.annotations.length} annotations.`);
  }
}
async function create({ context, step, connect, retries }, verdict, output) {
  const { owner, repo, headSha } = context;
  const { checks } = (await connect()).rest;
  const name = fitBytes(step.name === "." ? "memeval" : `memeval (${step.name})`, MAX_TITLE_BYTES);
  const externalId = randomUUID();
  const write = async () => {
    const { data } = await checks.create({
      owner,
      repo,
      name,
      head_sha: headSha,
      external_id: externalId,
      status: "completed",
      conclusion: CONCLUSIONS[verdict],
      details_url: context.runUrl,
      output
    });
    return checkRunSchema.parse(data).id;
  };
  return await retries.writeOnce(write, async () => {
    const { data } = await checks.listForRef({
      owner,
      repo,
      ref: headSha,
      check_name: name,
      filter: "all",
      per_page: 100
    });
    return listSchema.parse(data).check_runs.find((run) => run.external_id === externalId)?.id;
  });
}
async function append({ context, connect, retries }, id, output, before) {
  const { checks } = (await connect()).rest;
  const run = { owner: context.owner, repo: context.repo, check_run_id: id };
  await retries.writeOnce(
    () => checks.update({ ...run, output }),
    async () => {
      const { data } = await checks.get(run);
      return countSchema.parse(data).output.annotations_count > before ? data : void 0;
    }
  );
}
function toApi({ level, title, message, path, line }) {
  return {
    path,
    start_line: line,
    end_line: line,
    annotation_level: level,
    title: fitBytes(title, MAX_TITLE_BYTES),
    message: fitBytes(message, MAX_MESSAGE_BYTES)
  };
}

// src/action/comment.ts
import * as z5 from "./vendor-zod.js";

// src/action/pull-request.ts
import * as z4 from "./vendor-zod.js";
var pullSchema = z4.object({ head: z4.object({ sha: z4.string() }), labels: z4.array(z4.object({ name: z4.string() })) });
async function fetchPullRequest({ context: { owner, repo }, connect }, number4) {
  const { data } = await (await connect()).rest.pulls.get({ owner, repo, pull_number: number4 });
  return pullSchema.parse(data);
}
async function currentHead(job, number4) {
  return (await fetchPullRequest(job, number4).catch(() => void 0))?.head.sha;
}
async function findAcceptLabel(job, label) {
  const { labelled } = job.context;
  if (!labelled) return void 0;
  let { labels } = labelled;
  try {
    labels = (await fetchPullRequest(job, labelled.number)).labels.map(({ name }) => name);
  } catch (error3) {
    const advice = isForbidden(error3) ? ' The token needs "pull-requests: read".' : "";
    warn(
      `The pull request's labels could not be read: ${describeFailure(error3)}. Only those in the event count, so adding or removing ${label} has no effect on a re-run.${advice}`
    );
  }
  return labels.find((name) => name.toLowerCase() === label.toLowerCase());
}

// src/action/comment.ts
var MAX_COMMENT_BYTES = 65536;
var MAX_CANDIDATES = 3;
var commentSchema = z5.object({
  id: z5.number(),
  body: z5.string().nullish(),
  user: z5.object({ type: z5.string().optional() }).nullish()
});
async function publishComment(job, outcome) {
  const { context, step } = job;
  if (!step.comment || !context.pullRequest) return;
  const marker = `<!-- memeval ${slug(step.name)} ${digest(step.name)} -->`;
  const thread = { job, number: context.pullRequest.number, marker };
  const header = `${marker}
<!-- commit ${context.headSha} run ${context.runId ?? 0} -->
`;
  const body = header + outcome.markdown(MAX_COMMENT_BYTES - Buffer.byteLength(header));
  try {
    const candidates = await findCandidates(thread);
    const head = await currentHead(job, thread.number);
    if (head === void 0 ? isFromLaterRun(candidates[0], context) : head !== context.headSha) {
      info2("The pull request has a newer commit, so this run leaves the comment alone.");
      return;
    }
    for (const { id } of candidates.slice(0, MAX_CANDIDATES)) if (await edit(job, id, body)) return;
    await create2(thread, body);
  } catch (error3) {
    warn(`The comment was not posted: ${explainFailure(error3, "pull-requests", context)}`);
  }
}
async function findCandidates({ job: { context, connect }, number: number4, marker }) {
  const octokit = await connect();
  const query = { owner: context.owner, repo: context.repo, issue_number: number4, per_page: 100 };
  const comments = z5.array(commentSchema).parse(await octokit.paginate(octokit.rest.issues.listComments, query));
  const byBot = (comment) => Number(comment.user?.type === "Bot");
  return comments.filter(({ body }) => body?.startsWith(marker)).sort((a, b) => byBot(b) - byBot(a) || b.id - a.id);
}
function isFromLaterRun(comment, { headSha, runId }) {
  const [, commit, run] = comment?.body?.match(/^.*\n<!-- commit (\w+) run (\d+) -->/) ?? [];
  return runId !== void 0 && commit !== headSha && Number(run) > runId;
}
async function edit({ context: { owner, repo }, connect, retries }, id, body) {
  const { issues } = (await connect()).rest;
  try {
    await retries.repeat(() => issues.updateComment({ owner, repo, comment_id: id, body }), isOutage);
    return true;
  } catch (error3) {
    if (statusOf(error3) === 404 || isForbidden(error3)) return false;
    throw error3;
  }
}
async function create2(thread, body) {
  const { context, connect, retries } = thread.job;
  const { issues } = (await connect()).rest;
  await retries.writeOnce(
    () => issues.createComment({ owner: context.owner, repo: context.repo, issue_number: thread.number, body }),
    // GitHub may trim a body.
    async () => (await findCandidates(thread)).find((comment) => comment.body?.trim() === body.trim())
  );
}

// src/action/base-commit.ts
import * as z6 from "./vendor-zod.js";

// src/action/git.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
async function gitBytes(args, cwd) {
  const options = { cwd, timeout: 3e4, maxBuffer: MAX_OUTPUT_BYTES, encoding: "buffer" };
  return (await promisify(execFile)("git", args, options)).stdout;
}
var git = async (args, cwd) => (await gitBytes(args, cwd)).toString();
async function parentsOf(commit, cwd) {
  const [header = ""] = (await git(["cat-file", "commit", commit], cwd)).split("\n\n", 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

// src/action/base-commit.ts
var commitSchema = z6.object({ parents: z6.array(z6.object({ sha: z6.string() })) });
async function findBaseCommit(context, cwd, connect) {
  const { pullRequest } = context;
  if (!pullRequest) return context.previousSha;
  if (context.upstreamRun) return pullRequest.baseSha;
  const [base, head] = await parentsOf(context.sha, cwd).catch(() => parentsFromApi(context, connect)).catch(() => []);
  return head === pullRequest.headSha ? base : pullRequest.baseSha;
}
async function parentsFromApi({ owner, repo, sha }, connect) {
  const { data } = await (await connect()).rest.git.getCommit({ owner, repo, commit_sha: sha });
  return commitSchema.parse(data).parents.map((parent) => parent.sha);
}

// src/action/cache.ts
import { execFile as execFile2 } from "node:child_process";
import { randomUUID as randomUUID2 } from "node:crypto";
import { lstat, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join as join2 } from "node:path";
import pLimit from "./vendor-p-limit.js";
function openFileCache(workspace, name) {
  const file = join2(workspace, name);
  const inTurn = pLimit(1);
  const withFile = (use) => inTurn(() => borrowPath(file, use));
  return {
    restore: (prefixes, take) => withFile(async () => {
      const cache = await loadClient();
      const key = await cache.restoreCache([name], prefixes[0], prefixes);
      return key === void 0 ? void 0 : await take(file, key);
    }),
    save: (key, put) => withFile(async () => {
      const cache = await loadClient();
      await put(file);
      const id = await cache.saveCache([name], key);
      if (id === -1) throw new Error("the cache is read-only, full or unavailable");
      const found = await cache.restoreCache([name], key, [], { lookupOnly: true });
      if (found === void 0) throw new Error("the cache does not list it after the upload");
    })
  };
}
function openCache(workspace, name) {
  const files = openFileCache(workspace, name);
  return {
    restore: (prefixes) => files.restore(prefixes, async (path, key) => ({ key, text: await readFile(path, "utf8") })),
    save: (key, text) => files.save(key, (path) => writeFile(path, text))
  };
}
function compressor() {
  return new Promise((resolve6) => {
    execFile2("zstd", ["--version"], { timeout: 1e4 }, (error3) => resolve6(error3 ? "gzip" : "zstd"));
  });
}
async function loadClient() {
  const cache = await import("./vendor-actions-cache.js");
  if (!cache.isFeatureAvailable()) throw new Error("this runner has no cache service");
  return cache;
}
async function borrowPath(path, use) {
  const occupied = await lstat(path).catch(() => void 0);
  const aside = `${path}.${randomUUID2()}`;
  if (occupied) await rename(path, aside);
  try {
    return await use();
  } finally {
    await rm(path, { recursive: true, force: true });
    if (occupied) await rename(aside, path);
  }
}

// src/action/cache-key.ts
import { posix } from "node:path";
function selectionOf(settings) {
  const { scenarios, filter } = settings;
  return { scenarios, filter, dataset: usesDataset(settings) ? datasetSelection(settings) : void 0 };
}
function datasetIdentity(dataset) {
  if (dataset === void 0) return [];
  const { name, source, limit, random, seed, captions } = dataset;
  return [name, source && posix.normalize(source), limit, random && seed, dataset["top-k"], captions];
}
function keyPrefix({ name, adapter, scenarios, filter, dataset }, commit) {
  const selection = scenarios && [...new Set(scenarios)].sort();
  const identity = digest([name, adapter.name, adapter.variant, selection, filter, ...datasetIdentity(dataset)]);
  const parts = ["memeval", slug(name), slug(adapter.name), identity, ...commit ? [commit] : []];
  return `${parts.join(".")}.`;
}
function saveKey(series, commit, runId) {
  return keyPrefix(series, commit) + slug(runId);
}
function judgementsPrefix(name, settings) {
  const { scenarios, filter, dataset } = selectionOf(settings);
  const adapters = settings.adapters.map(({ name: name2, use }) => name2 ?? use);
  const models = [settings["judge-model"], settings["answer-model"]];
  const identity = digest([name, adapters, scenarios, filter, datasetIdentity(dataset), settings.shard, models]);
  return `memeval-judge.${slug(name)}.${identity}.`;
}

// src/action/cache-scope.ts
import * as z7 from "./vendor-zod.js";
var listSchema2 = z7.object({ actions_caches: z7.array(z7.object({ key: z7.string(), ref: z7.string() })) });
async function restoreTrusted(job, cache, prefixes) {
  const entry = await cache.restore(prefixes);
  if (!entry) return {};
  let distrusted;
  try {
    distrusted = await nearerRefOf(job, entry.key);
  } catch (error3) {
    if (isForbidden(error3))
      info2('Add "actions: read" to have it checked that the default branch saved the baseline.');
    else warn(`It could not be checked that the default branch saved the baseline: ${describeFailure(error3)}`);
  }
  if (distrusted === void 0) return { entry };
  return { distrusted, entry: await recover(job, cache, prefixes).catch(() => void 0) };
}
async function recover(job, cache, prefixes) {
  for (const prefix of prefixes) {
    const [key] = await listKeys(job, prefix, `refs/heads/${job.context.defaultBranch}`);
    if (key === void 0) continue;
    const entry = await cache.restore([key]);
    return entry?.key === key && await nearerRefOf(job, key) === void 0 ? entry : void 0;
  }
  return void 0;
}
async function nearerRefOf(job, key) {
  for (const ref of job.context.nearerCacheRefs) {
    if ((await listKeys(job, key, ref)).length > 0) return ref;
  }
  return void 0;
}
async function listKeys({ context: { owner, repo }, connect }, prefix, ref) {
  const { actions } = (await connect()).rest;
  const { data } = await actions.getActionsCacheList({
    owner,
    repo,
    key: prefix,
    ref,
    sort: "created_at",
    direction: "desc"
  });
  const entries = listSchema2.parse(data).actions_caches;
  return entries.filter((entry) => entry.ref === ref && entry.key.startsWith(prefix)).map(({ key }) => key);
}

// src/action/cached-baseline.ts
var MISS_CAUSES = "Likely causes: the default branch has not run yet, or not in the last 7 days; the name, the adapter or the selection of scenarios or questions differs from that run's; only one of the two runners has zstd; the cache service is down.";
function cachedBaselines(job, settings, base) {
  const { context, step } = job;
  const cache = openCache(context.workspace, ".memeval-baseline.json");
  const seriesOf = (adapter) => ({ name: step.name, adapter, ...selectionOf(settings) });
  async function read(adapter) {
    const series = seriesOf(adapter);
    let restored;
    try {
      restored = await restoreTrusted(job, cache, [keyPrefix(series, base), ...base ? [keyPrefix(series)] : []]);
    } catch (error3) {
      const missing = `The baseline could not be restored: ${messageOf(error3)}.`;
      warn(missing);
      return { missing };
    }
    const { entry, distrusted } = restored;
    if (distrusted !== void 0) {
      const note = `A cached baseline saved by ${distrusted}, not by the default branch, was ignored.`;
      warn(`${note} Delete it under Actions > Caches.`);
      return entry ? { text: entry.text, note } : { missing: note };
    }
    if (entry) return { text: entry.text };
    info2(
      `The cache gave no ${await compressor()} entry whose key starts with ${keyPrefix(series)}
${MISS_CAUSES}`
    );
    return { missing: "No baseline was found in the cache for this adapter and these scenarios." };
  }
  async function save(reports) {
    for (const report of reports.filter(({ verdict }) => verdict === "pass" || verdict === "fail")) {
      const key = saveKey(seriesOf(report.adapter), context.sha, report.run.id);
      try {
        await cache.save(key, serializeReport(withoutEvidence(report)));
        info2(`Saved the baseline for ${report.adapter.name} as ${key}`);
      } catch (error3) {
        warn(`The baseline for ${report.adapter.name} was not saved: ${messageOf(error3)}.`);
      }
    }
  }
  return { origin: { source: "cache", branch: context.defaultBranch }, label: "The cached baseline", read, save };
}

// src/action/fallback-baseline.ts
import * as z8 from "./vendor-zod.js";
function fallbackBaseline(job, path, base) {
  const { context, step } = job;
  const label = `The fallback baseline ${path}`;
  const commit = base ?? (context.onDefaultBranch ? context.sha : void 0);
  async function read() {
    const inside = pathInRepository(step, path);
    if (inside === void 0) return { missing: `${label} is outside the repository.` };
    try {
      return { text: await fromGit(job, commit, inside) ?? await fromApi(job, commit, inside) };
    } catch (error3) {
      const where = commit === void 0 ? "the default branch" : `the base commit ${commit.slice(0, 7)}`;
      if (statusOf(error3) === 404) return { missing: `${label} is not in ${where}.` };
      return { missing: `${label} could not be read from ${where}: ${describeFailure(error3)}.` };
    }
  }
  let result;
  return { origin: { source: "fallback" }, label, read: () => result ??= read() };
}
async function fromGit({ step }, commit, path) {
  if (commit === void 0) return void 0;
  return await gitBytes(["cat-file", "blob", `${commit}:${path}`], step.repositoryRoot).catch(() => void 0);
}
var rawSchema = z8.union([
  z8.string(),
  z8.instanceof(ArrayBuffer).transform((bytes) => Buffer.from(bytes)),
  z8.json().transform((value) => JSON.stringify(value))
]);
async function fromApi({ context: { owner, repo }, connect }, ref, path) {
  const mediaType = { format: "raw" };
  const { data } = await (await connect()).rest.repos.getContent({ owner, repo, path, ref, mediaType });
  return rawSchema.parse(data);
}

// src/action/file-baseline.ts
import { readFile as readFile2 } from "node:fs/promises";
import { resolve as resolve3 } from "node:path";
import * as z9 from "./vendor-zod.js";
function fileBaseline(job, path) {
  const label = `The baseline ${path}`;
  const note = `${label} comes from this change's own files, so the change can edit it. fallback-baseline reads a report from the base commit instead.`;
  return {
    origin: { source: "file" },
    label,
    async read() {
      try {
        const text = await readFile2(resolve3(job.step.cwd, path));
        return await isPartOfChange(job, path) ? { text, note } : { text };
      } catch (error3) {
        return { missing: `${label} could not be read: ${messageOf(error3)}.` };
      }
    }
  };
}
var notTracked = z9.object({ code: z9.literal(1) });
async function isPartOfChange({ context, step }, path) {
  const inside = pathInRepository(step, path);
  if (inside === void 0 || !["pull_request", "merge_group"].includes(context.event)) return false;
  return await git(["--literal-pathspecs", "ls-files", "--error-unmatch", "--", inside], step.repositoryRoot).then(
    () => true,
    (error3) => !notTracked.safeParse(error3).success
  );
}

// src/action/baselines.ts
async function openBaselines(job, settings) {
  const { baseline = "cache", "fallback-baseline": fallback } = settings;
  const notes = /* @__PURE__ */ new Set();
  if (baseline === "none")
    return { notes, find: async () => ({ missing: "Baselines are off while the baseline setting is none." }) };
  const base = await findBaseCommit(job.context, job.step.cwd, job.connect);
  const cached = baseline === "cache" ? cachedBaselines(job, settings, base) : void 0;
  const sources = [cached ?? fileBaseline(job, baseline), ...fallback ? [fallbackBaseline(job, fallback, base)] : []];
  async function find(adapter) {
    const reasons = [];
    for (const source of sources) {
      const read = await source.read(adapter);
      const found = "text" in read ? usableReport(read.text, source, adapter) : read;
      if ("missing" in found) {
        reasons.push(found.missing);
        continue;
      }
      if (read.note) notes.add(read.note);
      if (reasons.length > 0) notes.add(`${reasons.join(" ")} ${source.label} was used instead.`);
      const { commit } = found.report.run;
      const exact = base === void 0 ? void 0 : commit === base;
      const which = exact === void 0 ? "" : exact ? ", the base commit" : `, not from the base commit ${base}`;
      info2(`${source.label} for ${adapter.name} is from ${commit ?? "an unknown commit"}${which}.`);
      return { report: found.report, origin: { ...source.origin, exact } };
    }
    return { missing: reasons.join(" ") };
  }
  return { find, notes, save: job.context.onDefaultBranch ? cached?.save : void 0 };
}
function usableReport(text, { label }, adapter) {
  const parsed = parseReport(text);
  if ("problem" in parsed) return { missing: `${label} cannot be used: ${parsed.problem}.` };
  const { verdict, adapter: madeWith } = parsed.report;
  const foreign = foreignAdapter(madeWith, adapter);
  if (foreign !== void 0) return { missing: `${label} cannot be used. ${foreign}` };
  if (verdict === "error" || verdict === "skipped") {
    return { missing: `${label} cannot be used: it is from a run that did not measure everything (${verdict}).` };
  }
  return parsed;
}

// src/action/cached-dataset.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { copyFile, link, lstat as lstat2, mkdir, rename as rename2, rm as rm2 } from "node:fs/promises";
import { dirname } from "node:path";
async function restoreDataset({ context, env }, { dataset, source }) {
  if (dataset === void 0 || source !== void 0) return void 0;
  const file = CATALOG[dataset];
  const path = cachedPathOf(file, env);
  if (await isIntact(path, file)) return void 0;
  const cache = openFileCache(context.workspace, ".memeval-dataset.json");
  const key = `memeval-dataset.${file.sha256}`;
  try {
    if (await cache.restore([key], (restored) => install(restored, path, file))) {
      info2(`Restored ${dataset} from the cache.`);
      return void 0;
    }
  } catch (error3) {
    warn(`${dataset} could not be restored from the cache, so it is downloaded: ${messageOf(error3)}.`);
  }
  if (context.privileged) return void 0;
  return async () => {
    try {
      await cache.save(key, (target) => linkOrCopy(path, target));
      info2(`Saved ${dataset} as ${key}`);
    } catch (error3) {
      info2(`${dataset} was not saved: ${messageOf(error3)}.`);
    }
  };
}
async function install(restored, path, file) {
  if (!(await lstat2(restored)).isFile() || !await isIntact(restored, file)) {
    throw new Error("the entry has the wrong checksum. Delete it under Actions > Caches");
  }
  await mkdir(dirname(path), { recursive: true });
  const part = `${path}.${randomUUID3()}.part`;
  try {
    await linkOrCopy(restored, part);
    await rename2(part, path);
    return true;
  } finally {
    await rm2(part, { force: true });
  }
}
function linkOrCopy(from, to) {
  return link(from, to).catch(() => copyFile(from, to));
}

// src/action/cached-judgements.ts
import { randomUUID as randomUUID4 } from "node:crypto";
import { mkdir as mkdir2, readdir, readFile as readFile3, writeFile as writeFile2 } from "node:fs/promises";
import { join as join3 } from "node:path";
import * as z10 from "./vendor-zod.js";
var MAX_FILES = 2e4;
var FILE_NAME = /^\w+$/;
var filesSchema = z10.array(z10.tuple([z10.string().regex(FILE_NAME), z10.base64()]));
async function restoreJudgements(job, settings) {
  if (settings["judge-model"] === void 0) return void 0;
  const folder = join3(cacheFolder(job.env), "judge");
  const cache = openCache(job.context.workspace, ".memeval-judgements.json");
  const prefix = judgementsPrefix(job.step.name, settings);
  let restored = [];
  try {
    const { entry, distrusted } = await restoreTrusted(job, cache, [prefix]);
    if (distrusted !== void 0)
      warn(`Judgements saved by ${distrusted}, not by the default branch, were ignored.`);
    restored = entry ? await unpack(entry.text, folder) : [];
  } catch (error3) {
    warn(`Earlier judgements could not be restored, so the judge is asked again: ${messageOf(error3)}.`);
  }
  if (!job.context.onDefaultBranch) return void 0;
  const before = new Set(await filesIn(folder));
  return async () => {
    try {
      const added = (await filesIn(folder)).filter((name) => !before.has(name));
      if (added.length === 0) return;
      if (await readsExistingData(job, settings)) {
        return info2("The judgements were not saved, since they could quote existing data.");
      }
      const files = [...restored];
      for (const name of added) files.push([name, await readFile3(join3(folder, name), "base64")]);
      const key = prefix + randomUUID4();
      await cache.save(key, JSON.stringify(files.slice(-MAX_FILES)));
      info2(`Saved the judgements as ${key}`);
    } catch (error3) {
      warn(`The judgements were not saved: ${messageOf(error3)}.`);
    }
  };
}
async function unpack(text, folder) {
  const files = filesSchema.safeParse(JSON.parse(text)).data;
  if (files === void 0) throw new Error("the entry is corrupt");
  await mkdir2(folder, { recursive: true });
  for (const [name, content] of files) await writeFile2(join3(folder, name), content, "base64");
  return files;
}
async function filesIn(folder) {
  return (await readdir(folder).catch(() => [])).filter((name) => FILE_NAME.test(name));
}
async function readsExistingData({ step }, settings) {
  if (settings.scenarios === void 0 && usesDataset(settings)) return false;
  const { scenarios } = await loadSuite({ cwd: step.cwd, scenarios: settings.scenarios });
  return scenarios.some((entry) => "steps" in entry && entry.data === "existing" && entry.steps.some(isJudged));
}

// src/action/checkout-guard.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname as dirname2, resolve as resolve4 } from "node:path";
async function refusePullRequestCode({ context, step }, settings) {
  if (!context.privileged) return;
  const { trustedShas, pullRequestSha } = context.privileged;
  const refuse = (finding) => new InputError(
    `Refusing to run: ${finding}. A ${context.event} run has this repository's secrets and can have a token that writes, and a pull request's code could take them. Run mode: evaluate on pull_request, and comment with mode: publish on workflow_run.`
  );
  const head = await headOf(step.cwd);
  if (head === void 0) throw refuse("git cannot tell whether a pull request's code is checked out");
  if (!trustedShas.includes(head)) {
    throw refuse(`the checkout is at ${head.slice(0, 7)}, not at the base branch's ${context.sha.slice(0, 7)}`);
  }
  if (pullRequestSha !== void 0) await refuseSecondCheckout(pullRequestSha, trustedShas, step.cwd, settings, refuse);
  if (context.event === "pull_request_target")
    throw refuse("only the base branch is checked out, which says nothing about the pull request");
}
async function refuseSecondCheckout(pullRequestSha, trustedShas, cwd, settings, refuse) {
  for (const { use } of settings.adapters) {
    const folder = dirname2(resolve4(cwd, use));
    const commit = folder !== cwd && existsSync2(folder) ? await headOf(folder) : void 0;
    if (commit === void 0 || trustedShas.includes(commit)) continue;
    if ([commit, ...await parentsOf(commit, folder)].includes(pullRequestSha)) {
      throw refuse(`${use} is in a checkout of the pull request`);
    }
  }
}
function headOf(folder) {
  return git(["rev-parse", "HEAD"], folder).then(
    (output) => output.trim(),
    () => void 0
  );
}

// src/report/annotations.ts
var LEVELS2 = ["failure", "warning", "notice"];
var MAX_TITLE = 255;
var MAX_MESSAGE = 4096;
var DATASET_QUESTIONS = 3;
var style = plainStyle(300);
function anchor(scenario, line) {
  return scenario.builtin || scenario.dataset !== void 0 ? {} : { file: scenario.file, line };
}
function dimensionAnnotations(report, { name, change, interval, label, tone }) {
  if (!change || !isChange(change.delta)) return [];
  const blocks = report.verdict !== "pass" && report.run.policy !== "default_branch";
  const quietLevel = tone === "bad" || change.status === "inconclusive" ? "warning" : "notice";
  const delta = `${formatDelta(change.delta)}${interval && `, 95% interval ${interval}`}`;
  const advice = change.status === "inconclusive" ? ` ${howToSettle(report, change)}` : "";
  const scores = `${formatScore(change.baseline)} to ${formatScore(change.score)} (${delta})`;
  const counts = `${change.broke} broke, ${change.fixed} fixed. Allowed drop: ${formatLimit(change.max_drop)}.`;
  return [
    {
      level: tone === "bad" && blocks ? "failure" : quietLevel,
      title: `${name} ${change.delta < 0 ? "fell" : "rose"} ${formatScore(Math.abs(change.delta))}`,
      message: `${name} went from ${scores}: ${label}. Checks: ${counts}${advice}`
    }
  ];
}
function checkAnnotation(finding, level, kind) {
  const { scenario, check, violation } = finding;
  const place2 = anchor(scenario, check.line);
  const where = place2.file === void 0 ? `${style.code(locationOf(finding))} ` : "";
  const tag = check.flaky ? ` (${tagOf(finding)})` : "";
  const why = check.flaky && !check.evidence ? "" : `: ${explain(finding, style)}`;
  return {
    level,
    title: `${violation ? { leak: "Leak", resurrection: "Resurrection" }[violation] : kind}: ${scenario.name}`,
    message: `${where}${subjectOf(finding, style)}${tag}${why}`,
    ...place2
  };
}
function noticeAnnotations(report) {
  return noticesOf(report, style).flatMap(
    ({ level, title, text, entries = [] }) => level ? [{ level, title, message: `${text} ${entries.join("; ")}`.trimEnd() }] : []
  );
}
function errorAnnotation(scenario) {
  const line = scenario.checks.find((check) => check.status === "error")?.line ?? 1;
  return {
    level: "failure",
    title: `Could not run: ${scenario.name}`,
    message: scenario.error,
    ...anchor(scenario, line)
  };
}
function annotationsOf(report) {
  const { failing, flaky } = findingsOf(report);
  const kind = report.comparison ? "Newly failing" : "Failing";
  return [
    ...erroredScenarios(report).map(errorAnnotation),
    ...noticeAnnotations(report),
    ...dimensionRows(report).flatMap((row) => dimensionAnnotations(report, row)),
    ...abridged(failing, DATASET_QUESTIONS).map(
      (finding) => checkAnnotation(finding, finding.blocking ? "failure" : "warning", kind)
    ),
    ...abridged(flaky, DATASET_QUESTIONS).map((finding) => checkAnnotation(finding, "notice", "Flaky"))
  ].sort((a, b) => LEVELS2.indexOf(a.level) - LEVELS2.indexOf(b.level)).map((annotation) => ({
    ...annotation,
    title: shorten(plainText(annotation.title), MAX_TITLE),
    message: shorten(plainText(annotation.message), MAX_MESSAGE)
  }));
}

// src/action/outcome.ts
function outcomeOfReports(reports, job, notes, acceptLabel) {
  const { step, context } = job;
  const annotations = reports.flatMap((report) => {
    const prefix = reports.length > 1 ? `${plainText(report.adapter.name)}: ` : "";
    return annotationsOf(report).map(
      (annotation) => place({ ...annotation, title: prefix + annotation.title }, job, report.adapter.use)
    );
  });
  const options = {
    detailsUrl: context.runUrl,
    acceptLabel: context.labelled && acceptLabel,
    notes: [...nameNotes(job), ...notes],
    workingDirectory: relativePath(step.repositoryRoot, step.cwd) || void 0
  };
  return {
    verdict: overallVerdict(reports),
    title: headline(reports),
    reports,
    annotations: gravestFirst(annotations),
    log: [renderConsole(reports, { color: false, width: Number.POSITIVE_INFINITY }), ...notes].join("\n"),
    markdown: (maxBytes) => renderMarkdown(reports, { ...options, maxBytes })
  };
}
function outcomeOfProblems(problems, job) {
  const title = `could not run (${plural(problems.length, "problem")})`;
  return {
    verdict: "error",
    title,
    reports: [],
    annotations: problems.map(
      (problem) => place({ ...problem, level: "failure", title: "memeval could not run" }, job)
    ),
    log: problems.map(formatProblem).join("\n"),
    markdown: (maxBytes) => problemsMarkdown(title, problems, job, maxBytes)
  };
}
function nameNotes({ step }) {
  return step.name === "." ? [] : [`Suite: ${step.name}`];
}
var MAX_PROBLEM_LENGTH = 1e3;
var OVERFLOW_BYTES = 100;
function problemsMarkdown(title, problems, job, maxBytes) {
  const show = (text) => markdownText(shorten(text, MAX_PROBLEM_LENGTH));
  const notes = nameNotes(job).map((note) => `> ${show(note)}

`);
  const commit = job.context.headSha.slice(0, 7);
  const head = `### \u{1F6A8} memeval: ${title}

${notes.join("")}Nothing was measured at \`${commit}\`.

`;
  const items = [];
  let room = maxBytes - Buffer.byteLength(head) - OVERFLOW_BYTES;
  for (const { file, line, message } of problems) {
    const where = file === void 0 ? "" : `${markdownCode(line === void 0 ? file : `${file}:${line}`)} `;
    const item = `- ${where}${show(message)}
`;
    room -= Buffer.byteLength(item);
    if (room < 0) break;
    items.push(item);
  }
  if (items.length < problems.length) items.push(`- \u2026 and ${problems.length - items.length} more, in the log
`);
  return head + items.join("");
}

// src/action/publish-mode/find-pull-request.ts
import * as z11 from "./vendor-zod.js";
var pullsSchema = z11.array(
  z11.object({
    number: z11.int(),
    user: z11.object({ login: z11.string() }).nullish(),
    head: z11.object({ sha: z11.string(), ref: z11.string(), repo: z11.object({ full_name: z11.string() }).nullish() }),
    base: z11.object({ sha: z11.string(), ref: z11.string() })
  })
);
async function findPullRequest(octokit, run) {
  const { owner, repo, headSha, headRepository, headBranch } = run;
  const head = `${headRepository.split("/")[0]}:${headBranch}`;
  const listed = await octokit.paginate(octokit.rest.pulls.list, { owner, repo, state: "open", head, per_page: 100 });
  const matches = pullsSchema.parse(listed).filter(({ head: head2 }) => head2.sha === headSha && head2.ref === headBranch && head2.repo?.full_name === headRepository);
  const [pull, other] = matches;
  if (!pull) {
    throw new InputError(`No open pull request has ${head} at ${headSha}. It was closed, or has newer commits.`);
  }
  if (other) {
    const numbers = matches.map(({ number: number4 }) => `#${number4}`).join(", ");
    throw new InputError(`The run could belong to any of the pull requests ${numbers}. Close all but one, and re-run.`);
  }
  const fork = headRepository !== `${owner}/${repo}`;
  const origin = fork ? "fork" : pull.user?.login === "dependabot[bot]" ? "dependabot" : "repository";
  return { number: pull.number, headSha, baseSha: pull.base.sha, origin };
}

// src/action/publish-mode/limits.ts
function ownLimits(own, recorded) {
  return {
    ...recorded,
    "max-drop": own["max-drop"],
    "min-score": own["min-score"],
    "latency-ratio": own["latency-ratio"],
    "latency-floor": own["latency-floor"],
    "max-context-growth": own["max-context-growth"],
    "on-missing-baseline": own["on-missing-baseline"],
    prices: own.prices
  };
}
function combinedLimits(own, recorded) {
  const conflicts = /* @__PURE__ */ new Set();
  function pick(name, values, standard, stricter) {
    const [ours, theirs] = values;
    if (ours === standard || ours === theirs) return theirs;
    if (theirs === standard) return ours;
    conflicts.add(name);
    return stricter(Number(ours), Number(theirs));
  }
  const latency = (name) => pick(name, [own[name], recorded[name]], DEFAULTS[name], Math.min);
  const settings = {
    ...recorded,
    "max-drop": byDimension(
      (name) => pick("max-drop", [own["max-drop"][name], recorded["max-drop"][name]], DEFAULT_MAX_DROP, Math.min)
    ),
    "min-score": byDimension(
      (name) => pick("min-score", [own["min-score"][name], recorded["min-score"][name]], void 0, Math.max)
    ),
    "latency-ratio": latency("latency-ratio"),
    "latency-floor": latency("latency-floor"),
    "max-context-growth": pick(
      "max-context-growth",
      [own["max-context-growth"], recorded["max-context-growth"]],
      void 0,
      Math.min
    ),
    prices: own.prices ?? recorded.prices,
    "on-missing-baseline": own["on-missing-baseline"] === "fail" ? "fail" : recorded["on-missing-baseline"]
  };
  const warnings = [...conflicts].map(
    (name) => `The evaluate and publish steps set ${name} differently. The stricter value applies.`
  );
  return { settings, warnings };
}

// src/action/publish-mode/read-reports.ts
import { readFile as readFile4, stat } from "node:fs/promises";
var MIB = 1024 * 1024;
var UNTRUSTED_LIMITS = { files: 1024, fileBytes: 32 * MIB, totalBytes: 128 * MIB };
async function checkSizes(cwd, paths) {
  const { files, fileBytes, totalBytes } = UNTRUSTED_LIMITS;
  if (paths.length > files) throw new InputError(`There are more than ${files} untrusted reports.`);
  let total = 0;
  for (const path of paths) {
    const found = await stat(path);
    if (!found.isFile() || found.size > fileBytes) {
      const message = `An untrusted report must be a plain file of at most ${fileBytes / MIB} MiB.`;
      throw new InputError([{ file: displayPath(cwd, path), message }]);
    }
    total += found.size;
  }
  if (total > totalBytes) throw new InputError(`The untrusted reports exceed ${totalBytes / MIB} MiB in all.`);
}
async function readReports(cwd, entries, untrusted) {
  const paths = [...new Set(await findReportFiles(cwd, entries, { untrusted }))];
  if (untrusted) await checkSizes(cwd, paths);
  const reports = [];
  const problems = [];
  for (const path of paths) {
    const result = await readFile4(path).then(parseReport, (error3) => ({ problem: messageOf(error3) }));
    if ("report" in result) reports.push(result.report);
    else problems.push({ message: `Cannot read the report ${displayPath(cwd, path)}: ${result.problem}.` });
  }
  if (problems.length > 0) throw new InputError(problems);
  return reports;
}

// src/action/publish-mode/selection.ts
var DEFAULT_SELECTIONS = [["builtin"], ["builtin", "memeval_scenarios"]];
var normalized = (entries) => [...new Set(entries)].sort().join("\n");
function selectionProblem(own, recorded) {
  if ((own.baseline ?? "cache") !== "cache") return void 0;
  const { filter, dataset } = recorded;
  const ours = selectionOf(own);
  if (JSON.stringify(datasetIdentity(ours.dataset)) !== JSON.stringify(datasetIdentity(dataset))) {
    return mismatch(dataset ? describeDataset(dataset) : "no dataset");
  }
  const scenarios = dataset ? recorded.scenarios.slice(0, -1) : recorded.scenarios;
  const candidates = ours.scenarios ? [ours.scenarios] : dataset ? [[]] : DEFAULT_SELECTIONS;
  if (ours.filter === filter && candidates.some((entries) => normalized(entries) === normalized(scenarios))) {
    return void 0;
  }
  const files = scenarios.length > 0 ? `scenarios "${scenarios.join(", ")}"` : "no scenarios";
  return mismatch(`${files} and ${filter === void 0 ? "no filter" : `filter "${filter}"`}`);
}
function describeDataset({ name, ...rest }) {
  const given = Object.entries({ dataset: name, ...rest }).filter(([, value]) => value !== void 0);
  return given.map(([input2, value]) => `${input2}: ${value}`).join(", ");
}
function mismatch(made) {
  return `The reports were made with ${made}. Give the publish step the same, since they decide which baseline is used.`;
}

// src/action/publish-mode/index.ts
async function reportsToPublish(request) {
  const { cwd, settings, commit, policy, findBaseline, acceptedBy, untrusted = false } = request;
  if (settings.reports === void 0) {
    throw new InputError("Input reports: mode publish needs the files, folders or globs that hold the reports.");
  }
  const reports = await readReports(cwd, settings.reports, untrusted);
  const stray = reports.find(({ run }) => run.commit !== commit);
  if (stray) {
    const theirs = stray.run.commit?.slice(0, 40) ?? "no commit";
    throw new InputError(`A report is for ${theirs}, but this run is for commit ${commit}. Publish only its reports.`);
  }
  if (!untrusted) requireEveryAdapter(settings, reports);
  const settle = (recorded) => {
    const problem = selectionProblem(settings, recorded);
    if (untrusted) return { settings: ownLimits(settings, recorded), warnings: problem ? [problem] : [] };
    if (problem) throw new InputError(problem);
    return combinedLimits(settings, recorded);
  };
  return await mergeReports(untrusted ? reports.map(withoutClaims) : reports, {
    policy,
    findBaseline,
    acceptedBy,
    settle
  });
}
function requireEveryAdapter({ adapters }, reports) {
  const wanted = adapters.map((choice) => describeAdapter(choice, void 0, []).use);
  const isDefault = wanted.length === 1 && wanted[0] === "in_memory";
  const absent = wanted.filter((use) => !reports.some(({ adapter }) => adapter.use === use));
  if (isDefault || absent.length === 0) return;
  throw new InputError(
    `There is no report for ${absent.join(", ")}. See why its job wrote none, or give this step the adapters that ran.`
  );
}
function withoutClaims({ comparison, not_compared, accepted, history, ...measured }) {
  return measured;
}

// src/action/decide.ts
async function decide(started, signal) {
  let job = started;
  try {
    const { upstreamRun } = job.context;
    if (job.step.mode === "publish" && upstreamRun) job = await withPullRequestOf(upstreamRun, job);
    const settings = await readSettings(job.step);
    const runsCode = settings.mode !== "publish";
    if (runsCode) await refusePullRequestCode(job, settings);
    const baselines = await openBaselines(job, settings);
    const saves = runsCode ? [await restoreJudgements(job, settings), await restoreDataset(job, settings)] : [];
    const reports = await reportsOf(job, settings, baselines, signal);
    const notes = [...baselines.notes];
    if (runsCode && job.context.privileged) {
      const note = `This ${job.context.event} run measured the base branch. It says nothing about the pull request.`;
      warn(note);
      notes.push(note);
    }
    const outcome = outcomeOfReports(reports, job, notes, settings["accept-label"]);
    return { job, outcome, baselines, saves: saves.filter((save) => save !== void 0) };
  } catch (error3) {
    if (error3 instanceof InputError) return { job, outcome: outcomeOfProblems(error3.problems, job) };
    stack(error3);
    return { job, outcome: outcomeOfProblems([{ message: `Unexpected error: ${messageOf(error3)}` }], job) };
  }
}
async function reportsOf(job, settings, baselines, signal) {
  const { context } = job;
  const request = {
    cwd: job.step.cwd,
    settings,
    policy: context.onDefaultBranch ? "default_branch" : "pull_request",
    commit: context.headSha,
    findBaseline: baselines.find,
    acceptedBy: await findAcceptLabel(job, settings["accept-label"])
  };
  if (settings.mode === "publish")
    return await reportsToPublish({ ...request, untrusted: context.upstreamRun !== void 0 });
  return await runGate({
    ...request,
    env: job.env,
    secretsWithheld: context.pullRequest !== void 0 && context.pullRequest.origin !== "repository",
    signal,
    onDownload: ({ name, bytes, total }) => {
      if (bytes === 0) info2(`Downloading ${name} (${formatSize(total)})`);
    },
    onAdapterOutput: (line) => info2(`[adapter] ${line}`)
  });
}
async function withPullRequestOf({ headSha, headRepository, headBranch }, job) {
  if (headRepository === null || headBranch === null) {
    throw new InputError("The run that made the reports names no repository or branch. Was its fork deleted?");
  }
  const { owner, repo } = job.context;
  const pullRequest = await findPullRequest(await job.connect(), { owner, repo, headSha, headRepository, headBranch });
  const labelled = { number: pullRequest.number, labels: [] };
  return { ...job, context: { ...job.context, headSha, pullRequest, labelled, announces: true } };
}

// src/action/context.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { resolve as resolve5 } from "node:path";
import * as z12 from "./vendor-zod.js";
var runnerSchema = z12.object({
  GITHUB_REPOSITORY: z12.string().regex(/^[^/]+\/[^/]+$/),
  GITHUB_EVENT_NAME: z12.string(),
  GITHUB_SHA: z12.string(),
  GITHUB_WORKSPACE: z12.string().min(1)
});
var repositorySchema = z12.object({ full_name: z12.string().optional() }).nullish();
var side = z12.object({ sha: z12.string(), ref: z12.string().optional(), repo: repositorySchema });
var eventSchema = z12.object({
  before: z12.string().nullish(),
  repository: z12.object({ default_branch: z12.string().optional() }).nullish(),
  pull_request: z12.object({
    number: z12.int(),
    state: z12.string().optional(),
    labels: z12.array(z12.object({ name: z12.string() })).default([]),
    head: side,
    base: side
  }).nullish(),
  merge_group: z12.object({ base_sha: z12.string(), head_ref: z12.string().optional() }).nullish(),
  workflow_run: z12.object({
    event: z12.string().optional(),
    head_sha: z12.string(),
    head_branch: z12.string().nullish(),
    head_repository: repositorySchema
  }).nullish(),
  issue: z12.object({ pull_request: z12.unknown().optional() }).nullish()
});
var BRANCH_EVENTS = ["push", "workflow_dispatch", "repository_dispatch"];
var DEFAULT_BRANCH_WORKFLOWS = ["pull_request_target", "workflow_run", "issue_comment"];
function readContext(env) {
  const runner = parse(runnerSchema, env, "The runner's environment");
  const { GITHUB_REPOSITORY: repository, GITHUB_EVENT_NAME: eventName, GITHUB_SHA: sha } = runner;
  const [owner = "", repo = ""] = repository.split("/");
  const event = readEvent(env.GITHUB_EVENT_PATH);
  const pull = eventName === "pull_request" ? event.pull_request : void 0;
  const scheduled = eventName === "schedule";
  const defaultBranch = event.repository?.default_branch ?? (scheduled ? env.GITHUB_REF_NAME : void 0);
  const defaultRef = `refs/heads/${defaultBranch}`;
  const onDefaultBranch = scheduled || BRANCH_EVENTS.includes(eventName) && env.GITHUB_REF === defaultRef;
  const pushedFrom = onDefaultBranch && event.before && !/^0+$/.test(event.before) ? event.before : void 0;
  const cacheRefs = [env.GITHUB_REF, pull?.base.ref && `refs/heads/${pull.base.ref}`];
  const { GITHUB_SERVER_URL: server, GITHUB_RUN_ID: runId } = env;
  return {
    owner,
    repo,
    event: eventName,
    sha,
    headSha: pull?.head.sha ?? sha,
    previousSha: event.merge_group?.base_sha ?? pushedFrom,
    pullRequest: pull ? pullRequestOf(pull, env) : void 0,
    labelled: pull ? { number: pull.number, labels: pull.labels.map(({ name }) => name) } : queuedPullRequest(event),
    upstreamRun: upstreamRunOf(event),
    privileged: privilegeOf(event, runner),
    // A closed pull request keeps the verdict that it was closed with.
    announces: pull?.state !== "closed" && !DEFAULT_BRANCH_WORKFLOWS.includes(eventName),
    defaultBranch,
    onDefaultBranch,
    nearerCacheRefs: cacheRefs.flatMap((ref) => ref && defaultBranch && ref !== defaultRef ? [ref] : []),
    workspace: resolve5(runner.GITHUB_WORKSPACE),
    tempDir: env.RUNNER_TEMP || tmpdir(),
    runId: Number(runId) || void 0,
    runUrl: server && runId ? `${server}/${repository}/actions/runs/${runId}` : void 0,
    workflowFile: env.GITHUB_WORKFLOW_REF?.match(/^[^/]+\/[^/]+\/(.+?\.ya?ml)@/)?.[1]
  };
}
function pullRequestOf({ number: number4, head, base }, env) {
  const fork = head.repo === null || (head.repo?.full_name ?? env.GITHUB_REPOSITORY) !== env.GITHUB_REPOSITORY;
  const origin = fork ? "fork" : env.GITHUB_ACTOR === "dependabot[bot]" ? "dependabot" : "repository";
  return { number: number4, headSha: head.sha, baseSha: base.sha, origin };
}
function queuedPullRequest({ merge_group: group }) {
  const number4 = group?.head_ref?.match(/\/pr-(\d+)-\w+$/)?.[1];
  return number4 === void 0 ? void 0 : { number: Number(number4), labels: [] };
}
function upstreamRunOf({ workflow_run: run }) {
  if (!run) return void 0;
  const headRepository = run.head_repository?.full_name ?? null;
  return { headSha: run.head_sha, headRepository, headBranch: run.head_branch ?? null };
}
function privilegeOf(event, runner) {
  const { pull_request: pull, workflow_run: run, issue } = event;
  const trustedShas = [runner.GITHUB_SHA];
  switch (runner.GITHUB_EVENT_NAME) {
    case "pull_request_target":
      return { trustedShas: pull ? [...trustedShas, pull.base.sha] : trustedShas, pullRequestSha: pull?.head.sha };
    case "issue_comment":
      return issue?.pull_request ? { trustedShas } : void 0;
    case "workflow_run": {
      const ownBranch = run?.head_repository?.full_name === runner.GITHUB_REPOSITORY && [...BRANCH_EVENTS, "schedule"].includes(run.event ?? "");
      return ownBranch ? void 0 : { trustedShas, pullRequestSha: run?.head_sha };
    }
    default:
      return void 0;
  }
}
function readEvent(path) {
  if (!path) return {};
  let payload;
  try {
    payload = JSON.parse(readFileSync2(path, "utf8"));
  } catch (error3) {
    throw new Error(`The event payload could not be read: ${messageOf(error3)}`);
  }
  return parse(eventSchema, payload, "The event payload");
}
function parse(schema, value, what) {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new Error(`${what} is not what GitHub Actions provides (${issues.join("; ")}).`);
}

// src/action/retries.ts
var MAX_ATTEMPTS = 4;
var FIRST_WAIT_MS = 1e3;
var BUDGET_MS = 9e4;
var Retries = class {
  #remainingMs = BUDGET_MS;
  async repeat(call, mayRepeat) {
    for (let attempt = 1; ; attempt++) {
      const started = performance.now();
      try {
        return await call();
      } catch (error3) {
        if (!mayRepeat(error3) || !await this.#wait(error3, attempt, started)) throw error3;
      }
    }
  }
  /** For a write that must not happen twice. Its reply can be lost, so `findResult` looks before each new try. */
  async writeOnce(write, findResult) {
    for (let attempt = 1; ; attempt++) {
      const started = performance.now();
      try {
        return await write();
      } catch (error3) {
        if (!isOutage(error3) || !await this.#wait(error3, attempt, started)) throw error3;
      }
      const result = await findResult();
      if (result !== void 0) return result;
    }
  }
  /** False when it is time to give up. */
  async #wait(error3, attempt, started) {
    this.#remainingMs -= performance.now() - started;
    const ms = requestedWaitMs(error3) ?? FIRST_WAIT_MS * 2 ** (attempt - 1) * (1 + Math.random() / 4);
    if (attempt >= MAX_ATTEMPTS || ms > this.#remainingMs) return false;
    this.#remainingMs -= ms;
    info2(`A call to GitHub failed. Trying again in ${Math.round(ms / 1e3)} s.`);
    await new Promise((resolve6) => setTimeout(resolve6, ms));
    return true;
  }
};

// src/action/job.ts
function readJob(env) {
  const context = readContext(env);
  const step = readStep(context.workspace);
  const retries = new Retries();
  return { env, context, step, connect: connector(step.token, retries), retries };
}

// src/action/outputs.ts
import { mkdir as mkdir3, mkdtemp } from "node:fs/promises";
import { join as join4 } from "node:path";
import { setOutput } from "./vendor-actions-core.js";
async function writeOutputs(verdict, reports, tempDir) {
  await mkdir3(tempDir, { recursive: true });
  const reportDir = await mkdtemp(join4(tempDir, "memeval-"));
  const results = /* @__PURE__ */ new Map();
  const fileNames = /* @__PURE__ */ new Set();
  for (const report of reports) {
    const { name, variant } = report.adapter;
    const fileName = unused(slug(name).toLowerCase(), fileNames);
    fileNames.add(fileName);
    const { shard } = report.run;
    const path = join4(reportDir, `${fileName}${shard ? `.shard-${shard.index}-of-${shard.count}` : ""}.json`);
    await replaceFile(path, serializeReport(report));
    const shared = reports.some((other) => other !== report && other.adapter.name === name);
    results.set(unused(shared && variant ? `${name}/${variant}` : name, results), resultOf(report, path));
  }
  const only = reports.length === 1 ? reports[0] : void 0;
  const baselines = [...new Set(reports.map((report) => report.comparison?.baseline.commit))];
  const total = (key) => reports.reduce((sum, report) => sum + report.summary[key], 0);
  const outputs = {
    verdict,
    passed: verdict === "pass",
    "overall-score": only?.summary.overall_score,
    "overall-delta": only?.comparison?.overall.delta,
    "scenarios-passed": total("scenarios_passed"),
    "scenarios-total": total("scenarios_run"),
    "baseline-sha": baselines.length === 1 ? baselines[0] : void 0,
    "report-dir": reportDir,
    results: Object.fromEntries(results)
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
}
function resultOf({ verdict, summary, dimensions, comparison }, path) {
  return {
    verdict,
    passed: verdict === "pass",
    "overall-score": summary.overall_score,
    "overall-delta": comparison?.overall.delta ?? null,
    "scenarios-passed": summary.scenarios_passed,
    "scenarios-total": summary.scenarios_run,
    "baseline-sha": comparison?.baseline.commit ?? null,
    dimensions: byDimension((name) => ({
      score: dimensions[name].score,
      delta: comparison?.dimensions[name].delta ?? null
    })),
    report: path
  };
}
function unused(wanted, taken) {
  let name = wanted;
  for (let number4 = 2; taken.has(name); number4++) name = `${wanted}-${number4}`;
  return name;
}

// src/action/run.ts
var MAX_JOB_SUMMARY_BYTES = 1024 * 1024;
async function runAction(env, signal) {
  try {
    const decision = await decide(readJob(env), signal);
    await publish(decision);
    const { job, outcome, saves = [] } = decision;
    for (const save of saves) if (!signal.aborted) await save();
    const exitCode = job.step.mode === "evaluate" && outcome.verdict === "fail" ? 0 : exitCodeOf(outcome.verdict);
    if (exitCode !== 0) fail(outcome.title);
    return exitCode;
  } catch (error3) {
    stack(error3);
    fail(`memeval could not finish: ${messageOf(error3)}`);
    setOutput2("verdict", "error");
    setOutput2("passed", false);
    return exitCodeOf("error");
  }
}
async function publish({ job, outcome, baselines }) {
  await writeOutputs(outcome.verdict, outcome.reports, job.context.tempDir);
  await writeJobSummary(job.env.GITHUB_STEP_SUMMARY, outcome);
  info2(outcome.log);
  if (job.step.mode === "evaluate") {
    if (outcome.verdict === "error") printAnnotations(outcome.annotations);
    return;
  }
  await baselines?.save?.(outcome.reports);
  if (job.context.announces) {
    await publishComment(job, outcome);
    await publishCheckRun(job, outcome);
  } else {
    printAnnotations(outcome.annotations);
  }
}
async function writeJobSummary(path, outcome) {
  if (!path) return;
  await appendFile(path, outcome.markdown(MAX_JOB_SUMMARY_BYTES)).catch(
    (error3) => warn(`The job summary was not written: ${messageOf(error3)}`)
  );
}

// src/action/main.ts
process.exitCode = 2;
var cancellation = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
process.exitCode = await runAction(process.env, cancellation.signal);
setTimeout(() => process.exit(), 2e3).unref();
