import { expect } from "vitest";

export const WHOLE_SUITE = ["--scenarios", "builtin", "--scenarios", "builtin:contract"];

/** The ids of the required checks that failed or could not be measured. */
export function brokenChecks({ scenarios }) {
  const checks = scenarios.flatMap((scenario) => scenario.checks);
  return checks.filter(({ required, status }) => required && ["fail", "error"].includes(status)).map(({ id }) => id);
}

/** Starts a run that must end as an error within seconds, with its cause and without scores. */
export async function expectQuickError(run, cause) {
  const start = performance.now();
  const { code, output, report } = await run();
  expect(output).toMatch(cause);
  expect(code).toBe(2);
  expect(report.summary.overall_score).toBeNull();
  expect(Object.values(report.dimensions).filter(({ score }) => score !== null)).toEqual([]);
  expect(performance.now() - start).toBeLessThan(15_000);
}
