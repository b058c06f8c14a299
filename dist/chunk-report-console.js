import {
  VERDICT_WORDS,
  baselineUsed,
  categoryRows,
  checkTotals,
  comparedTotals,
  datasetTotals,
  dimensionRows,
  gravestFirst,
  grid,
  headline,
  isInconclusive,
  latencyRows,
  metricRows,
  noticesOf,
  overallVerdict,
  skippedScenarios,
  unpairedChecks,
  whatRan,
  whatWasTested,
  wrap
} from "./chunk-report-notices.js";
import {
  assess,
  foreignAdapter,
  inSuiteOrder,
  shardSize,
  sightingReasons
} from "./chunk-run-executor.js";
import {
  abridged,
  actualOf,
  byReason,
  costFacts,
  diagnosisOf,
  erroredScenarios,
  expectedOf,
  explain,
  fileOf,
  findingsOf,
  firstFew,
  locationOf,
  markdownCode,
  markdownCommand,
  markdownText,
  plainStyle,
  reproduceCommand,
  subjectOf,
  tagOf
} from "./chunk-report-schema.js";
import {
  EPSILON,
  NO_VALUE,
  formatCount,
  formatDelta,
  formatLimit,
  formatScore,
  plural
} from "./chunk-report-numbers.js";
import {
  SCORING_VERSION
} from "./chunk-package.js";
import {
  DIMENSIONS
} from "./chunk-dimensions.js";
import {
  shorten
} from "./chunk-text.js";
import {
  InputError
} from "./chunk-input-suggest.js";

// src/report/console.ts
import picocolors from "./vendor-picocolors.js";

// src/report/console-scorecard.ts
var COLORS = {
  bad: "red",
  doubtful: "yellow",
  good: "green",
  neutral: void 0,
  absent: "dim"
};
function columnsOf({ comparison, summary }, rows) {
  const column = (header, cell, overall2 = "") => ({
    cells: [header, ...rows.map(cell), overall2],
    align: "right"
  });
  const overall = comparison?.overall.score ?? summary.overall_score;
  const name = { ...column("Dimension", (row) => row.name, "overall"), align: "left" };
  const score = column("Score", (row) => formatScore(row.score), formatScore(overall));
  const label3 = { ...column("", (row) => row.label, overall === null ? "not measured" : ""), align: "left" };
  const ifAny = (header, key) => rows.some((row) => row[key]) ? [{ ...column(header, (row) => row[key]), optional: true }] : [];
  const trend = ifAny("Trend", "trend");
  if (!comparison)
    return [name, score, { ...column("Checks", (row) => formatCount(row.checks)), optional: true }, ...trend, label3];
  const { baseline, delta } = comparison.overall;
  const flips = ({ change }) => change?.delta == null ? NO_VALUE : `${change.broke}/${change.fixed}`;
  return [
    name,
    {
      ...column("Baseline", (row) => formatScore(row.change?.baseline ?? null), formatScore(baseline)),
      optional: true
    },
    score,
    column("\u0394", (row) => formatDelta(row.change?.delta ?? null), formatDelta(delta)),
    ...ifAny("95% interval", "interval"),
    { ...column("Broke/fixed", flips), optional: true },
    ...trend,
    label3
  ];
}
function consoleScorecard(report, colors, width) {
  const rows = dimensionRows(report);
  return grid(columnsOf(report, rows), width).map((line, index) => {
    const row = rows[index - 1];
    const color = row ? COLORS[row.tone] : "bold";
    return color ? colors[color](line) : line;
  }).join("\n");
}

