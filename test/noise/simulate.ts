// Usage: npm run simulate [-- pull requests per case [seed]]. Exits 1 if the gate misses a promise.
import { markdownTable } from "markdown-table";
import { CASES, simulate } from "./simulation.ts";

const [pullRequests = 2000, seed = 1] = process.argv.slice(2).map(Number);
const percent = (share) => `${(share * 100).toFixed(1)}%`;

const rows = [["Change", "Repeats", "Red", "Promised", "Re-runs per PR", "Interval holds"]];
for (const { name, atMost = 1, atLeast = 0, ...model } of CASES) {
  const { red, reruns, covered } = await simulate({ ...model, pullRequests, seed });
  const promise = atMost < 1 ? `≤ ${percent(atMost)}` : atLeast > 0 ? `≥ ${percent(atLeast)}` : "";
  rows.push([name, model.repeats, percent(red), promise, reruns.toFixed(1), model.repeats > 1 ? percent(covered) : ""]);
  if (red > atMost || red < atLeast) process.exitCode = 1;
}
console.log(markdownTable(rows, { align: ["l", "r", "r", "r", "r", "r"], alignDelimiters: false }));
