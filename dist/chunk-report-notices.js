import {
  contextSizes,
  findingsOf,
  firstFew,
  growthOf,
  isPacked,
  plainText,
  sentence
} from "./chunk-report-schema.js";
import {
  formatAge,
  formatCount,
  formatDelta,
  formatInterval,
  formatLimit,
  formatMs,
  formatScore,
  isChange,
  plural
} from "./chunk-report-numbers.js";
import {
  DIMENSIONS
} from "./chunk-dimensions.js";
import {
  shorten
} from "./chunk-text.js";

// src/compare/verdict.ts
var GRAVEST_FIRST = ["error", "fail", "skipped", "pass"];
function overallVerdict(reports) {
  return GRAVEST_FIRST.find((verdict) => reports.some((report) => report.verdict === verdict)) ?? "error";
}
function exitCodeOf(verdict) {
  return { pass: 0, skipped: 0, fail: 1, error: 2 }[verdict];
}

// src/report/dataset-facts.ts
var STANDARD = ["recall@5", "recall@10", "mrr@10", "ndcg@10"];
function shownMetrics({ metrics }) {
  return Object.keys(metrics).filter((name) => STANDARD.includes(name) || metrics[name] !== null);
}
function datasetClaim({ name, metrics, turns_per_result }) {
  const { "recall@10": recall, answer_accuracy: accuracy } = metrics;
  const figures = [
    recall !== null && `recall ${formatScore(recall)} in the top 10${isPacked(turns_per_result) ? ", with several turns to a result" : ""}`,
    accuracy !== null && `answer accuracy ${formatScore(accuracy)}`
  ];
  return `${name} ${figures.filter(Boolean).join(", ") || "not measured"}`;
}
function datasetTotals({ dataset, comparison }, style) {
  if (!dataset) return "";
  const { name, questions, traced, answered } = dataset;
  const compared = comparison?.dataset;
  const parts = [
    `${plural(questions, "question")}${traced < questions ? ` (${formatCount(traced)} scored)` : ""}`,
    answered > 0 && `${plural(answered, "answer")} judged`,
    compared && compared.traced < traced && `${plural(compared.traced, "question")} compared`,
    compared && compared.answered < answered && `${plural(compared.answered, "answer")} compared`
  ];
  return `${style.text(name)}: ${parts.filter(Boolean).join(", ")}`;
}
function metricRows({ dataset, comparison }, style) {
  if (!dataset) return [];
  const changes = comparison?.dataset?.metrics;
  const rows = shownMetrics(dataset).map((name) => {
    const { baseline = null, score = null, delta = null } = changes?.[name] ?? {};
    const value = formatScore(score ?? dataset.metrics[name] ?? null);
    return [style.code(name), ...changes ? [formatScore(baseline), value, formatDelta(delta)] : [value]];
  });
  return [["Metric", ...changes ? ["Baseline", "Score", "\u0394"] : ["Score"]], ...rows];
}
function categoryRows({ dataset, comparison }, style) {
  if (!dataset) return [];
  const names = shownMetrics(dataset).filter(
    (name) => !/^(session_)?recall_/.test(name) && dataset.metrics[name] !== null
  );
  const rows = Object.entries(dataset.categories).map(([category, { questions, answered, metrics }]) => [
    style.text(category),
    formatCount(Math.max(questions, answered)),
    ...names.map((name) => {
      const { score = null, delta = null } = comparison?.dataset?.categories[category]?.metrics[name] ?? {};
      return `${formatScore(score ?? metrics[name] ?? null)}${isChange(delta) ? ` (${formatDelta(delta)})` : ""}`;
    })
  ]);
  return rows.length === 0 || names.length === 0 ? [] : [["Category", "Questions", ...names.map(style.code)], ...rows];
}

