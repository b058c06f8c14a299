import { markdownTable } from "markdown-table";
import type { Measurement, Workspace } from "./measure.ts";

export interface Result {
  name: string;
  /** Upper limits. `ratio` is our wall time over that of `against`. */
  target: { ratio?: number; seconds?: number; megabytes?: number };
  /** Or why it was not measured. */
  measured: Measurement | string;
  against?: { name: string; seconds: number; cpuSeconds?: number };
}

export type Benchmark = (workspace: Workspace) => Iterable<Result> | AsyncIterable<Result>;

export function isMissed({ target, measured, against }: Result): boolean {
  if (typeof measured === "string") return false;
  const { ratio = Infinity, seconds = Infinity, megabytes = Infinity } = target;
  const allowed = Math.min(seconds, against ? against.seconds * ratio : Infinity);
  return measured.seconds > allowed || measured.megabytes > megabytes;
}

function timesOf({ seconds, cpuSeconds }: { seconds: number; cpuSeconds?: number }): string {
  const shown = (value: number): string => `${value.toFixed(value < 10 ? 2 : 1)} s`;
  return cpuSeconds === undefined ? shown(seconds) : `${shown(seconds)} (${shown(cpuSeconds)})`;
}

function rowOf(result: Result): string[] {
  const { name, target, measured, against } = result;
  const limits = [
    target.ratio && `≤ ${target.ratio}×`,
    target.seconds && `≤ ${target.seconds} s`,
    target.megabytes && `≤ ${target.megabytes} MB`,
  ];
  const limit = limits.filter(Boolean).join(", ");
  if (typeof measured === "string") return [name, "–", "–", "–", "–", limit, `not measured: ${measured}`];
  return [
    name,
    timesOf(measured),
    against ? `${against.name}: ${timesOf(against)}` : "–",
    against ? `${(measured.seconds / against.seconds).toFixed(2)}×` : "–",
    `${measured.megabytes.toFixed(0)} MB`,
    limit,
    isMissed(result) ? "MISSED" : "met",
  ];
}

export function tableOf(results: Result[]): string {
  const heading = ["Benchmark", "Wall time (CPU)", "Against", "Ratio", "Peak memory", "Target", "Result"];
  const align = ["l", "r", "l", "r", "r", "l", "l"];
  return markdownTable([heading, ...results.map(rowOf)], { align, alignDelimiters: false });
}