// src/report/console.ts
var style = plainStyle(600);
var VERDICT_COLORS = { pass: "green", fail: "red", error: "red", skipped: "yellow" };
var MANY = 50;
var FEW = 5;
function section(title2, shown, total, { colors }) {
  const rest = total > shown.length ? [`  \u2026 and ${formatCount(total - shown.length)} more`] : [];
  return total === 0 ? "" : [colors.bold(title2), ...shown, ...rest].join("\n");
}
function label(finding, tag) {
  return `${style.code(locationOf(finding))} ${subjectOf(finding, style)}${tag ? ` (${tag})` : ""}`;
}
function failure(finding, { colors, width }) {
  const field = (name, text) => text && wrap(text, width, `      ${name.padEnd(10)}`);
  const details = finding.check.evidence ? [
    field("expected", expectedOf(finding, style)),
    field("actual", actualOf(finding, style)),
    field("stage", diagnosisOf(finding, style))
  ] : [field("status", explain(finding, style))];
  return [
    colors[finding.blocking ? "red" : "yellow"](wrap(label(finding, tagOf(finding)), width, "  \u2717 ")),
    field("scenario", style.text(finding.scenario.name)),
    ...details
  ].filter(Boolean).join("\n");
}
function checkSections(report, screen) {
  const findings = findingsOf(report);
  const bullet = (text) => wrap(text, screen.width, "  - ");
  const counted = (title2, entries, show, shown = entries.slice(0, MANY)) => section(`${title2} (${formatCount(entries.length)})`, shown.map(show), entries.length, screen);
  const listed = (title2, entries, limit, show) => counted(title2, entries, show, abridged(entries, FEW).slice(0, limit));
  const full = (finding) => failure(finding, screen);
  const brief = (finding) => bullet(label(finding));
  const skipped2 = byReason(findings.skipped).map(([reason, group]) => {
    const locations = group.map((finding) => locationOf(finding));
    return bullet(`${style.text(reason)} (${plural(group.length, "check")}): ${firstFew(locations, style.code)}`);
  });
  return [
    listed("Known leaks and resurrections", findings.knownViolations, MANY, full),
    counted(
      "Scenarios that could not run",
      erroredScenarios(report),
      ({ file, name, error }) => bullet(`${style.code(file)} ${style.text(name)}: ${style.text(error)}`)
    ),
    listed(report.comparison ? "Newly failing" : "Failing", findings.failing, MANY, full),
    listed("Flaky checks", findings.flaky, MANY, (finding) => bullet(label(finding, tagOf(finding)))),
    listed("Fixed", findings.fixed, FEW, brief),
    listed("Known failures", findings.known, FEW, brief),
    listed("Graded checks that lost points", findings.graded, FEW, brief),
    section("Skipped checks", skipped2.slice(0, MANY), skipped2.length, screen),
    counted("Warnings", report.warnings, (warning) => bullet(style.text(warning)))
  ];
}
function opening(report, { colors, width }) {
  const { comparison, summary } = report;
  const facts = [
    `Ran ${whatRan(report, style)}; ${formatCount(summary.scenarios_passed)} passed${skippedScenarios(report)}`,
    checkTotals(report),
    comparison && comparedTotals(report),
    report.adapter.use === "in_memory" && "This is the reference store. Test your own with --adapter ./your-adapter.ts"
  ];
  const title2 = colors.bold(wrap(`Adapter ${whatWasTested(report, style)}`, width));
  return [title2, ...facts.flatMap((fact) => fact ? [wrap(fact, width)] : [])].join("\n");
}
function notices(report, { colors, width }) {
  return noticesOf(report, style).map(
    ({ title: title2, text, entries = [] }) => [colors.yellow(wrap(`${title2}: ${text}`, width)), ...entries.map((entry) => wrap(entry, width, "  - "))].join("\n")
  );
}
function table(rows, { colors, width }) {
  const columns = (rows[0] ?? []).map((_, index) => ({
    cells: rows.map((row) => row[index] ?? ""),
    align: index === 0 ? "left" : "right",
    optional: index > 2
  }));
  const [header, ...body] = grid(columns, width);
  return header ? [colors.bold(header), ...body].join("\n") : "";
}
function dataset(report, screen) {
  if (!report.dataset) return [];
  const title2 = screen.colors.bold(wrap(`Dataset ${datasetTotals(report, style)}`, screen.width));
  return [`${title2}
${table(metricRows(report, style), screen)}`, table(categoryRows(report, style), screen)];
}
function costs(report, screen) {
  const latency = table(latencyRows(report, style), screen);
  return latency && [latency, ...costFacts(report, style).map((fact) => wrap(fact, screen.width, "  "))].join("\n");
}
function verdictLine(reports, { colors, width }, title2 = headline(reports)) {
  const verdict = overallVerdict(reports);
  return colors.bold(colors[VERDICT_COLORS[verdict]](wrap(title2, width, `${verdict.toUpperCase()}  `)));
}
function closing(report, screen) {
  const title2 = headline([report]);
  const unsaid = report.reasons.map(style.text).filter((reason) => !title2.includes(reason));
  const reasons2 = unsaid.slice(0, MANY).map((reason) => wrap(reason, screen.width, "  - "));
  return [verdictLine([report], screen, title2), ...reasons2].join("\n");
}
function renderConsole(reports, { color, width }) {
  const screen = { colors: picocolors.createColors(color), width };
  const blocks = reports.flatMap((report) => [
    opening(report, screen),
    report.scenarios.length > 0 && consoleScorecard(report, screen.colors, width),
    ...dataset(report, screen),
    costs(report, screen),
    ...checkSections(report, screen),
    ...notices(report, screen),
    closing(report, screen)
  ]);
  if (reports.length !== 1) blocks.push(`All adapters
${verdictLine(reports, screen)}`);
  return `${blocks.filter(Boolean).join("\n\n")}
`;
}

