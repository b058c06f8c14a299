import { shorten } from "../text.ts";
import { type DimensionRow, dimensionRows } from "./dimension-rows.ts";
import { plainText } from "./escape.ts";
import { explain, locationOf, plainStyle, subjectOf } from "./explain.ts";
import { erroredScenarios, type Finding, findingsOf } from "./findings.ts";
import { formatDelta, formatLimit, formatScore, isChange } from "./numbers.ts";
import type { Report, ScenarioResult } from "./schema.ts";

const LEVELS = ["failure", "warning", "notice"] as const;

export interface Annotation {
  level: (typeof LEVELS)[number];
  title: string;
  message: string;
  /** As in the report. Absent for a dimension and for a built-in scenario. */
  file?: string;
  line?: number;
}

// The Checks API takes 255 characters of title, and the runner cuts a message at 4,096.
const MAX_TITLE = 255;
const MAX_MESSAGE = 4096;
const style = plainStyle(300);

function anchor(scenario: ScenarioResult, line: number): Pick<Annotation, "file" | "line"> {
  return scenario.builtin ? {} : { file: scenario.file, line };
}

function dimensionAnnotations(report: Report, { name, change, label, tone }: DimensionRow): Annotation[] {
  if (!change || !isChange(change.delta)) return [];
  const blocks = report.verdict !== "pass" && report.run.policy !== "default_branch";
  const quietLevel = tone === "bad" || change.status === "inconclusive" ? "warning" : "notice";
  const scores = `${formatScore(change.baseline)} to ${formatScore(change.score)} (${formatDelta(change.delta)})`;
  const counts = `${change.broke} broke, ${change.fixed} fixed. Allowed drop: ${formatLimit(change.max_drop)}.`;
  return [
    {
      level: tone === "bad" && blocks ? "failure" : quietLevel,
      title: `${name} ${change.delta < 0 ? "fell" : "rose"} ${formatScore(Math.abs(change.delta))}`,
      message: `${name} went from ${scores}: ${label}. Checks: ${counts}`,
    },
  ];
}

function checkAnnotation(report: Report, finding: Finding): Annotation {
  const { scenario, check, violation, blocking } = finding;
  const failure = report.comparison ? "Newly failing" : "Failing";
  const kind = violation ? { leak: "Leak", resurrection: "Resurrection" }[violation] : failure;
  // A built-in scenario is annotated on some other file, so the message has to say where it is.
  const where = scenario.builtin ? `${style.code(locationOf(finding))} ` : "";
  return {
    level: blocking ? "failure" : "warning",
    title: `${kind}: ${scenario.name}`,
    message: `${where}${subjectOf(finding, style)}: ${explain(finding, style)}`,
    ...anchor(scenario, check.line),
  };
}

function errorAnnotation(scenario: ScenarioResult & { error: string }): Annotation {
  const line = scenario.checks.find((check) => check.status === "error")?.line ?? 1;
  return {
    level: "failure",
    title: `Could not run: ${scenario.name}`,
    message: scenario.error,
    ...anchor(scenario, line),
  };
}

/** Gravest first, since GitHub shows only the first few. Titles and messages are one line of plain text. */
export function annotationsOf(report: Report): Annotation[] {
  return [
    ...erroredScenarios(report).map(errorAnnotation),
    ...dimensionRows(report).flatMap((row) => dimensionAnnotations(report, row)),
    ...findingsOf(report).failing.map((finding) => checkAnnotation(report, finding)),
  ]
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))
    .map((annotation) => ({
      ...annotation,
      title: shorten(plainText(annotation.title), MAX_TITLE),
      message: shorten(plainText(annotation.message), MAX_MESSAGE),
    }));
}
