import { sum } from "simple-statistics";

// Under "nothing changed", the baseline's runs of a scenario and this run's are draws from one distribution. The
// checks of a scenario can fail together, so the unit of noise is the scenario's total in one run.

/** One check's value in each run of its scenario. It is undefined where that run did not measure it. */
export interface Series {
  base: (number | undefined)[];
  head: (number | undefined)[];
}

/** How far one scenario's total fell, with three estimates of the variance of that difference. */
export interface Fall {
  amount: number;
  /** From how runs of one side differ among themselves. Undefined when neither side ran twice. */
  within: ((baseRuns: number, headRuns: number) => number) | undefined;
  /** As `within`, but never less than if the checks were independent and the sides alike. It needs many runs. */
  variance: number;
  /** Counts the difference between the sides as noise too, so it is safe with as few as two runs. */
  cautiousVariance: number;
}

const known = (values: (number | undefined)[]): number[] => values.filter((value) => value !== undefined);
const mean = (values: number[]): number => sum(values) / values.length;

function sampleVariance(values: number[]): number | undefined {
  if (values.length < 2) return undefined;
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/** A run that did not measure a check is given that check's mean, which adds no noise. */
function totals(runsByCheck: (number | undefined)[][]): number[] {
  const result = new Array<number>(Math.max(...runsByCheck.map((runs) => runs.length))).fill(0);
  for (const runs of runsByCheck) {
    const usual = mean(known(runs));
    result.forEach((total, run) => {
      result[run] = total + (runs[run] ?? usual);
    });
  }
  return result;
}

export function fallOf(scenario: Series[]): Fall {
  const [base, head] = [totals(scenario.map((series) => series.base)), totals(scenario.map((series) => series.head))];
  const [baseVariance, headVariance] = [sampleVariance(base), sampleVariance(head)];
  const either = baseVariance ?? headVariance;
  const within =
    either === undefined
      ? undefined
      : (baseRuns: number, headRuns: number): number =>
          (baseVariance ?? either) / baseRuns + (headVariance ?? either) / headRuns;
  const weight = 1 / base.length + 1 / head.length;
  const independent =
    weight * sum(scenario.map((series) => sampleVariance(known([...series.base, ...series.head])) ?? 0));
  const cautiousVariance = Math.max(independent, weight * (sampleVariance([...base, ...head]) ?? 0));
  const variance = within ? Math.max(independent, within(base.length, head.length)) : cautiousVariance;
  return { amount: mean(base) - mean(head), within, variance, cautiousVariance };
}

/** The summed fall in standard errors. */
export function zScore(falls: Fall[], estimate: "variance" | "cautiousVariance"): number {
  const variance = sum(falls.map((fall) => fall[estimate]));
  return variance === 0 ? 0 : sum(falls.map(({ amount }) => amount)) / Math.sqrt(variance);
}