// src/gate/shard-set.ts
import { isDeepStrictEqual } from "node:util";
function runFacts({ run }) {
  return {
    commit: run.commit,
    "memeval version": run.tool_version,
    seed: run.seed,
    "number of shards": run.shard?.count ?? "not sharded",
    "number of scenarios": run.shard?.total,
    suite: run.shard?.suite,
    ...Object.fromEntries(Object.entries(run.settings).map(([name, value]) => [`${name} setting`, value]))
  };
}
function adapterFacts({ adapter }) {
  return { "adapter name": adapter.name, "adapter version": adapter.version };
}
function shardLabel({ run: { shard } }) {
  return shard ? `shard ${shard.index}/${shard.count}` : "the unsharded report";
}
function differences(reports, factsOf) {
  const [first, ...others] = reports.map((report) => ({ label: shardLabel(report), facts: factsOf(report) }));
  if (!first) return [];
  const names = new Set([first, ...others].flatMap(({ facts }) => Object.keys(facts)));
  return [...names].flatMap((name) => {
    const other = others.find(({ facts }) => !isDeepStrictEqual(facts[name], first.facts[name]));
    if (!other) return [];
    const sides = [first, other].map(({ label: label3, facts }) => `${label3} has ${JSON.stringify(facts[name]) ?? "none"}`);
    return `The shards differ in their ${name}: ${sides.join(", and ")}. Run them all alike, on one commit.`;
  });
}
function judgeProblems(reports) {
  const judges = reports.flatMap(
    ({ scenarios }) => scenarios.flatMap(({ checks }) => checks.flatMap(({ judge }) => judge ?? []))
  );
  return new Set(judges).size > 1 ? ["The shards had different judges. Give them all the same models, endpoint and key."] : [];
}
function coverageProblems(set) {
  const count = set[0].run.shard?.count ?? 1;
  const indexes = set.map(({ run }) => run.shard?.index ?? 1);
  const repeated = set.filter((_, position) => indexes[position] === indexes[position - 1]);
  const problems = repeated.map((report) => `There is more than one of ${shardLabel(report)}. Give each report once.`);
  const present = new Set(indexes.filter((index) => index <= count));
  if (present.size < count) {
    const candidates = Array.from({ length: Math.min(count, present.size + 10) }, (_, position) => position + 1);
    const missing = candidates.filter((index) => !present.has(index)).map((index) => `${index}/${count}`);
    const more = count - present.size - missing.length;
    problems.push(
      `Missing shard ${missing.join(", ")}${more > 0 ? ` and ${more} more` : ""}. Check that every job finished with this adapter, and that no report overwrote another of the same file name.`
    );
  }
  return problems;
}
function contentProblems(report) {
  const { run, verdict, scenarios } = report;
  if (run.scoring_version !== SCORING_VERSION) {
    return [`Another version of memeval scored ${shardLabel(report)}. Use one version for every step.`];
  }
  if (!run.shard) return [];
  if (run.shard.index > run.shard.count) return [`There can be no ${shardLabel(report)}.`];
  const expected = shardSize(run.shard.total, run.shard);
  const mayBeShort = verdict === "error" || verdict === "skipped";
  return scenarios.length === expected || mayBeShort ? [] : [`The number of scenarios in ${shardLabel(report)} is ${scenarios.length}, and should be ${expected}.`];
}
function problemsOf(set) {
  const loaded = set.filter(({ verdict }) => verdict !== "error");
  const mismatches = [...differences(set, runFacts), ...differences(loaded, adapterFacts), ...judgeProblems(loaded)];
  const problems = [...mismatches, ...coverageProblems(set), ...set.flatMap(contentProblems)];
  if (problems.length > 0) return [...problems, ...set.filter((report) => !loaded.includes(report)).map(failureOf)];
  const names = set.flatMap(({ scenarios }) => scenarios.map(({ name }) => name));
  return new Set(names).size < names.length ? ["A scenario is in the reports more than once."] : [];
}
function failureOf(report) {
  return `There was an error in ${shardLabel(report)}: ${report.reasons[0] ?? "it gives no reason"}`;
}
function clashes(sets) {
  const firsts = sets.map(([first]) => first);
  const problems = new Set(firsts.map(({ run }) => run.commit)).size > 1 ? ["The reports are of several commits."] : [];
  const identities = firsts.map(({ adapter }) => JSON.stringify([adapter.name, adapter.variant]));
  const twin = firsts[identities.findIndex((identity, position) => identities.indexOf(identity) < position)];
  if (twin) problems.push(`Two adapters are named ${twin.adapter.name}, and would share a baseline. Rename one.`);
  return problems;
}
function groupShards(reports) {
  if (reports.length === 0) throw new InputError("There are no reports to merge, so nothing was measured.");
  const groups = /* @__PURE__ */ new Map();
  for (const report of reports.toSorted((a, b) => (a.run.shard?.index ?? 0) - (b.run.shard?.index ?? 0))) {
    const key = JSON.stringify([report.adapter.use, report.adapter.variant]);
    const group = groups.get(key);
    if (group) group.push(report);
    else groups.set(key, [report]);
  }
  const sets = [...groups.values()];
  const problems = sets.flatMap((set) => problemsOf(set).map((problem) => `${set[0].adapter.name}: ${problem}`));
  const messages = new Set(problems.length > 0 ? problems : clashes(sets));
  if (messages.size > 0) throw new InputError([...messages].map((message) => ({ message })));
  return sets;
}