// src/report/trend.ts
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587";
var GAP = "\xB7";
var MAX_MARKS = 8;
var MIN_RANGE = 0.2;
function seriesOf({ history = [], dimensions, run }, name) {
  const scores = history.map((entry) => entry.scores[name]);
  const endsWithThisRun = run.policy === "default_branch" && history.at(-1)?.commit === run.commit;
  return (endsWithThisRun ? scores : [...scores, dimensions[name].score]).slice(-MAX_MARKS);
}
function trendOf(report, name) {
  const series = seriesOf(report, name);
  const measured = series.filter((score) => score !== null);
  if (measured.length < 2) return "";
  const top = Math.max(...measured, MIN_RANGE);
  const bottom = Math.min(...measured, top - MIN_RANGE);
  const bar = (score) => BARS[Math.round((score - bottom) / (top - bottom) * (BARS.length - 1))];
  return series.map((score) => score === null ? GAP : bar(score)).join("");
}

// src/report/dimension-rows.ts
var TONES = ["bad", "doubtful", "good", "neutral", "absent"];
var CHANGES = {
  regressed: { label: "regressed", tone: "bad" },
  inconclusive: { label: "inconclusive", tone: "doubtful" },
  tolerated: { label: "tolerated", tone: "doubtful" },
  improved: { label: "improved", tone: "good" },
  unchanged: { label: "unchanged", tone: "neutral" },
  not_measured: { label: "not compared", tone: "neutral" }
};
function standingOf(report, name) {
  const { score, passed } = report.dimensions[name];
  const change = report.comparison?.dimensions[name];
  const floor = report.run.settings["min-score"][name];
  if (change?.status === "regressed") return CHANGES.regressed;
  if (floor !== void 0 && passed === false && (score === null || score < floor)) {
    const label = `${score === null ? "not measured, with" : "under"} min-score ${formatLimit(floor)}`;
    return { label, tone: "bad" };
  }
  if (score === null) return { label: "not measured", tone: "absent" };
  return change ? CHANGES[change.status] : { label: "", tone: "neutral" };
}
function dimensionRows(report) {
  const rows = DIMENSIONS.map((name) => {
    const { score, checks } = report.dimensions[name];
    const change = report.comparison?.dimensions[name];
    const interval = change?.interval ? formatInterval(change.interval) : "";
    const trend = trendOf(report, name);
    return { name, score: change?.score ?? score, checks, change, interval, trend, ...standingOf(report, name) };
  });
  return rows.sort(
    (a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone) || (a.change?.delta ?? 0) - (b.change?.delta ?? 0) || (a.score ?? 0) - (b.score ?? 0)
  );
}

// src/report/run-facts.ts
function shortCommit(commit) {
  return commit.slice(0, 7);
}
function baselineName({ branch, commit }) {
  return [branch, commit && shortCommit(commit)].filter(Boolean).join("@") || "baseline";
}
function whatWasTested({ adapter, run, comparison }, style) {
  const parts = [style.code(adapter.use)];
  if (adapter.variant) parts.push(`(${style.text(adapter.variant)})`);
  if (run.commit) parts.push(`at ${style.code(shortCommit(run.commit))}`);
  if (comparison) parts.push(`against ${style.code(baselineName(comparison.baseline))}`);
  return parts.join(" ");
}
function counted(counts) {
  return Object.entries(counts).flatMap(([label, count]) => count > 0 ? [`${formatCount(count)} ${label}`] : []);
}
function skippedScenarios({ summary }) {
  return summary.scenarios_skipped > 0 ? `, ${formatCount(summary.scenarios_skipped)} skipped` : "";
}
function checkTotals({ summary }) {
  const { pass, fail, error, skipped: skipped2 } = summary.checks;
  const parts = counted({ passed: pass, failed: fail, errored: error, skipped: skipped2 });
  return `${plural(pass + fail + error + skipped2, "check")}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}`;
}
function unpairedChecks({ comparison, scenarios }) {
  const probes = new Set(scenarios.flatMap((scenario) => scenario.probes.map((probe) => probe.id)));
  const assertions = (ids = []) => ids.filter((id) => !probes.has(id));
  const { added, edited, removed } = comparison?.checks ?? {};
  return { new: assertions(added), edited: assertions(edited), removed: assertions(removed) };
}
function comparedTotals(report) {
  const { new: added, edited, removed } = unpairedChecks(report);
  const apart = counted({ new: added.length, edited: edited.length, removed: removed.length });
  return [`${plural(report.comparison?.paired ?? 0, "check")} compared`, ...apart].join(", ");
}
function whatRan({ run, summary }, style) {
  const { scenarios, filter, repeats } = run.settings;
  const from = scenarios.length > 0 ? ` from ${firstFew(scenarios, style.code)}` : "";
  const matching = filter ? ` matching ${style.code(filter)}` : "";
  const shard = run.shard ? ` (shard ${run.shard.index}/${run.shard.count})` : "";
  const repeated = repeats > 1 ? `, ${repeats} times each,` : "";
  return `${plural(summary.scenarios_run, "scenario")}${from}${matching}${shard}${repeated} in ${formatMs(run.duration_ms)}`;
}
var SOURCES = {
  cache: "the cache",
  file: "a file",
  fallback: "the fallback file"
};
function baselineUsed(origin, style) {
  return `${style.code(baselineName(origin))} from ${SOURCES[origin.source]}, made ${style.text(origin.created_at)}`;
}
function latencyRows({ summary }, style) {
  const rows = Object.entries(summary.latency).map(([operation, { count, p50, p95, p99 }]) => [
    style.text(operation),
    formatCount(count),
    ...[p50, p95, p99].map(formatMs)
  ]);
  return rows.length === 0 ? [] : [["Operation", "Calls", "p50", "p95", "p99"], ...rows];
}

