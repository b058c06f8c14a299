// Usage: npm run simulate [-- seed]. Exits 1 if the gate misses a promise.
import { markdownTable } from "markdown-table";
import { CASES, simulate, unchanged } from "./simulation.ts";

const seed = Number(process.argv[2] ?? 1);
/** False alarms are rare, so measuring them takes more. */
const pullRequestsFor = (change) => (change === unchanged ? 2000 : 400);
const percent = (share) => `${(share * 100).toFixed(1)}%`;

const rows = [["Change", "Repeats", "Red", "Promised", "Re-runs per PR", "Interval holds"]];
for (const { name, atMost = 1, atLeast = 0, ...model } of CASES) {
  const { red, reruns, covered } = await simulate({ ...model, pullRequests: pullRequestsFor(model.change), seed });
  const promise = atMost < 1 ? `≤ ${percent(atMost)}` : atLeast > 0 ? `≥ ${percent(atLeast)}` : "";
  rows.push([name, model.repeats, percent(red), promise, reruns.toFixed(1), model.repeats > 1 ? percent(covered) : ""]);
  if (red > atMost || red < atLeast) process.exitCode = 1;
}
console.log(markdownTable(rows, { align: ["l", "r", "r", "r", "r", "r"], alignDelimiters: false }));