// src/gate/merge.ts
var SAME_BASELINE = "Give every step the same baseline, and in a workflow the same name and scenarios.";
async function mergeReports(reports, request) {
  const merged = [];
  for (const set of groupShards(reports)) merged.push(await mergeSet(set, request));
  return merged;
}
async function mergeSet(set, request) {
  const { adapter, run } = set.find(({ verdict }) => verdict !== "error") ?? set[0];
  const { settings, warnings: notes = [] } = request.settle(run.settings);
  const skipped2 = set.every(({ verdict }) => verdict === "skipped") ? set[0].reasons[0] ?? "not measured" : void 0;
  const measured = {
    run: { ...run, ...timeSpan(set), shard: null, policy: request.policy, settings },
    adapter,
    scenarios: inSuiteOrder(set.map(({ scenarios }) => scenarios)),
    warnings: [],
    ...skipped2 === void 0 ? { errors: set.flatMap(errorsOf) } : { errors: [], skipped: skipped2 }
  };
  const lookup = skipped2 === void 0 ? await baselineFor(adapter, request) : void 0;
  const { acceptedBy } = request;
  const { report } = assess(measured, lookup, { acceptedBy });
  if (report.verdict === "pass" && acceptedBy === void 0 && losesRegression(set, lookup, request.policy)) {
    const error = `a shard failed against a baseline that this step could not get. ${SAME_BASELINE}`;
    return assess({ ...measured, errors: [error] }, lookup).report;
  }
  const inherited = set.flatMap(({ warnings: warnings2 }) => warnings2).filter((warning) => !report.warnings.includes(warning));
  const warnings = [...inherited, ...report.warnings, ...notes, ...baselineWarnings(set, report)];
  return { ...report, warnings: [...new Set(warnings)] };
}
function losesRegression(set, lookup, policy) {
  const isMissing = lookup !== void 0 && "missing" in lookup;
  return policy === "pull_request" && isMissing && set.some(({ verdict, comparison }) => verdict === "fail" && comparison);
}
function baselineWarnings(set, merged) {
  return merged.comparison && set.some(({ not_compared }) => not_compared !== void 0) ? [`Some shards found no baseline, so they could not re-run suspects to rule out noise. ${SAME_BASELINE}`] : [];
}
function timeSpan(set) {
  return {
    created_at: set.map(({ run }) => run.created_at).sort()[0] ?? "",
    duration_ms: Math.max(...set.map(({ run }) => run.duration_ms))
  };
}
function errorsOf(report) {
  if (report.verdict === "skipped") return [`${shardLabel(report)} was skipped, although others were not`];
  if (report.verdict !== "error") return [];
  const sightings = sightingReasons(report);
  const reasons2 = report.reasons.filter((reason) => !sightings.includes(reason));
  const prefix = report.run.shard ? `${shardLabel(report)}: ` : "";
  return (reasons2.length > 0 ? reasons2 : ["the run ended in an error"]).map((reason) => prefix + reason);
}
async function baselineFor(adapter, { findBaseline }) {
  const lookup = await findBaseline?.(adapter);
  const foreign = lookup && "report" in lookup ? foreignAdapter(lookup.report.adapter, adapter) : void 0;
  return foreign === void 0 ? lookup : { missing: foreign };
}

