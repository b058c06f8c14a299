import { markdownTable } from "markdown-table";
import { sideBySide } from "../compare/side-by-side.ts";
import { grid, wrap } from "./console-layout.ts";
import { markdownText, plainText } from "./escape.ts";
import { formatCount, formatDelta, formatMs, formatScore, NO_VALUE } from "./numbers.ts";
import type { Report } from "./schema.ts";

const METHOD = "Best and Lead go by the checks that both of two adapters measured. A dash is not measured.";

/** A header, a row per dimension, then what the scores rest on. */
export function benchmarkRows(reports: Report[], escapeName: (name: string) => string): string[][] {
  const fact = (label: string, cell: (report: Report) => string): string[] => [
    label,
    ...reports.map((report) => (report.verdict === "error" ? "error" : cell(report))),
    "",
    "",
  ];
  const median =
    (method: string) =>
    (report: Report): string => {
      const p50 = report.summary.latency[method]?.p50;
      return p50 === undefined ? NO_VALUE : formatMs(p50);
    };
  return [
    ["Dimension", ...reports.map(({ adapter }) => escapeName(adapter.name)), "Best", "Lead"],
    ...Object.entries(sideBySide(reports)).map(([name, { scores, best, lead }]) => [
      name,
      ...scores.map(formatScore),
      best.length > 1 && best.length === scores.filter((score) => score !== null).length
        ? "tie"
        : best.map(escapeName).join(", ") || NO_VALUE,
      formatDelta(lead),
    ]),
    fact(
      "scenarios passed",
      ({ summary }) => `${formatCount(summary.scenarios_passed)}/${formatCount(summary.scenarios_run)}`,
    ),
    fact("checks skipped", ({ summary }) => formatCount(summary.checks.skipped)),
    fact("write p50", median("write")),
    fact("search p50", median("search")),
  ];
}

function notesOf(reports: Report[]): string[] {
  const errors = reports
    .filter(({ verdict }) => verdict === "error")
    .map(({ adapter, reasons }) => `${adapter.name}: ${reasons[0]}`);
  const variants = reports.flatMap(({ adapter }) =>
    adapter.variant === null ? [] : [`${adapter.name} ran as ${adapter.variant}.`],
  );
  return [`Scenarios: ${reports[0]?.run.settings.scenarios.join(", ")}. ${METHOD}`, ...variants, ...errors];
}

const isText = (column: number, header: string[]): boolean => column === 0 || column === header.length - 2;

export function renderBenchmarkConsole(reports: Report[], { width }: { width: number }): string {
  const rows = benchmarkRows(reports, plainText);
  const [header = []] = rows;
  const columns = header.map((_, index) => ({
    cells: rows.map((row) => row[index] ?? ""),
    align: isText(index, header) ? ("left" as const) : ("right" as const),
  }));
  return `${[...grid(columns, width), "", ...notesOf(reports).map((note) => wrap(plainText(note), width))].join("\n")}\n`;
}

export function renderBenchmarkMarkdown(reports: Report[]): string {
  const rows = benchmarkRows(reports, markdownText);
  const [header = []] = rows;
  const table = markdownTable(rows, {
    align: header.map((_, index) => (isText(index, header) ? "l" : "r")),
    alignDelimiters: false,
  });
  return `${[table, ...notesOf(reports).map(markdownText)].join("\n\n")}\n`;
}
