import {
  NO_VALUE,
  formatAmount,
  formatCount,
  formatMs,
  formatRatio,
  formatScore,
  plural
} from "./chunk-report-numbers.js";
import {
  DIMENSIONS
} from "./chunk-dimensions.js";
import {
  shorten
} from "./chunk-text.js";

// src/report/escape.ts
var TERMINAL_ESCAPE = /(?:\u001b\[|\u009b)[0-?]*[ -/]*[@-~]|\u001b[\]PX^_][^\u0007\u001b]*(?:\u0007|\u001b\\)/g;
var ZERO_WIDTH_SPACE = "\u200B";
function plainText(text) {
  const line = text.replace(TERMINAL_ESCAPE, "").replace(/[\t-\r\u0085\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").replace(new RegExp("\\p{Cs}", "gu"), "\uFFFD");
  const last = line.lastIndexOf("::");
  return line.replace(/:(?=:[a-z])/gi, (colon, at) => at === last && /\w/.test(line.charAt(at - 1)) ? colon : ": ").replaceAll("##[", "## [");
}
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "|": "&#124;" };
function markdownText(text) {
  return plainText(text).trim().replace(/@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|(?<!\d):(?=[\w+-]+:)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*[\]~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replace(/[&<>|]/g, (character) => ENTITIES[character] ?? character).replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function markdownCode(text) {
  const line = plainText(text).trim();
  return line === "" || /[`|<[\\]|(?<![a-z\d])@/i.test(line) ? `<code>${markdownText(line)}</code>` : `\`${line}\``;
}
function markdownCommand(command) {
  const line = plainText(command);
  const longestRun = (line.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun === 0 ? `${fence}${line}${fence}` : `${fence} ${line} ${fence}`;
}
function shellWord(text) {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/report/schema.ts
import * as z from "./vendor-zod.js";
var FORMAT_VERSION = 1;
var share = z.number().min(0).max(1);
var count = z.int().nonnegative();
var status = z.enum(["pass", "fail", "error", "skipped"]);
function perDimension(value) {
  return z.object(Object.fromEntries(DIMENSIONS.map((name) => [name, value])));
}
var TOKEN_BUDGETS = [500, 1e3, 2e3, 5e3, 1e4];
var rank = z.int().positive().nullable();
var retrieval = z.object({
  returned: count,
  characters: count,
  /** Counted only where the scenario asks about cost, and for datasets. */
  tokens: count.optional(),
  /** Everything expected came back. Absent when the check expects nothing to. */
  hit: z.boolean().optional(),
  /** The share of expected items within each of `TOKEN_BUDGETS`. */
  curve: z.array(share).optional(),
  /** How many stored texts a result held, on average, among those that could be traced. */
  turns_per_result: z.number().optional(),
  /** One per `expected_keys` entry. `session_rank` counts distinct sessions among the results. */
  gold: z.array(z.object({ rank, session: z.string(), session_rank: rank, role: z.string() })).optional(),
  /** The backend gave one text, not a ranking. */
  unranked: z.literal(true).optional()
});
var attempt = z.object({
  status,
  /** What the attempt earned in each dimension that it measured. */
  scores: perDimension(share.optional()),
  violation: z.enum(["leak", "resurrection"]).optional(),
  /** Set when a clock decides part of the result. */
  timed: z.object({
    ms: z.number().nonnegative(),
    p95: z.number().nonnegative().optional(),
    only_failure: z.boolean().optional()
  }).optional(),
  retrieval: retrieval.optional(),
  /** Of a growth probe: each search's check, how many memories were stored by then, and how long it took. */
  growth: z.array(z.object({ check: z.string(), size: count, ms: z.number().nonnegative() })).optional(),
  rerun: z.literal(true).optional()
});
var STAGES = ["extraction", "conflict_resolution", "mutation", "retrieval", "isolation", "unknown"];
var checkEvidence = z.object({
  /** The query, key or other thing that was asked about. */
  subject: z.string(),
  /** Each condition that did not hold, such as `"Lisbon"` or `at most 3 results`. */
  expected: z.array(z.string()),
  /** What came back, shortened, with the offending results first. */
  actual: z.array(z.string()),
  stage: z.enum(STAGES).optional(),
  /** One sentence that supports the stage. */
  diagnosis: z.string().optional(),
  /** The store against what the scenario put in it, at the time of the failure. */
  store: z.object({ size: count, missing: z.array(z.string()), unexpected: z.array(z.string()) }).optional()
});
var check = z.object({
  /** Unique in a report: the scenario's name, `#`, and the check's own id. */
  id: z.string(),
  fingerprint: z.string(),
  /** The step type of an assertion, or the kind of a probe. */
  kind: z.string(),
  line: z.int().positive(),
  required: z.boolean(),
  status,
  category: z.string().optional(),
  /** Set on judged checks: the judge's id, or `none`. Checks of different judges are not compared. */
  judge: z.string().optional(),
  /** Of its first attempt, under the names that Compose's eval gives them. */
  returned: count.optional(),
  contextCharacters: count.optional(),
  /** Its attempts disagree. `status` is then the majority's, re-runs aside. */
  flaky: z.literal(true).optional(),
  /** Why it was skipped. */
  reason: z.string().optional(),
  attempts: z.array(attempt),
  evidence: checkEvidence.optional()
});
var scenario = z.object({
  name: z.string(),
  /** Relative to the working directory, or `builtin:<theme>/<file>`. */
  file: z.string(),
  builtin: z.boolean(),
  /** The dataset that it is a case of. */
  dataset: z.string().optional(),
  passed: z.boolean(),
  /** Why it could not be run to its end. */
  error: z.string().optional(),
  /** It errored, and ran to its end when tried again alone. */
  retried: z.literal(true).optional(),
  /** Its assertions, in file order. */
  checks: z.array(check),
  /** What the harness measured on its own. Each entry of `thresholds` is a required probe too. */
  probes: z.array(check),
  /** Milliseconds taken by each call, by adapter method. */
  timings: z.record(z.string(), z.array(z.number().nonnegative())),
  /** `reported` is the backend's own count. `context` is ours, over `context_reads` retrievals. */
  tokens: z.object({
    reported: count.optional(),
    context: count.optional(),
    context_reads: count.optional(),
    judge_input: count.optional(),
    judge_output: count.optional()
  }),
  /** The backend's own counts by adapter method, over the calls that gave any. */
  usage: z.record(z.string(), z.object({ calls: count, input: count, output: count, embedding: count })).optional(),
  /** The steps of a run in which something failed. */
  evidence: z.object({ timeline: z.array(z.object({ line: z.int(), step: z.string(), user: z.string(), text: z.string() })) }).optional()
});
var metric = share.nullable();
var datasetFigures = z.object({
  /** Questions with evidence to find. The retrieval metrics are over the `traced` ones among them. */
  questions: count,
  traced: count,
  /** Questions whose answer a judge graded. They need no evidence. */
  answered: count,
  metrics: z.object({
    "recall@5": metric,
    "recall@10": metric,
    "mrr@10": metric,
    "ndcg@10": metric,
    // LongMemEval's own, by turn and then by session.
    "recall_any@5": metric.optional(),
    "recall_any@10": metric.optional(),
    "recall_all@5": metric.optional(),
    "recall_all@10": metric.optional(),
    "session_recall_any@5": metric.optional(),
    "session_recall_any@10": metric.optional(),
    "session_recall_all@5": metric.optional(),
    "session_recall_all@10": metric.optional(),
    answer_accuracy: metric
  })
});
var change = z.object({ baseline: share.nullable(), score: share.nullable(), delta: z.number().nullable() });
var dimensionChange = change.extend({
  /** `tolerated` is a drop that the gate allows. `inconclusive` is a large one that could not be confirmed. */
  status: z.enum(["regressed", "inconclusive", "tolerated", "improved", "unchanged", "not_measured"]),
  broke: count,
  fixed: count,
  max_drop: share,
  /** About 95% of such intervals hold the true delta. Null when nothing ran twice, so that noise is unknown. */
  interval: z.tuple([z.number(), z.number()]).nullable(),
  /** For an inconclusive drop: about how many repeats, on both sides, would settle one of this size. */
  repeats_needed: count.optional()
});
var baselineOrigin = z.object({
  source: z.enum(["cache", "file", "fallback"]),
  commit: z.string().nullable(),
  created_at: z.string(),
  branch: z.string().optional(),
  /** Whether it was made at the very commit that the change is based on. Absent when there is no such commit. */
  exact: z.boolean().optional()
});
var size = z.number().nonnegative();
var sizes = z.object({ baseline: size, current: size });
var contextChange = z.object({
  /** `grew` is notable and allowed. `inconclusive` is over the limit, but could be noise. */
  status: z.enum(["regressed", "inconclusive", "grew", "steady"]),
  checks: count,
  characters: sizes,
  /** Null unless they were counted for every one of the checks. */
  tokens: sizes.nullable(),
  /** Of the characters. Null when the baseline retrieved none. */
  ratio: size.nullable(),
  limit: size.nullable(),
  /** `recallAtK` on both sides: what the context bought. */
  recall: change
});
var datasetChange = z.object({ traced: count, answered: count, metrics: z.record(z.string(), change) });
var ids = z.array(z.string());
var comparison = z.object({
  baseline: baselineOrigin,
  overall: change,
  dimensions: perDimension(dimensionChange),
  context: contextChange.optional(),
  dataset: datasetChange.extend({ categories: z.record(z.string(), datasetChange) }).optional(),
  /** Set when the two sides differ in it. */
  adapter_version: z.object({ baseline: z.string().nullable(), current: z.string().nullable() }).optional(),
  /** How many assertions were compared. */
  paired: count,
  /** Gate settings that differ from the baseline's, each as a phrase such as `max-drop: 0.02 → 0.5`. */
  settings_changes: z.array(z.string()),
  /** Ids of checks and probes. */
  checks: z.object({
    /** Those that fail the gate, for whichever reason. */
    blocking: ids,
    /** Held on the baseline and fail now. One that then passed a re-run is `flaky`, and does not block by itself. */
    broken: ids,
    /** Held on the baseline and can no longer be measured. */
    unmeasured: ids,
    fixed: ids,
    /** Fail on both sides. */
    known: ids,
    added: ids,
    edited: ids,
    removed: ids
  })
});
var percentiles = z.object({ count, p50: z.number(), p95: z.number(), p99: z.number() });
var figure = (value) => value.nullable().default(null);
var tokenSummary = z.object({
  reported: count.nullable(),
  context_per_read: size.nullable(),
  /** `reported` is the backend's own count, by method. `counted` is ours, of what a `retrieval` returned. */
  per_operation: z.array(z.object({ operation: z.string(), source: z.enum(["reported", "counted"]), calls: count, per_call: size })).default([]),
  /** `basis` says what decided correctness. A count is null when nothing was correct, too. */
  per_correct_answer: figure(
    z.object({ basis: z.enum(["judge", "retrieval"]), counted: size.nullable(), reported: size.nullable() })
  )
});
var cost = z.object({
  total: size.nullable(),
  items: z.array(z.object({ kind: z.string(), tokens: count, amount: size.nullable() })),
  /** Retrievals whose tokens are missing from the `context` item. */
  uncounted_retrievals: count
});
var reportSchema = z.object({
  format_version: z.literal(FORMAT_VERSION),
  verdict: z.enum(["pass", "fail", "error", "skipped"]),
  /** Why the verdict is not `pass`, the gravest first. Each is short enough to be a title, errors aside. */
  reasons: z.array(z.string()),
  warnings: z.array(z.string()),
  run: z.object({
    id: z.string(),
    tool_version: z.string(),
    scoring_version: z.int(),
    commit: z.string().nullable(),
    created_at: z.string(),
    duration_ms: z.number(),
    seed: z.int().nullable(),
    /** `suite` is a digest of the whole suite, and `total` its number of scenarios. `index` starts at 1. */
    shard: z.object({ index: z.int().positive(), count: z.int().positive(), suite: z.string(), total: count }).nullable(),
    /** Which row of the verdict table applied. */
    policy: z.enum(["local", "pull_request", "default_branch"]),
    settings: z.object({
      scenarios: z.array(z.string()),
      filter: z.string().optional(),
      "max-drop": perDimension(share),
      "min-score": perDimension(share.optional()),
      "latency-ratio": z.number(),
      "latency-floor": z.number(),
      "on-missing-baseline": z.enum(["warn", "fail"]),
      /** What chose the dataset's questions, with defaults filled in. */
      dataset: z.object({
        name: z.string().optional(),
        source: z.string().optional(),
        limit: z.int().optional(),
        random: z.boolean(),
        seed: z.int(),
        "top-k": z.int(),
        captions: z.boolean()
      }).optional(),
      "judge-model": z.string().optional(),
      "answer-model": z.string().optional(),
      "max-context-growth": z.number().optional(),
      /** Per million tokens, in the user's currency. */
      prices: z.record(z.string(), z.number()).optional(),
      repeats: z.int().positive(),
      concurrency: z.int(),
      timeout: z.number()
    })
  }),
  adapter: z.object({
    name: z.string(),
    version: z.string().nullable(),
    variant: z.string().nullable(),
    /** What to pass to `--adapter` to run it again. */
    use: z.string()
  }),
  summary: z.object({
    scenarios_run: count,
    scenarios_passed: count,
    /** Those in which every check was skipped. They neither passed nor failed. */
    scenarios_skipped: count.default(0),
    overall_score: share.nullable(),
    /** Every scenario passed. With a baseline the verdict can differ, since known failures do not block. */
    overall_passed: z.boolean(),
    /** Assertions by status. */
    checks: z.object({ pass: count, fail: count, error: count, skipped: count }),
    /** Milliseconds by adapter method. */
    latency: z.record(z.string(), percentiles),
    tokens: tokenSummary,
    cost: figure(cost),
    /** The share of expected items that survive when the context is cut to each of `TOKEN_BUDGETS`. */
    budget_curve: figure(z.array(z.object({ tokens: count, recall: share }))),
    // These four have the names and definitions of Compose's eval.
    recallAtK: figure(share),
    precisionAtK: figure(size),
    avgContextCharacters: figure(size),
    avgSearchLatencyMs: figure(size)
  }),
  /** `passed` is null when the dimension was neither measured nor asked for by `min-score`. */
  dimensions: perDimension(z.object({ score: share.nullable(), passed: z.boolean().nullable(), checks: count })),
  dataset: datasetFigures.extend({
    name: z.string(),
    categories: z.record(z.string(), datasetFigures),
    turns_per_result: z.number().nullable().optional(),
    /** Why some metrics are null, and what to go by instead. */
    note: z.string().optional()
  }).optional(),
  scenarios: z.array(scenario),
  comparison: comparison.optional(),
  /** Why there is no comparison although a baseline was looked for. */
  not_compared: z.string().optional(),
  /** The label that let a regression through, and the reasons that would otherwise have failed it. */
  accepted: z.object({ label: z.string(), reasons: z.array(z.string()) }).optional(),
  /** Up to 30 runs of the default branch, oldest first. The last is this run only if it ran there. */
  history: z.array(z.object({ commit: z.string().nullable(), scores: perDimension(share.nullable()) })).optional()
});

// src/score/attempts.ts
function meanOf(values) {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}
var itemsOf = ({ checks, probes }) => [...checks, ...probes];
var scoredAttempts = ({ attempts }) => attempts.filter(({ rerun }) => !rerun);
var rerunAttempts = ({ attempts }) => attempts.filter(({ rerun }) => rerun);
function meanOverChecks(checks, value) {
  let [total, measured] = [0, 0];
  for (const { attempts } of checks) {
    let [sum, count2] = [0, 0];
    for (const attempt2 of attempts) {
      const found = attempt2.rerun ? void 0 : value(attempt2);
      if (found === void 0) continue;
      sum += found;
      count2++;
    }
    if (count2 === 0) continue;
    total += sum / count2;
    measured++;
  }
  return measured === 0 ? null : total / measured;
}
var correctnessOf = ({ status: status2 }) => status2 === "pass" ? 1 : status2 === "fail" ? 0 : void 0;
var violationOf = ({ attempts }) => attempts.find(({ violation }) => violation)?.violation;
function scoreOf({ attempts }, dimension) {
  let [total, count2] = [0, 0];
  for (const { scores, rerun } of attempts) {
    const score = scores[dimension];
    if (score === void 0 || rerun) continue;
    total += score;
    count2++;
  }
  return count2 === 0 ? null : total / count2;
}
function dimensionScores(items, dimension) {
  return items.map((item) => scoreOf(item, dimension)).filter((score) => score !== null);
}
function hasPassed({ checks, probes, error }) {
  const items = [...checks, ...probes];
  const measured = (checks.length > 0 ? checks : probes).some(({ status: status2 }) => status2 === "pass" || status2 === "fail");
  return error === void 0 && measured && !items.some((item) => item.required && item.status === "fail" || violationOf(item));
}
function statusOf(attempts) {
  const count2 = (status2) => attempts.filter((attempt2) => attempt2.status === status2).length;
  if (attempts.some(({ violation }) => violation)) return "fail";
  if (count2("error") > 0) return "error";
  if (count2("pass") + count2("fail") === 0) return "skipped";
  return count2("pass") > count2("fail") ? "pass" : "fail";
}
function combine(a, b, merge) {
  const merged = (ours, theirs) => {
    const [left, right] = [
      new Map(ours.map((item) => [item.id, item])),
      new Map(theirs.map((item) => [item.id, item]))
    ];
    return [.../* @__PURE__ */ new Set([...left.keys(), ...right.keys()])].flatMap((id) => merge(left.get(id), right.get(id)) ?? []);
  };
  const parts = { checks: merged(a.checks, b.checks), probes: merged(a.probes, b.probes) };
  const evidence = a.evidence ?? b.evidence;
  return { ...a, ...parts, passed: hasPassed({ ...parts, error: a.error }), ...evidence && { evidence } };
}
function keepSightings(retry, errored) {
  return combine(retry, errored, (ours, theirs) => theirs && violationOf(theirs) ? theirs : ours);
}
function withAttempts(item, attempts) {
  const has = (status2) => attempts.some((attempt2) => attempt2.status === status2 && !attempt2.timed?.only_failure);
  return { ...item, attempts, ...has("pass") && has("fail") && { flaky: true } };
}
function addUsage(parts) {
  const total = {};
  for (const [method, counts] of parts.flatMap((part) => Object.entries(part ?? {}))) {
    const sums = total[method] ?? { calls: 0, input: 0, output: 0, embedding: 0 };
    for (const kind of ["calls", "input", "output", "embedding"]) sums[kind] += Math.round(counts[kind]);
    total[method] = sums;
  }
  return total;
}
function addRepeat(result, repeat) {
  const error = result.error ?? repeat.error;
  const methods = Object.keys({ ...result.timings, ...repeat.timings });
  const timings = methods.map((method) => [
    method,
    [...result.timings[method] ?? [], ...repeat.timings[method] ?? []]
  ]);
  const tokens = { ...result.tokens };
  for (const [name, count2] of Object.entries(repeat.tokens))
    tokens[name] = (tokens[name] ?? 0) + count2;
  const merged = {
    ...result,
    ...error !== void 0 && { error },
    ...repeat.retried && { retried: repeat.retried },
    timings: Object.fromEntries(timings),
    tokens,
    ...(result.usage ?? repeat.usage) && { usage: addUsage([result.usage, repeat.usage]) }
  };
  return combine(merged, repeat, (ours, theirs) => {
    if (ours === void 0 || theirs === void 0) return ours ?? theirs;
    const telling = [ours, theirs].find(violationOf) ?? [ours, theirs].find(({ evidence }) => evidence) ?? ours;
    const attempts = [...ours.attempts, ...theirs.attempts];
    return { ...withAttempts(telling, attempts), status: statusOf(attempts) };
  });
}
function addRerun(result, rerun) {
  const base = rerun.error === void 0 ? result : { ...result, error: result.error ?? rerun.error };
  return combine(base, rerun, (ours, theirs) => {
    if (ours === void 0) return void 0;
    if (theirs === void 0) {
      return { ...ours, attempts: [...ours.attempts, { status: "skipped", scores: {}, rerun: true }] };
    }
    const attempts = [...ours.attempts, ...theirs.attempts.map((attempt2) => ({ ...attempt2, rerun: true }))];
    const firstSighting = violationOf(theirs) && !violationOf(ours);
    return firstSighting ? { ...withAttempts(theirs, attempts), status: "fail" } : withAttempts(ours, attempts);
  });
}

// src/report/cost-facts.ts
var SOURCES = { reported: "reported by the backend", counted: "counted by memeval" };
var growthOf = ({ ratio }) => ratio === null ? "context grew from nothing" : `context grew ${formatRatio(ratio)}`;
function contextSizes({ characters, tokens, ratio, checks }) {
  const arrow = (sizes2) => `${formatCount(sizes2.baseline)} \u2192 ${formatCount(sizes2.current)}`;
  const asides = [ratio !== null && formatRatio(ratio), tokens && `${arrow(tokens)} tokens`].filter(Boolean);
  const aside = asides.length > 0 ? ` (${asides.join(", ")})` : "";
  return `${arrow(characters)} characters a retrieval${aside}, over ${plural(checks, "check")}`;
}
function retrievals({ recallAtK, precisionAtK, avgContextCharacters, avgSearchLatencyMs }) {
  const latency = avgSearchLatencyMs === null ? NO_VALUE : formatMs(avgSearchLatencyMs);
  return avgContextCharacters !== null && `Retrieval: recallAtK ${formatScore(recallAtK)}, precisionAtK ${formatScore(precisionAtK)}, on average ${plural(Math.round(avgContextCharacters), "character")} and ${latency} a search.`;
}
function curve({ budget_curve: points }) {
  const [first] = points ?? [];
  if (!points || !first) return false;
  return points.every(({ recall }) => recall === first.recall) ? `Recall by token budget: ${formatScore(first.recall)} at every budget from ${formatCount(first.tokens)} up.` : `Recall by token budget: ${points.map(({ tokens, recall }) => `${formatScore(recall)} at ${formatCount(tokens)}`).join(", ")}.`;
}
function perOperation({ tokens }, style) {
  const { per_operation: operations, context_per_read: context } = tokens;
  const reported = operations.filter(({ source }) => source === "reported").map(({ operation, per_call }) => `${style.text(operation)} ${formatCount(per_call)}`);
  const total = tokens.reported === null ? "not measured" : `${formatCount(tokens.reported)} in all`;
  return [
    `Context tokens per retrieval, ${SOURCES.counted}: ${context === null ? "not measured" : formatCount(context)}.`,
    `Tokens ${SOURCES.reported}: ${total}${reported.length > 0 ? `; per call, ${reported.join(", ")}` : ""}.`
  ];
}
function perCorrectAnswer({ tokens: { per_correct_answer: figures } }) {
  const parts = ["counted", "reported"].flatMap((source) => {
    const count2 = figures?.[source] ?? null;
    return count2 === null ? [] : [`${formatCount(count2)} ${SOURCES[source]}`];
  });
  const unit = figures?.basis === "judge" ? "correct answer" : "correct retrieval";
  return parts.length > 0 && `Tokens per ${unit}: ${parts.join(", ")}.`;
}
function money({ cost: cost2 }, style) {
  if (cost2 === null) return false;
  const priced = cost2.items.flatMap(
    ({ kind, amount }) => amount === null ? [] : [`${style.text(kind)} ${formatAmount(amount)}`]
  );
  const unpriced = cost2.items.flatMap(
    ({ kind, tokens, amount }) => amount === null ? [plural(tokens, `${style.text(kind)} token`)] : []
  );
  return [
    `Cost at your prices: ${cost2.total === null ? "not measured" : `${formatAmount(cost2.total)} (${priced.join(", ")})`}.`,
    unpriced.length > 0 && `No price is set for ${unpriced.join(", ")}.`,
    cost2.uncounted_retrievals > 0 && `The context of ${plural(cost2.uncounted_retrievals, "retrieval")} was not counted.`
  ].filter(Boolean).join(" ");
}
function costFacts({ summary, comparison: comparison2 }, style) {
  return [
    retrievals(summary),
    comparison2?.context !== void 0 && `Context against the baseline: ${contextSizes(comparison2.context)}.`,
    curve(summary),
    ...perOperation(summary, style),
    perCorrectAnswer(summary),
    money(summary, style)
  ].filter((fact) => fact !== false);
}

// src/report/explain.ts
import { posix } from "node:path";
function plainStyle(maxLength) {
  const text = (value) => shorten(plainText(value), maxLength);
  return { text, code: text, quote: (value) => `"${text(value)}"` };
}
var SHOWN_VALUES = 3;
function firstFew(values, show, separator = ", ") {
  const shown = values.slice(0, SHOWN_VALUES).map(show).join(separator);
  return values.length > SHOWN_VALUES ? `${shown} and ${values.length - SHOWN_VALUES} more` : shown;
}
function sentence(text) {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}
function fileOf({ file, builtin }, workingDirectory = ".") {
  return builtin || workingDirectory === "." || posix.isAbsolute(file) ? file : posix.join(workingDirectory, file);
}
function locationOf({ scenario: scenario2, check: check2 }, workingDirectory) {
  return scenario2.dataset === void 0 ? `${fileOf(scenario2, workingDirectory)}:${check2.line}` : check2.id;
}
function subjectOf({ check: check2 }, style) {
  return check2.evidence?.subject ? `"${style.text(check2.evidence.subject)}"` : style.code(check2.id);
}
function passRate({ attempts }) {
  const count2 = (status2) => attempts.filter((attempt2) => attempt2.status === status2).length;
  return `passed ${count2("pass")} of ${count2("pass") + count2("fail")}`;
}
function tagOf({ violation, check: check2 }) {
  const tags = [violation ?? (!check2.required && "graded"), check2.flaky && passRate(check2)];
  return tags.filter(Boolean).join(", ") || void 0;
}
function expectedOf({ check: check2 }, style) {
  return firstFew(check2.evidence?.expected ?? [], style.text, " and ");
}
function actualOf({ check: check2 }, style) {
  return firstFew(check2.evidence?.actual ?? [], style.quote) || "nothing";
}
function diagnosisOf({ check: check2 }, style) {
  const { stage, diagnosis } = check2.evidence ?? {};
  return [stage && `${stage}.`, diagnosis && sentence(style.text(diagnosis))].filter(Boolean).join(" ");
}
function explain(finding, style) {
  const { check: check2, scenario: scenario2 } = finding;
  if (!check2.evidence) {
    if (check2.status === "fail" || check2.flaky || finding.violation)
      return "The report holds no evidence for this failure.";
    const reason = check2.reason ?? scenario2.error;
    return sentence(`It can no longer be measured${reason ? `: ${style.text(reason)}` : ""}`);
  }
  const outcome = `Expected ${expectedOf(finding, style)}, got ${actualOf(finding, style)}.`;
  return `${outcome} ${check2.evidence.stage ? "Stage: " : ""}${diagnosisOf(finding, style)}`.trimEnd();
}
var flag = (name, value) => value === void 0 ? [] : [`--${name}`, String(value)];
function selectionOf({ run, scenarios }, scenario2) {
  const { dataset } = run.settings;
  if (scenario2.dataset === void 0 || dataset === void 0) {
    const sharesFile = scenarios.some((other) => other.file === scenario2.file && other.name !== scenario2.name);
    return ["--scenarios", scenario2.file, ...flag("filter", sharesFile ? scenario2.name : void 0)];
  }
  return [
    ...flag("dataset", dataset.name),
    ...flag("source", dataset.source),
    ...flag("limit", dataset.limit),
    ...dataset.random ? ["--random", ...flag("seed", dataset.seed)] : [],
    ...flag("top-k", dataset["top-k"]),
    ...dataset.captions ? ["--captions"] : [],
    ...flag("filter", scenario2.name)
  ];
}
function reproduceCommand(report, scenario2, workingDirectory = ".") {
  const { settings } = report.run;
  const models = scenario2.checks.some(({ judge }) => judge) ? ["judge-model", "answer-model"] : [];
  const words = [
    ...["memeval", "run", "--adapter", report.adapter.use],
    ...selectionOf(report, scenario2),
    ...models.flatMap((name) => flag(name, settings[name])),
    ...flag("repeats", settings.repeats > 1 ? settings.repeats : void 0)
  ];
  const command = words.map(shellWord).join(" ");
  return /^\.?\/?$/.test(workingDirectory) ? command : `cd ${shellWord(workingDirectory)} && ${command}`;
}

// src/report/findings.ts
function allFindings(report) {
  const blocking = new Set(report.comparison?.checks.blocking);
  const { policy } = report.run;
  const blocks = (check2, violates) => {
    if (report.accepted) return false;
    if (report.comparison) return blocking.has(check2.id);
    if (report.verdict === "pass" || policy === "default_branch") return false;
    return violates || policy === "local" && check2.required && check2.status === "fail";
  };
  return report.scenarios.flatMap(
    (scenario2) => [...scenario2.checks, ...scenario2.probes].map((check2) => {
      const violation = check2.attempts.find((attempt2) => attempt2.violation)?.violation;
      return { scenario: scenario2, check: check2, violation, blocking: blocks(check2, violation !== void 0) };
    })
  );
}
function gravity({ blocking, violation, check: check2 }) {
  return (blocking ? 8 : 0) + (violation ? 4 : 0) + (check2.required ? 2 : 0) + (check2.status === "fail" ? 1 : 0);
}
function findingsOf(report) {
  const changes = report.comparison?.checks;
  const worse = /* @__PURE__ */ new Set([...changes?.blocking ?? [], ...changes?.broken ?? [], ...changes?.unmeasured ?? []]);
  const known = new Set(changes?.known);
  const fixed = new Set(changes?.fixed);
  const listOf = ({ check: check2, violation, blocking }) => {
    if (check2.flaky && !blocking && !violation) return "flaky";
    if (blocking || worse.has(check2.id)) return "failing";
    if (known.has(check2.id)) return violation ? "knownViolations" : "known";
    if (violation) return "failing";
    if (check2.status === "fail") return check2.required ? "failing" : "graded";
    if (check2.status === "skipped") return check2.kind === "threshold" ? void 0 : "skipped";
    return fixed.has(check2.id) ? "fixed" : void 0;
  };
  const findings = {
    knownViolations: [],
    failing: [],
    flaky: [],
    known: [],
    graded: [],
    fixed: [],
    skipped: []
  };
  for (const finding of allFindings(report)) {
    const list = listOf(finding);
    if (list) findings[list].push(finding);
  }
  findings.failing.sort((a, b) => gravity(b) - gravity(a));
  findings.flaky.sort((a, b) => Number(worse.has(b.check.id)) - Number(worse.has(a.check.id)));
  findings.known.sort((a, b) => gravity(b) - gravity(a));
  return findings;
}
function abridged(findings, limit) {
  let questions = 0;
  return findings.filter(
    ({ scenario: scenario2, violation }) => scenario2.dataset === void 0 || violation || ++questions <= limit
  );
}
function byReason(skipped) {
  const groups = /* @__PURE__ */ new Map();
  for (const finding of skipped) {
    const reason = finding.check.reason ?? "no reason was recorded";
    const group = groups.get(reason) ?? [];
    group.push(finding);
    groups.set(reason, group);
  }
  return [...groups];
}
function erroredScenarios(report) {
  return report.scenarios.filter((scenario2) => {
    return scenario2.error !== void 0;
  });
}

// src/score/ranking.ts
var discounted = (gains) => gains.reduce((sum, gain, index) => sum + gain / Math.log2(index + 2), 0);
function ndcg(gains, idealGains, depth) {
  const ideal = discounted(idealGains.toSorted((a, b) => b - a).slice(0, depth));
  return ideal === 0 ? 0 : Math.min(1, discounted(gains.slice(0, depth)) / ideal);
}
function reciprocalRank(weights) {
  return weights.reduce((best, weight, index) => Math.max(best, weight / (index + 1)), 0);
}

// src/score/result.ts
var VIOLATED_DIMENSION = { leak: "privacy_isolation", resurrection: "forgetting_quality" };
function resultOf({ id, fingerprint, kind, line, required }, attempt2, evidence) {
  return {
    id,
    fingerprint,
    kind,
    line,
    required,
    status: attempt2.status,
    attempts: [attempt2],
    ...evidence && { evidence }
  };
}
function skippedResult(identity, reason) {
  return { ...resultOf(identity, { status: "skipped", scores: {} }), reason };
}

// src/score/dataset.ts
var UNTRACEABLE = "the backend rewrites memories, so evidence cannot be traced; set judge-model to grade answers instead";
var DEPTH = 10;
var PACKED_TURNS = 2;
var isWithin = (rank2, depth) => rank2 !== null && rank2 <= depth;
var recallAt = (depth) => (gold) => gold.filter(({ rank: rank2 }) => isWithin(rank2, depth)).length / gold.length;
var gainsOf = (gold) => Array.from({ length: DEPTH }, (_, index) => gold.filter(({ rank: rank2 }) => rank2 === index + 1).length);
var reciprocalRank2 = (gold, { unranked }) => {
  const first = gainsOf(gold).findIndex((gain) => gain > 0);
  return unranked ? void 0 : first < 0 ? 0 : 1 / (first + 1);
};
var normalizedGain = (gold, { unranked }) => unranked ? void 0 : ndcg(gainsOf(gold), Array(gold.length).fill(1), DEPTH);
var official = (quantifier, unit, depth) => (gold) => {
  const evidence = gold.filter(({ role }) => role === "user");
  return evidence.length === 0 ? void 0 : Number(evidence[quantifier]((item) => isWithin(item[unit], depth)));
};
var LONGMEMEVAL_FORMULAS = {
  "recall_any@5": official("some", "rank", 5),
  "recall_any@10": official("some", "rank", 10),
  "recall_all@5": official("every", "rank", 5),
  "recall_all@10": official("every", "rank", 10),
  "session_recall_any@5": official("some", "session_rank", 5),
  "session_recall_any@10": official("some", "session_rank", 10),
  "session_recall_all@5": official("every", "session_rank", 5),
  "session_recall_all@10": official("every", "session_rank", 10)
};
var isTraced = (check2) => scoredAttempts(check2).some(({ retrieval: retrieval2 }) => retrieval2?.gold);
var isUntraceable = (check2) => check2.reason === UNTRACEABLE && !isTraced(check2);
function withoutStrayTraces(scenarios) {
  const all = scenarios.filter(({ dataset }) => dataset !== void 0).flatMap(({ checks }) => checks);
  if (all.filter(isUntraceable).length <= all.filter(isTraced).length) return scenarios;
  return scenarios.map((scenario2) => {
    if (scenario2.dataset === void 0) return scenario2;
    const checks = scenario2.checks.map(
      (check2) => isTraced(check2) && !violationOf(check2) ? { ...skippedResult(check2, UNTRACEABLE), category: check2.category } : check2
    );
    return { ...scenario2, checks, passed: hasPassed({ ...scenario2, checks }) };
  });
}
function figuresOf(name, checks) {
  const searches = checks.filter(({ judge }) => judge === void 0);
  const traced = searches.filter(isTraced);
  const mean = (formula) => meanOverChecks(
    traced,
    ({ retrieval: retrieval2 }) => retrieval2?.gold?.length ? formula(retrieval2.gold, retrieval2) : void 0
  );
  const answers = checks.filter(({ judge }) => judge !== void 0).flatMap((check2) => meanOverChecks([check2], correctnessOf) ?? []);
  const extra = name.startsWith("longmemeval") ? Object.entries(LONGMEMEVAL_FORMULAS) : [];
  return {
    questions: searches.length,
    traced: traced.length,
    answered: answers.length,
    metrics: {
      "recall@5": mean(recallAt(5)),
      "recall@10": mean(recallAt(10)),
      "mrr@10": mean(reciprocalRank2),
      "ndcg@10": mean(normalizedGain),
      ...Object.fromEntries(extra.map(([metric2, formula]) => [metric2, mean(formula)])),
      answer_accuracy: meanOf(answers)
    }
  };
}
function datasetOf(scenarios) {
  const cases = scenarios.filter(({ dataset }) => dataset !== void 0);
  const name = cases[0]?.dataset;
  if (name === void 0) return void 0;
  const checks = cases.flatMap((scenario2) => scenario2.checks);
  const lost = checks.filter(isUntraceable).length;
  const categories = [...new Set(checks.flatMap(({ category }) => category ?? []))].sort().map((category) => {
    const members = checks.filter((check2) => check2.category === category);
    return [category, figuresOf(name, members)];
  });
  const figures = figuresOf(name, checks);
  const packing = meanOverChecks(checks, ({ retrieval: retrieval2 }) => retrieval2?.turns_per_result);
  const note = noteOf(checks, lost, figures) ?? packingNote(packing);
  return {
    name,
    ...figures,
    turns_per_result: packing,
    categories: Object.fromEntries(categories),
    ...note !== void 0 && { note }
  };
}
var isPacked = (turnsPerResult) => (turnsPerResult ?? 0) >= PACKED_TURNS;
function packingNote(turnsPerResult) {
  if (!isPacked(turnsPerResult)) return void 0;
  const turns = formatCount(Math.round(turnsPerResult ?? 0));
  return `A result holds about ${turns} turns, so these figures cannot be set beside those of single turns. Go by the recall at a token budget.`;
}
function noteOf(checks, lost, { traced, answered }) {
  if (lost > 0) {
    const extent = traced > 0 ? `the evidence of ${plural(lost, "question")}` : "evidence";
    const advice = answered > 0 ? "Go by the judge's answer accuracy." : "Set judge-model to grade answers instead.";
    return `The backend rewrites memories, so ${extent} cannot be traced. ${advice}`;
  }
  return checks.some(({ attempts }) => attempts.some(({ retrieval: retrieval2 }) => retrieval2?.unranked)) ? "The backend answers with one text, so recall is over that whole text, and there is no ranking to score." : void 0;
}

// src/compare/pairing.ts
function relationOf(base, head) {
  if (base === void 0) return "added";
  if (base.judge !== head.judge && head.status !== "error") return "rejudged";
  return base.fingerprint === head.fingerprint ? "same" : "edited";
}
function pairUp(base, head) {
  const unpaired = new Map(base.scenarios.flatMap(itemsOf).map((item) => [item.id, item]));
  const pairs = head.scenarios.flatMap(
    (scenario2) => itemsOf(scenario2).map((item, index) => {
      const counterpart = unpaired.get(item.id);
      unpaired.delete(item.id);
      const relation = relationOf(counterpart, item);
      return { scenario: scenario2, head: item, base: counterpart, relation, isProbe: index >= scenario2.checks.length };
    })
  );
  const inShard = new Set(head.scenarios.map(({ name }) => name));
  const expected = base.scenarios.filter(({ name }) => head.run.shard === null || inShard.has(name));
  const written = expected.flatMap(({ checks, probes }) => [
    ...checks,
    ...probes.filter(({ kind }) => kind === "threshold")
  ]);
  return { pairs, removed: written.map(({ id }) => id).filter((id) => unpaired.has(id)) };
}
var countPaired = ({ pairs }) => pairs.filter(({ relation, isProbe, base }) => relation === "same" && !isProbe && base?.status !== "skipped").length;

export {
  plainText,
  markdownText,
  markdownCode,
  markdownCommand,
  FORMAT_VERSION,
  TOKEN_BUDGETS,
  reportSchema,
  meanOf,
  itemsOf,
  scoredAttempts,
  rerunAttempts,
  meanOverChecks,
  correctnessOf,
  violationOf,
  scoreOf,
  dimensionScores,
  hasPassed,
  keepSightings,
  addUsage,
  addRepeat,
  addRerun,
  ndcg,
  reciprocalRank,
  VIOLATED_DIMENSION,
  resultOf,
  skippedResult,
  UNTRACEABLE,
  isTraced,
  isUntraceable,
  withoutStrayTraces,
  figuresOf,
  datasetOf,
  isPacked,
  pairUp,
  countPaired,
  growthOf,
  contextSizes,
  costFacts,
  plainStyle,
  firstFew,
  sentence,
  fileOf,
  locationOf,
  subjectOf,
  tagOf,
  expectedOf,
  actualOf,
  diagnosisOf,
  explain,
  reproduceCommand,
  findingsOf,
  abridged,
  byReason,
  erroredScenarios
};