// src/gate/report-paths.ts
import { lstat, readdir, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { glob, isDynamicPattern } from "./vendor-tinyglobby.js";
function displayPath(cwd, path) {
  return isInside(cwd, path) ? relative(cwd, path).replaceAll(sep, "/") || "." : path;
}
function isInside(folder, path) {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}
async function refuseLinks(cwd, path) {
  for (let part = path; !isInside(part, cwd) && part !== dirname(part); part = dirname(part)) {
    if ((await lstat(part)).isSymbolicLink()) {
      throw new InputError(`${displayPath(cwd, part)} is a symbolic link, which untrusted reports may not be.`);
    }
  }
}
async function matchesOf(cwd, entry) {
  const path = resolve(cwd, entry);
  if (await lstat(path).catch(() => void 0)) return [path];
  if (!isDynamicPattern(entry)) return [];
  const options = { cwd, absolute: true, onlyFiles: false, expandDirectories: false, followSymbolicLinks: false };
  const matches = await glob(entry, options);
  return matches.filter((match) => /(\/|\.json)$/i.test(match)).map((match) => resolve(match));
}
async function filesUnder(path, check) {
  await check(path);
  if (!(await stat(path).catch(() => void 0))?.isDirectory()) return [path];
  const files = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const child = join(path, entry.name);
    if (entry.isDirectory()) files.push(...await filesUnder(child, check));
    else if (/\.json$/i.test(entry.name)) files.push(await check(child).then(() => child));
  }
  return files;
}
async function findReportFiles(cwd, entries, { untrusted = false } = {}) {
  const check = async (path) => untrusted ? await refuseLinks(cwd, path) : void 0;
  const files = [];
  for (const entry of entries) {
    const found = /* @__PURE__ */ new Set();
    for (const match of await matchesOf(cwd, entry)) for (const file of await filesUnder(match, check)) found.add(file);
    if (found.size === 0) {
      throw new InputError(`Found no reports at ${entry}. Check that the runs finished and left their reports there.`);
    }
    files.push(...[...found].sort());
  }
  return files;
}

// src/replace-file.ts
import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname as dirname2, join as join2 } from "node:path";
async function withTemporaryFile(folder, use) {
  await mkdir(folder, { recursive: true });
  const file = join2(folder, `.memeval-${randomUUID()}.tmp`);
  try {
    await use(file);
  } finally {
    await rm(file, { force: true });
  }
}
function replaceFile(file, content) {
  return withTemporaryFile(dirname2(file), async (temporary) => {
    await writeFile(temporary, content);
    await rename(temporary, file);
  });
}

// src/report/markdown-blocks.ts
function markdownStyle(maxLength) {
  const code = (text) => markdownCode(shorten(text, maxLength));
  return { text: (text) => markdownText(shorten(text, maxLength)), code, quote: code };
}
function paragraphs(blocks) {
  return blocks.filter(Boolean).join("\n\n");
}
function lines(blocks, indent = "") {
  return blocks.filter(Boolean).join(`  
${indent}`);
}
function list(entries, view, show, total = entries.length) {
  const shown = entries.slice(0, view.items).map(show);
  if (total > shown.length) shown.push(`\u2026 and ${formatCount(total - shown.length)} more`);
  return shown.map((entry) => `- ${entry}`).join("\n");
}
function fold(summary, body) {
  return body !== "" && `<details><summary>${summary}</summary>

${body}

</details>`;
}
function openList(title2, entries, view, show) {
  return entries.length > 0 && `**${title2} (${formatCount(entries.length)})**

${list(entries, view, show)}`;
}