// src/report/headline.ts
var MAX_LENGTH = 200;
var VERDICT_WORDS = {
  error: "error",
  fail: "failed",
  skipped: "not measured",
  pass: "passed"
};
function gravestFirst(reports) {
  const outranks = (a, b) => Number(overallVerdict([a, b]) === a.verdict);
  return reports.toSorted((a, b) => outranks(b, a) - outranks(a, b));
}
function isInconclusive({ comparison }) {
  const changes = [...Object.values(comparison?.dimensions ?? {}), comparison?.context];
  return changes.some((change) => change?.status === "inconclusive");
}
function passClaim(report) {
  const { scenarios_passed, scenarios_run } = report.summary;
  if (!report.comparison) {
    return `${formatCount(scenarios_passed)} of ${plural(scenarios_run, "scenario")} passed${skippedScenarios(report)}`;
  }
  for (const { name, change } of dimensionRows(report)) {
    if (change && ["regressed", "inconclusive"].includes(change.status) && isChange(change.delta)) {
      return `passed, but ${name} fell ${formatScore(-change.delta)}${change.status === "inconclusive" ? " (inconclusive)" : ""}`;
    }
  }
  const { failing, flaky, knownViolations } = findingsOf(report);
  const { context } = report.comparison;
  const broken = failing.filter(({ scenario }) => scenario.dataset === void 0);
  if (broken.length > 0) return `passed, with ${plural(broken.length, "newly failing check")}`;
  if (knownViolations.length > 0) {
    return `no regressions, but ${plural(knownViolations.length, "check")} with a known leak or resurrection`;
  }
  if (context && context.status !== "steady") {
    return `passed, but ${growthOf(context)}${context.status === "inconclusive" ? " (inconclusive)" : ""}`;
  }
  return flaky.length === 0 ? "no regressions" : `no regressions, but ${plural(flaky.length, "flaky check")}`;
}
function retryClaim({ scenarios }) {
  const count = scenarios.filter(({ retried }) => retried).length;
  return count === 0 ? void 0 : `${plural(count, "scenario")} errored at first`;
}
function claimOf(report) {
  const { verdict, reasons, accepted: accepted2 } = report;
  if (verdict === "pass" && accepted2) {
    return `${shorten(accepted2.reasons[0] ?? "a regression", 70)}, accepted by the label ${shorten(accepted2.label, 50)}`;
  }
  if (verdict === "pass")
    return [passClaim(report), report.dataset && datasetClaim(report.dataset), retryClaim(report)].filter(Boolean).join("; ");
  const reason = reasons[0] || VERDICT_WORDS[verdict];
  return verdict === "skipped" && !reason.startsWith("not measured") ? `not measured: ${reason}` : reason;
}
function overallClaim(reports, gravest) {
  if (reports.length === 1) return claimOf(gravest);
  const notable = gravest.verdict === "pass" ? reports.find(({ accepted: accepted2 }) => accepted2) ?? reports.find(isInconclusive) : gravest;
  if (!notable) return `${plural(reports.length, "adapter")} passed`;
  return `${shorten(notable.adapter.name, 50)}: ${claimOf(notable)}`;
}
function headline(reports) {
  const [gravest] = gravestFirst(reports);
  if (!gravest) return "nothing was measured";
  const caveats = [
    gravest.verdict !== "skipped" && reports.some(({ verdict }) => verdict === "skipped") && "partly not measured",
    reports.some(({ not_compared }) => not_compared !== void 0) && "not compared"
  ].filter((caveat) => caveat !== false);
  const claim = shorten(plainText(overallClaim(reports, gravest)), MAX_LENGTH - 40);
  const unsaid = caveats.filter((caveat) => !claim.includes(caveat));
  return unsaid.length === 0 ? claim : `${claim} (${unsaid.join(", ")})`;
}

