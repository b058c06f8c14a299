import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createProject } from "../support/project.ts";

// Each folder holds what a user of that format version stored. Add a folder for a new version, and never edit one.
const versions = readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));

it.each(versions)("the scenario, settings and report of %s open whole, and still pair", async (version) => {
  const project = createProject();
  cpSync(join(import.meta.dirname, version), project.dir, { recursive: true });
  const { format_version, ...stored } = JSON.parse(project.read("report.json"));
  expect(`v${format_version}`).toBe(version);
  const reopened = await project.cli(["report", "report.json", "--format", "json"]);
  expect(JSON.parse(reopened.stdout)).toMatchObject(stored);

  const { code, report } = await project.run(["--baseline", "report.json"]);
  expect(code).toBe(0);
  expect(report.comparison).toMatchObject({ paired: stored.scenarios[0].checks.length, settings_changes: [] });
});