// src/report/markdown-checks.ts
var MAX_COMMAND = 1e3;
var DATASET_QUESTIONS = 5;
var TURN_STYLE = markdownStyle(100);
function foldedList(title2, findings, view, show) {
  const body = list(abridged(findings, DATASET_QUESTIONS), view, show, findings.length);
  return fold(`${title2} (${formatCount(findings.length)})`, body);
}
function label2(finding, { style: style2, workingDirectory }) {
  const tag = tagOf(finding);
  return `${style2.code(locationOf(finding, workingDirectory))} ${subjectOf(finding, style2)}${tag ? ` (${tag})` : ""}`;
}
function reproduce(report, { scenario }, view) {
  const command = reproduceCommand(report, scenario, view.workingDirectory);
  return command.length <= MAX_COMMAND && `Reproduce: ${markdownCommand(command)}`;
}
var why = (finding, { style: style2 }) => explain(finding, finding.scenario.dataset === void 0 ? style2 : { ...style2, quote: TURN_STYLE.quote });
function explained(finding, view, more) {
  return lines([label2(finding, view), why(finding, view), more], "  ");
}
function failures(report, failing, view) {
  const [first, ...others] = failing;
  if (!first) return [];
  const [title2, otherTitle] = report.comparison ? ["Newly failing", "Other new failures"] : ["Failing", "Other failures"];
  const count = others.length > 0 ? ` (1 of ${formatCount(failing.length)})` : "";
  return [
    lines([`**${title2}${count}** ${label2(first, view)}`, why(first, view), reproduce(report, first, view)]),
    foldedList(otherTitle, others, view, (finding) => explained(finding, view, reproduce(report, finding, view)))
  ];
}
function urgentChecks(report, findings, view) {
  const { style: style2, workingDirectory } = view;
  const errorView = { ...view, items: Math.min(view.items, 10) };
  return [
    openList("Known leaks and resurrections", findings.knownViolations, view, (finding) => explained(finding, view)),
    openList("Scenarios that could not run", erroredScenarios(report), errorView, (scenario) => {
      return `${style2.code(fileOf(scenario, workingDirectory))} ${style2.text(scenario.name)}: ${style2.text(scenario.error)}`;
    }),
    ...failures(report, findings.failing, view)
  ];
}
function skipped(findings, view) {
  const body = list(byReason(findings), view, ([reason, group]) => {
    const locations = group.map((finding) => locationOf(finding, view.workingDirectory));
    return `${view.style.text(reason)} (${plural(group.length, "check")}): ${firstFew(locations, view.style.code)}`;
  });
  return fold(`Skipped checks (${formatCount(findings.length)})`, body);
}
function unpaired(report, full) {
  const view = report.dataset ? { ...full, items: Math.min(full.items, DATASET_QUESTIONS) } : full;
  const { new: added, edited, removed } = unpairedChecks(report);
  const body = paragraphs([
    openList("Removed", removed, view, view.style.code),
    openList("Edited", edited, view, view.style.code),
    openList("New", added, view, view.style.code)
  ]);
  return fold("New, edited and removed checks", body && `These are left out of the deltas.

${body}`);
}
function foldedChecks(report, findings, view) {
  return [
    foldedList(
      "Flaky checks",
      findings.flaky,
      view,
      (finding) => finding.check.evidence ? explained(finding, view) : label2(finding, view)
    ),
    foldedList("Fixed", findings.fixed, view, (finding) => label2(finding, view)),
    foldedList("Known failures", findings.known, view, (finding) => explained(finding, view)),
    foldedList("Graded checks that lost points", findings.graded, view, (finding) => explained(finding, view)),
    unpaired(report, view),
    skipped(findings.skipped, view)
  ];
}

