import type { BarChart, LineChart, Series } from "../../../chart";
import { engine, type PaperChart, type PaperExperiment, type PaperRerun, type PaperSeries } from "../../../core/engine";

/** Yields the experiment after each slice, so that simulated curves grow as they are computed. */
export async function* rerunInSlices(experiment: PaperExperiment): AsyncGenerator<PaperRerun> {
  for (let slice: PaperRerun | undefined; slice?.progress !== 1; ) {
    slice = await engine.call("rerunExperiment", { experiment, runs: slice?.runs ?? [] });
    yield slice;
  }
}

export function drawable(answer: PaperChart): LineChart | BarChart {
  if (answer.kind === "bars") return { kind: "bars", ...answer.chart };
  const { published, series, ...chart } = answer.chart;
  const pointSets = published.map((set) => ({ ...withGaps(set), kind: "published" as const }));
  return { kind: "line", ...chart, series: series.map(withGaps), pointSets };
}

function withGaps(series: PaperSeries): Series {
  return { ...series, points: series.points.map((point) => ({ ...point, y: point.y ?? null })) };
}
