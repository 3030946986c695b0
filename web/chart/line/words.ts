/** A line chart for those who cannot see it. */

import type { Table } from "../draw/panel";
import { sentences } from "../draw/text";
import { formatQuantity, formatSetting, isNumber } from "../format";
import type { LineChart, Series } from "../types";
import { crossoverText } from "./annotations";
import { columnsOf, gapNotes, nameOf, sourcesOf, spansOf } from "./data";

function course(chart: LineChart, series: Series): string {
  const ys = series.points.map(({ y }) => y).filter(isNumber);
  const write = (y: number | null | undefined) => formatQuantity(y, chart.y.unit);
  const [first, last] = [ys[0], ys.at(-1)];
  if (first === undefined || last === undefined) return `${nameOf(series)} has no values`;
  const [from, to, peak] = [first, last, Math.max(...ys)].map(write);
  const ends =
    from === to
      ? `${peak === from && write(Math.min(...ys)) === from ? "stays" : "starts and ends"} at ${from}`
      : `${last > first ? "rises" : "falls"} from ${from} to ${to}`;
  const peaks = peak === (last > first ? to : from) ? "" : `, with a peak of ${peak}`;
  const now =
    series.current && `, and is ${write(series.current.y)} at ${formatSetting(series.current.x, chart.x.unit)}`;
  return `${nameOf(series)} ${ends}${peaks}${isNumber(series.current?.y) ? now : ""}`;
}

export function lineSummary(chart: LineChart): string {
  const xs = columnsOf(chart);
  const { x: span } = spansOf(chart);
  const [from, to] = [xs[0], xs.at(-1)].map((x) => formatSetting(x, chart.x.unit));
  return sentences([
    `Line chart: ${chart.title}, from ${from} to ${to}`,
    ...chart.series.map((series) => course(chart, series)),
    ...(chart.crossovers ?? []).map((crossover) => `${crossover.description} at ${crossoverText(span, crossover)}`),
    ...new Set(chart.pointSets?.map(({ label }) => `Points: ${label}`)),
    ...gapNotes(chart),
  ]);
}

/** A row for each x, and a column for each series and set of points. */
export function lineTable(chart: LineChart): Table {
  const sources = sourcesOf(chart);
  const { write } = spansOf(chart).y;
  const byX = sources.map(({ points }) => new Map(points.map((point) => [point.x, point])));
  const xs = [...new Set(byX.flatMap((points) => [...points.keys()]))].sort((a, b) => a - b);
  return {
    columns: [
      { label: chart.x.label, axis: chart.x, setting: true },
      ...sources.map(({ label }) => ({ label, axis: chart.y, write })),
    ],
    rows: xs.map((x) => [x, ...byX.map((points) => points.get(x)?.y ?? points.get(x)?.note ?? null)]),
  };
}