// src/report/notices.ts
function accepted({ accepted: accepted2, verdict }, style) {
  if (!accepted2) return void 0;
  const effect = verdict === "pass" ? "lets this change through. Without it, the gate would fail" : "excuses only this";
  return {
    title: "Accepted",
    text: `The label ${style.code(accepted2.label)} ${effect}:`,
    entries: accepted2.reasons.map(style.text),
    level: "warning"
  };
}
function skipped({ verdict }) {
  if (verdict !== "skipped") return void 0;
  return {
    title: "Not measured",
    text: "GitHub keeps a repository's secrets from pull requests by forks and by Dependabot, so this run says nothing about the change. To measure it, review the change and push it to a branch of this repository. For Dependabot, you can also add the variables as Dependabot secrets.",
    level: "warning"
  };
}
function notCompared({ not_compared, run }, style) {
  if (not_compared === void 0) return void 0;
  const advice = run.policy === "pull_request" ? " To get a baseline, run this workflow on the default branch." : "";
  return { title: "Not compared", text: `${sentence(style.text(not_compared))}${advice}` };
}
function howToSettle({ run }, { repeats_needed }) {
  const repeats = repeats_needed === void 0 ? "raise repeats" : `set repeats to about ${repeats_needed}`;
  const where = run.policy === "local" ? "for the baseline too" : "on the default branch too";
  return `That could be noise, so it does not fail the gate. To settle it, ${repeats} (now ${run.settings.repeats}), ${where}.`;
}
function inconclusive(report) {
  return dimensionRows(report).flatMap(({ name, change }) => {
    if (change?.status !== "inconclusive" || change.delta === null) return [];
    const interval = change.interval ? ` (95% interval of the change: ${formatInterval(change.interval)})` : "";
    const text = `${name} fell ${formatScore(Math.abs(change.delta))}${interval}. ${howToSettle(report, change)}`;
    return [{ title: "Inconclusive", text }];
  });
}
function contextGrew({ comparison }) {
  const context = comparison?.context;
  if (!context || context.status === "steady") return void 0;
  const { status, limit, recall } = context;
  const bought = isChange(recall.delta) ? `, while recallAtK went from ${formatScore(recall.baseline)} to ${formatScore(recall.score)}` : `, for the same recall (${formatScore(recall.score)})`;
  const allowed = `the max-context-growth of ${formatLimit(limit ?? 0)}`;
  const standing = {
    regressed: `That is over ${allowed}.`,
    inconclusive: `That is over ${allowed}, but could be noise, so it does not fail the gate. More repeats would settle it.`,
    grew: limit === null ? "To gate on this, set max-context-growth." : `That is within ${allowed}.`
  }[status];
  return {
    title: "Context grew",
    text: `${contextSizes(context)}${recall.delta === null ? "" : bought}. ${standing}`,
    level: "warning"
  };
}
function datasetNote({ dataset }, style) {
  return dataset?.note === void 0 ? void 0 : { title: "Retrieval metrics", text: style.text(dataset.note) };
}
function versionChanged({ comparison }, style) {
  if (!comparison?.adapter_version) return void 0;
  const { baseline, current } = comparison.adapter_version;
  const show = (version) => version === null ? "none" : style.code(version);
  return { title: "Adapter version changed", text: `${show(baseline)} \u2192 ${show(current)}` };
}
function settingsChanged({ comparison }, style) {
  if (!comparison?.settings_changes.length) return void 0;
  return {
    title: "Gate settings changed",
    text: "This run was judged by other settings than the baseline:",
    entries: comparison.settings_changes.map(style.text),
    level: "warning"
  };
}
function checksRemoved(report, style) {
  const { removed } = unpairedChecks(report);
  if (removed.length === 0) return void 0;
  return {
    title: `${plural(removed.length, "check")} removed`,
    text: `The baseline has ${firstFew(removed, style.code)}, which this run no longer tests.`,
    level: "notice"
  };
}
var REFRESH = {
  cache: "Run the workflow on the default branch to refresh it.",
  fallback: "It is the fallback file. Run the workflow on the default branch to put a fresh one in the cache.",
  file: "To refresh it, replace the file with a report of the base commit."
};
function inexactBaseline({ comparison, run }, style) {
  if (comparison?.baseline.exact !== false) return void 0;
  const { baseline } = comparison;
  const ms = Date.parse(run.created_at) - Date.parse(baseline.created_at);
  const age = Number.isNaN(ms) ? "of unknown age" : `${formatAge(ms)} old`;
  return {
    title: "Inexact baseline",
    text: `The baseline ${style.code(baselineName(baseline))} (${age}) is not from the base commit, so the deltas may include other changes. ${REFRESH[baseline.source]}`
  };
}
function noticesOf(report, style) {
  return [
    accepted(report, style),
    skipped(report),
    notCompared(report, style),
    ...inconclusive(report),
    contextGrew(report),
    datasetNote(report, style),
    versionChanged(report, style),
    settingsChanged(report, style),
    checksRemoved(report, style),
    inexactBaseline(report, style)
  ].filter((notice) => notice !== void 0);
}