// src/report/markdown-scorecard.ts
import { markdownTable } from "./vendor-markdown-table.js";
var ICONS = { bad: "\u274C ", doubtful: "\u26A0\uFE0F ", good: "\u2705 ", neutral: "", absent: "" };
function table2(rows, words = []) {
  const [header] = rows;
  if (!header) return "";
  const align = header.map((_, column) => column === 0 || words[column] ? "" : "r");
  return markdownTable(rows, { align, alignDelimiters: false });
}
function deltaOf({ change }) {
  const delta = formatDelta(change?.delta ?? null);
  return change?.status === "regressed" ? `**${delta}**` : delta;
}
function columnsOf2({ comparison, run, summary }, rows, style2) {
  const column = (header, cell, overall2 = "") => ({
    cells: [header, ...rows.map(cell), overall2]
  });
  const ifAny = (header, key) => rows.some((row) => row[key]) ? [column(header, (row) => row[key])] : [];
  const overall = comparison ? comparison.overall.score : summary.overall_score;
  const name = column("Dimension", (row) => row.name, "**overall**");
  const score = (header) => column(header, (row) => formatScore(row.score), formatScore(overall));
  const standing = [
    ...ifAny("Trend", "trend"),
    column("", ({ tone, label: label3 }) => `${ICONS[tone]}${label3}`, summary.overall_score === null ? "not measured" : "")
  ].map((one) => ({ ...one, words: true }));
  if (!comparison) return [name, score("Score"), column("Checks", (row) => formatCount(row.checks)), ...standing];
  const { branch } = comparison.baseline;
  const before = branch ? style2.text(branch) : "Baseline";
  return [
    name,
    column(before, (row) => formatScore(row.change?.baseline ?? null), formatScore(comparison.overall.baseline)),
    score(run.policy === "pull_request" ? "This PR" : "This run"),
    column("\u0394", deltaOf, formatDelta(comparison.overall.delta)),
    ...ifAny("95% interval", "interval"),
    column("Broke / fixed", ({ change }) => change?.delta == null ? NO_VALUE : `${change.broke} / ${change.fixed}`),
    column("Allowed drop", ({ change }) => change?.delta == null ? "" : formatLimit(change.max_drop)),
    ...standing
  ];
}
function scorecard(report, style2) {
  const columns = columnsOf2(report, dimensionRows(report), style2);
  const rows = (columns[0]?.cells ?? []).map((_, row) => columns.map(({ cells }) => cells[row] ?? ""));
  return table2(
    rows,
    columns.map(({ words }) => words)
  );
}

// src/report/markdown-adapter.ts
var REFERENCE_STORE = "`in_memory` is memeval's reference store, so these results say nothing about your own memory layer. To test yours, export an adapter with `write` and `search` from a module, and set `adapters: ./memory/adapter.ts` (`--adapter` on the command line).";
function notice({ title: title2, text, entries = [] }, view) {
  const body = list(entries, { ...view, items: Math.max(view.items, 3) }, (entry) => entry);
  return paragraphs([`**${title2}:** ${text}`, body]);
}
function reasons(report, view, title2) {
  const [first = "", ...others] = report.reasons;
  return list(others.length === 0 && title2.includes(first) ? [] : report.reasons, view, view.style.text);
}
function runDetails(report, { style: style2 }) {
  const { adapter, run, summary, comparison } = report;
  const facts = [
    `Ran ${whatRan(report, style2)}; ${formatCount(summary.scenarios_passed)} passed${skippedScenarios(report)}`,
    checkTotals(report),
    `Adapter: ${style2.code([adapter.name, adapter.version].filter(Boolean).join(" "))}`,
    `Baseline: ${comparison ? baselineUsed(comparison.baseline, style2) : "none"}`,
    `Repeats ${run.settings.repeats}, concurrency ${run.settings.concurrency}, timeout ${formatLimit(run.settings.timeout)} s`,
    `memeval ${style2.text(run.tool_version)}, scoring version ${run.scoring_version}, run ${style2.code(run.id)}`
  ];
  return fold("Run details", facts.map((fact) => `- ${fact}`).join("\n"));
}
function adapterSection(report, view, title2) {
  const { style: style2 } = view;
  const { summary } = report;
  const totals = report.comparison ? comparedTotals(report) : `${plural(summary.scenarios_run, "scenario")}, ${checkTotals(report)}`;
  const opening2 = [
    report.verdict === "skipped" ? whatWasTested(report, style2) : `${whatWasTested(report, style2)} \xB7 ${totals}`,
    view.items > 0 && reasons(report, view, title2),
    ...noticesOf(report, style2).map((one) => notice(one, view)),
    report.adapter.use === "in_memory" && `> ${REFERENCE_STORE}`,
    report.scenarios.length > 0 && scorecard(report, style2),
    report.dataset && `**Dataset** ${datasetTotals(report, style2)}`,
    table2(metricRows(report, style2))
  ];
  if (view.items === 0) return paragraphs(opening2);
  const findings = findingsOf(report);
  const latency = table2(latencyRows(report, style2));
  return paragraphs([
    ...opening2,
    fold("Dataset by category", table2(categoryRows(report, style2))),
    ...urgentChecks(report, findings, view),
    openList("Warnings", report.warnings, view, style2.text),
    ...foldedChecks(report, findings, view),
    fold("Latency and tokens", latency && paragraphs([latency, lines(costFacts(report, style2))])),
    runDetails(report, view)
  ]);
}

