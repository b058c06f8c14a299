import { markdownTable } from "markdown-table";
import { type DimensionRow, dimensionRows, type Tone } from "./dimension-rows.ts";
import type { Style } from "./explain.ts";
import { formatCount, formatDelta, formatLimit, formatScore, NO_VALUE } from "./numbers.ts";
import type { Comparison, Report } from "./schema.ts";

const ICONS: Record<Tone, string> = { bad: "❌ ", doubtful: "⚠️ ", good: "✅ ", neutral: "", absent: "" };

/** Figures are aligned right. With `labelled`, the last column is words. */
export function table(rows: string[][], labelled = false): string {
  const [header] = rows;
  if (!header) return "";
  const align = header.map((_, column) => (column === 0 || (labelled && column === header.length - 1) ? "" : "r"));
  return markdownTable(rows, { align, alignDelimiters: false });
}

function standing({ tone, label }: DimensionRow): string {
  return `${ICONS[tone]}${label}`;
}

function comparedRow(row: DimensionRow): string[] {
  const { baseline = null, delta = null, broke, fixed, max_drop = 0 } = row.change ?? {};
  return [
    row.name,
    formatScore(baseline),
    formatScore(row.score),
    row.change?.status === "regressed" ? `**${formatDelta(delta)}**` : formatDelta(delta),
    delta === null ? NO_VALUE : `${broke} / ${fixed}`,
    delta === null ? "" : formatLimit(max_drop),
    standing(row),
  ];
}

function comparedRows(report: Report, { baseline, overall }: Comparison, style: Style): string[][] {
  const before = baseline.branch ? style.text(baseline.branch) : "Baseline";
  const after = report.run.policy === "pull_request" ? "This PR" : "This run";
  return [
    ["Dimension", before, after, "Δ", "Broke / fixed", "Allowed drop", ""],
    ...dimensionRows(report).map(comparedRow),
    ["**overall**", formatScore(overall.baseline), formatScore(overall.score), formatDelta(overall.delta), "", "", ""],
  ];
}

function plainRows(report: Report): string[][] {
  const overall = report.summary.overall_score;
  return [
    ["Dimension", "Score", "Checks", ""],
    ...dimensionRows(report).map((row) => [row.name, formatScore(row.score), formatCount(row.checks), standing(row)]),
    ["**overall**", formatScore(overall), "", overall === null ? "not measured" : ""],
  ];
}

export function scorecard(report: Report, style: Style): string {
  return table(report.comparison ? comparedRows(report, report.comparison, style) : plainRows(report), true);
}