// src/report/console-layout.ts
var WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;
var INVISIBLE = /[\p{Mn}\p{Cf}]/gu;
function columnsOf(text) {
  return [...text.replace(INVISIBLE, "")].length + (text.match(WIDE)?.length ?? 0);
}
function wrap(text, width, prefix = "") {
  const indent = " ".repeat(prefix.length);
  const [first = "", ...words] = text.split(" ");
  const lines = [];
  let line = prefix + first;
  let used = columnsOf(line);
  for (const word of words) {
    const needed = columnsOf(word);
    if (used + 1 + needed > width && word !== "" && !word.startsWith("::")) {
      lines.push(line);
      line = indent + word;
      used = indent.length + needed;
    } else {
      line += ` ${word}`;
      used += 1 + needed;
    }
  }
  return [...lines, line].join("\n");
}
var GAP2 = "  ";
function widthOf({ cells }) {
  return Math.max(...cells.map((cell) => cell.length));
}
function grid(columns, width) {
  const total = columns.reduce((sum, column) => sum + GAP2.length + widthOf(column), 0);
  const spare = columns.findLastIndex((column) => column.optional);
  if (total > width && spare >= 0) return grid(columns.toSpliced(spare, 1), width);
  const padded = columns.map((column) => {
    const size = widthOf(column);
    return column.cells.map((cell) => column.align === "left" ? cell.padEnd(size) : cell.padStart(size));
  });
  return (padded[0] ?? []).map((_, row) => (GAP2 + padded.map((cells) => cells[row]).join(GAP2)).trimEnd());
}

export {
  overallVerdict,
  exitCodeOf,
  dimensionRows,
  shortCommit,
  whatWasTested,
  skippedScenarios,
  checkTotals,
  unpairedChecks,
  comparedTotals,
  whatRan,
  baselineUsed,
  latencyRows,
  howToSettle,
  noticesOf,
  wrap,
  grid,
  shownMetrics,
  datasetTotals,
  metricRows,
  categoryRows,
  VERDICT_WORDS,
  gravestFirst,
  isInconclusive,
  headline
};