// src/report/markdown.ts
var ICONS2 = { error: "\u{1F6A8}", fail: "\u274C", skipped: "\u23ED\uFE0F", pass: "\u2705" };
var DETAIL_LEVELS = [
  { items: Number.POSITIVE_INFINITY, length: 600 },
  { items: 500, length: 400 },
  { items: 100, length: 400 },
  { items: 30, length: 400 },
  { items: 10, length: 300 },
  { items: 3, length: 200 },
  { items: 1, length: 100 },
  { items: 0, length: 100 }
];
function isUncompared(reports) {
  return reports.some((report) => report.not_compared !== void 0);
}
function title(level, reports, name, text) {
  const verdict = overallVerdict(reports);
  const doubtful = isUncompared(reports) || reports.some((report) => report.accepted || isInconclusive(report));
  const icon = verdict === "pass" && doubtful ? "\u26A0\uFE0F" : ICONS2[verdict];
  return `${level} ${icon} ${name}: ${markdownText(text)}`;
}
function adapterTitle(report) {
  return title("####", [report], markdownText(shorten(report.adapter.name, 100)), headline([report]));
}
function isUnderMinScore({ dimensions, run }) {
  return DIMENSIONS.some((name) => (dimensions[name].score ?? -1) < (run.settings["min-score"][name] ?? -1) - EPSILON);
}
function acceptHint(reports, label3) {
  if (!label3 || overallVerdict(reports) !== "fail") return void 0;
  if (reports.some((report) => report.run.policy !== "pull_request" || isUnderMinScore(report))) return void 0;
  return `If this change is intended, add the label ${markdownCode(shorten(label3, 100))} to the pull request and re-run the job.`;
}
function footer(url, shortened) {
  const safeUrl = url?.replace(
    /[\s()<>\\]/g,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`
  );
  const parts = [shortened && "Shortened to fit.", safeUrl && `[Full results](${safeUrl})`];
  return parts.filter(Boolean).join(" ");
}
function* drafts(reports, options) {
  const { detailsUrl, notes = [], workingDirectory, acceptLabel } = options;
  const heading = title("###", reports, "memeval", headline(reports));
  const several = reports.length > 1;
  for (const { items, length } of DETAIL_LEVELS) {
    const view = { items, style: markdownStyle(length), workingDirectory };
    const sections = reports.flatMap((report) => [
      several && adapterTitle(report),
      adapterSection(report, view, headline([report]))
    ]);
    const remarks = notes.map((note) => `> ${view.style.text(note)}`);
    yield [
      heading,
      ...sections,
      acceptHint(reports, acceptLabel),
      ...remarks,
      footer(detailsUrl, Number.isFinite(items))
    ];
  }
  if (several) yield [heading, ...reports.map(adapterTitle), footer(detailsUrl, true)];
  yield [heading, footer(detailsUrl, true)];
  yield [heading];
}
function renderMarkdown(reports, options = {}) {
  const { maxBytes = Number.POSITIVE_INFINITY } = options;
  for (const draft of drafts(gravestFirst(reports), options)) {
    const markdown = `${paragraphs(draft)}
`;
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  const overall = overallVerdict(reports);
  const word = overall === "pass" && reports.some(({ accepted }) => accepted) ? "accepted" : VERDICT_WORDS[overall];
  const verdict = `${word}${isUncompared(reports) ? " (not compared)" : ""}`;
  return `${title("###", reports, "memeval", verdict)}
`;
}

export {
  renderConsole,
  renderMarkdown,
  mergeReports,
  displayPath,
  findReportFiles,
  withTemporaryFile,
  replaceFile
};
