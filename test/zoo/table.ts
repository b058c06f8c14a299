import { readdirSync } from "node:fs";
import { markdownTable } from "markdown-table";
import { estimateSuite } from "../../src/gate/estimate.ts";
import { compile } from "../../src/plan/compile.ts";
import { suiteOf } from "./gate.ts";

const NONE = "–";
const SEPARATOR = "; ";

/** The scenarios that a page names for a fault. */
export function documentedCatchers(page, fault) {
  const row = page.split("\n").find((line) => line.startsWith(`| ${fault.name} |`));
  return row?.slice(2, -2).split(" | ").at(-1).split(SEPARATOR) ?? [];
}

const tableOf = (rows) => markdownTable(rows, { alignDelimiters: false });

export function faultTables(families, catchers) {
  const rowOf = (fault) => [
    fault.name,
    fault.store,
    fault.dimensions.join(", "),
    fault.stage ?? NONE,
    catchers.get(fault)?.join(SEPARATOR),
  ];
  const sections = Object.entries(families).map(
    ([heading, faults]) =>
      `### ${heading}\n\n${tableOf([["Fault", "Store", "Dimension", "Stage", "Caught by"], ...faults.map(rowOf)])}`,
  );
  return [`The gate fails for each of these ${Object.values(families).flat().length} faults.`, ...sections].join(
    "\n\n",
  );
}

export async function suiteTable() {
  const themes = readdirSync(new URL("../../scenarios", import.meta.url)).map((theme) => `builtin:${theme}`);
  const rows = [["Suite", "Scenarios", "Required checks", "Graded checks", "Writes"]];
  for (const name of ["builtin", ...themes]) {
    const suite = await suiteOf(name);
    const checks = suite.scenarios.flatMap((scenario) => compile(scenario, true).checks);
    const required = checks.filter((check) => check.required).length;
    const counts = [suite.scenarios.length, required, checks.length - required, (await estimateSuite(suite)).writes];
    rows.push([`\`${name}\``, ...counts.map((count) => count.toLocaleString("en-US"))]);
  }
  return tableOf(rows);
}

/** A column for each store: its own overall score, then its score under each fault. */
export function scoreTable(correct, faulty) {
  const stores = Object.keys(correct);
  const rowOf = ([name, scores]) => [name, ...stores.map((store) => scores[store]?.toFixed(2) ?? NONE)];
  return tableOf([["Fault", ...stores.map((store) => `\`${store}\``)], ...[["none", correct], ...faulty].map(rowOf)]);
}

/** The page with new text between `<!-- name -->` and `<!-- /name -->`. */
export function withSection(page, name, text) {
  return page.replace(
    new RegExp(`(<!-- ${name} -->)[^]*(<!-- /${name} -->)`),
    (_, open, close) => `${open}\n${text}\n${close}`,
  );
}
