/** Runs at the same x, as their mean with an error bar. */

import { deviation, extent, group, mean } from "d3-array";

/** A measurement, with the ends of its error bar if it has one. */
export interface Sample {
  x: number;
  y: number;
  bar?: [low: number, high: number];
}

/** Student's t at 97.5%, for 1 to 4 degrees of freedom. */
const FEW_RUNS = [12.706, 4.303, 3.182, 2.776];

/** Beyond the table, by Fisher's expansion round the normal quantile, which is then good to three digits. */
function studentT(freedom: number): number {
  const terms = [1.959964, 2.372272, 2.822499, 2.55585, 1.589534];
  return FEW_RUNS[freedom - 1] ?? terms.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}

const sd = (runs: readonly number[]) => deviation(runs) ?? 0;
const se = (runs: readonly number[]) => sd(runs) / Math.sqrt(runs.length);

function aroundMean(half: (runs: readonly number[]) => number) {
  return (runs: readonly number[], middle: number): [number, number] => [middle - half(runs), middle + half(runs)];
}

export const SUMMARIES = {
  sd: { label: "Standard deviation", drawn: "mean ± SD", bar: aroundMean(sd) },
  se: { label: "Standard error of the mean", drawn: "mean ± SE", bar: aroundMean(se) },
  ci: {
    label: "95% confidence interval",
    drawn: "mean and 95% CI",
    bar: aroundMean((runs) => studentT(runs.length - 1) * se(runs)),
  },
  range: {
    label: "Lowest to highest",
    drawn: "mean and range",
    bar: (runs: readonly number[]) => extent(runs) as [number, number],
  },
};

export type Summary = keyof typeof SUMMARIES;

/** One sample for each x, and the words for its bars; or nothing if no x is repeated. */
export function summarised(samples: readonly Sample[], summary: Summary) {
  const groups = [...group(samples, ({ x }) => x)].map(([x, runs]) => ({ x, runs: runs.map(({ y }) => y) }));
  if (groups.length === samples.length) return undefined;
  const { drawn, bar } = SUMMARIES[summary];
  const counts = new Set(extent(groups, ({ runs }) => runs.length));
  return {
    samples: groups.map(({ x, runs }): Sample => {
      const y = mean(runs) as number;
      return { x, y, bar: runs.length > 1 ? bar(runs, y) : undefined };
    }),
    spread: `${drawn} of ${[...counts].join(" to ")} runs`,
  };
}
