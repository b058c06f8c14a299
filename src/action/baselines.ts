import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { messageOf } from "../errors.ts";
import type { BaselineLookup, GateRequest } from "../gate/request.ts";
import { parseReport, serializeReport, withoutEvidence } from "../report/format-file.ts";
import type { Report } from "../report/schema.ts";
import type { Settings } from "../settings/schema.ts";
import { findBaseCommit } from "./base-commit.ts";
import { openCache } from "./cache.ts";
import { keyPrefix, type Series, saveKey } from "./cache-key.ts";
import type { Job } from "./job.ts";
import * as log from "./log.ts";

const MISS_CAUSES =
  "Likely causes: the default branch has not run yet, or not in the last 7 days; the name, the adapter or the " +
  "scenario selection differs from that run's; only one of the two runners has zstd.";

/** Where baselines come from, and where new ones go. */
export interface Baselines {
  find?: GateRequest["findBaseline"];
  /** Warns instead of throwing. */
  save?(reports: Report[]): Promise<void>;
}

export async function openBaselines(job: Job, settings: Settings): Promise<Baselines> {
  const source = settings.baseline ?? "cache";
  if (source === "none") return {};
  if (source === "cache") return await cachedBaselines(job, settings);
  return { find: () => baselineFromFile(job.step.cwd, source) };
}

async function baselineFromFile(cwd: string, path: string): Promise<BaselineLookup> {
  try {
    const parsed = parseReport(await readFile(resolve(cwd, path), "utf8"));
    if ("problem" in parsed) return { missing: `The baseline ${path} cannot be used: ${parsed.problem}` };
    return { report: parsed.report, origin: { source: "file" } };
  } catch (error) {
    return { missing: `The baseline ${path} could not be read: ${messageOf(error)}` };
  }
}

async function cachedBaselines({ context, step, connect }: Job, settings: Settings): Promise<Baselines> {
  const cache = openCache(context.workspace);
  const base = await findBaseCommit(context, step.cwd, connect);
  const branch = context.defaultBranch;
  const { scenarios, filter } = settings;
  const seriesOf = (adapter: Report["adapter"]): Series => ({ name: step.name, adapter, scenarios, filter });

  async function find(adapter: Report["adapter"]): Promise<BaselineLookup> {
    const series = seriesOf(adapter);
    let text: string | undefined;
    try {
      text = await cache.restore([keyPrefix(series, base), ...(base ? [keyPrefix(series)] : [])]);
    } catch (error) {
      const missing = `The baseline could not be restored: ${messageOf(error)}.`;
      log.warn(missing);
      return { missing };
    }
    if (text === undefined) {
      log.info(`The cache has no key that starts with ${keyPrefix(series)}\n${MISS_CAUSES}`);
      return { missing: "No baseline is cached for this adapter and these scenarios." };
    }
    const parsed = parseReport(text);
    if ("problem" in parsed) return { missing: `The cached baseline cannot be used: ${parsed.problem}` };
    const { commit } = parsed.report.run;
    const exact = base === undefined ? undefined : commit === base;
    const which = exact ? "the base commit" : `the newest${base ? `; there is none for the base commit ${base}` : ""}`;
    log.info(`Baseline for ${adapter.name}: ${commit} (${which})`);
    return { report: parsed.report, origin: { source: "cache", branch, exact } };
  }

  async function save(reports: Report[]): Promise<void> {
    for (const report of reports.filter(({ verdict }) => verdict === "pass" || verdict === "fail")) {
      const key = saveKey(seriesOf(report.adapter), context.sha, report.run.id);
      try {
        await cache.save(key, serializeReport(withoutEvidence(report)));
        log.info(`Saved the baseline for ${report.adapter.name} as ${key}`);
      } catch (error) {
        log.warn(`The baseline for ${report.adapter.name} was not saved: ${messageOf(error)}.`);
      }
    }
  }

  // An entry saved by any other run would hide the default branch's from later runs in the same scope.
  return context.onDefaultBranch ? { find, save } : { find };
}
