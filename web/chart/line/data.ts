/** A line chart's data, put in the form that drawing, tables and exports share. */

import { median } from "d3-array";
import { ruleValues } from "../draw/rules";
import { isPlottable, type Span, scaleOf, spanOf } from "../draw/scale";
import { lastSentence } from "../draw/text";
import { isNumber } from "../format";
import { once } from "../once";
import type { Axis, LineChart, Point, Series } from "../types";

export type Plotted = Point & { y: number };

export const nameOf = ({ label, tag }: Series) => (tag ? `${label} (${tag})` : label);

/** A series' points with the current one among them, so that the curve passes through it. */
export const pointsOf = once(({ points, current }: Series): readonly Point[] => {
  if (!current || points.some(({ x }) => x === current.x)) return points;
  const after = points.findIndex(({ x }) => x > current.x);
  return after > 0 ? points.toSpliced(after, 0, current) : points;
});

/** The series, then the sets of points, each under a name. `key` matches one across a scene's charts. */
export function sourcesOf({ series, pointSets = [] }: LineChart) {
  const ownerOf = (style?: number) => series.find((one) => one.style === style)?.label;
  return [
    ...series.map((one, index) => ({
      isMeasured: false,
      key: `series ${index}`,
      label: one.label,
      points: pointsOf(one),
    })),
    ...pointSets.map(({ kind, label, style, points }) => ({
      isMeasured: kind === "measured",
      key: `${kind} ${style} ${label}`,
      label: [ownerOf(style), label].filter(Boolean).join(": "),
      points,
    })),
  ];
}

/** Every x at which a series has a point, rising. */
export const columnsOf = once((chart: LineChart): readonly number[] => {
  const sources =
    chart.series.length > 0 ? chart.series.map(pointsOf) : (chart.pointSets ?? []).map(({ points }) => points);
  const first = sources[0]?.map(({ x }) => x) ?? [];
  // Series mostly share their xs, in order.
  const xs = first.concat(...sources.map((points) => points.filter(({ x }, at) => x !== first[at]).map(({ x }) => x)));
  return xs.sort((a, b) => a - b).filter((x, at) => x !== xs[at - 1] && isPlottable(chart.x, x));
});

export function isPlotted(chart: LineChart, point: Point | undefined): point is Plotted {
  return point !== undefined && isPlottable(chart.x, point.x) && isPlottable(chart.y, point.y);
}

/** Why a point is not drawn. */
export function gapReason(point: Point): string {
  if (!isNumber(point.y)) return point.note ?? "No value";
  return "Zero and below cannot be shown on a log axis";
}

/** The unbroken stretches of points that pass a test. */
export function runsOf<T extends Point>(
  points: readonly Point[],
  passes: (point: Point) => point is T,
): (readonly T[])[] {
  if (points.every(passes)) return points.length > 0 ? [points] : [];
  const runs: T[][] = [[]];
  for (const point of points) {
    if (passes(point)) runs.at(-1)?.push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** One sentence for each reason why curves have gaps. */
export const gapNotes = once((chart: LineChart): string[] => {
  const named = new Map<string, string[]>();
  for (const series of chart.series) {
    const gap = series.points.find((point) => !isPlotted(chart, point));
    if (gap) named.set(gapReason(gap), [...(named.get(gapReason(gap)) ?? []), series.label]);
  }
  return [...named].map(([reason, labels]) =>
    labels.length === chart.series.length ? `Gap: ${reason}` : `Gap in ${labels.join("; ")}: ${reason}`,
  );
});

/** One gap's reason in a line: the selected series', if it has a gap. */
export function briefGapNote(chart: LineChart): string[] {
  const own = chart.series.find(({ selected }) => selected)?.points.find((point) => !isPlotted(chart, point));
  const notes = gapNotes(chart);
  const [whose, ...reason] =
    (notes.find((note) => own && note.endsWith(gapReason(own))) ?? notes[0])?.split(": ") ?? [];
  return whose ? [`${whose}: ${lastSentence(reason.join(": "))}`] : [];
}

/** Bands that overlap hide each other and the curves. */
export const isShaded = (chart: LineChart, series: Series) =>
  series.selected || !chart.series.some(({ selected }) => selected);

/** A wide band may stretch a linear axis this far beyond the curves, and is cut off there. */
const BAND_REACH = 1.5;

/** The least and the greatest that the axis can show of what `read` gives. */
function endsOf(axis: Axis, sources: readonly (readonly Point[])[], read: (point: Point) => number | null | undefined) {
  let [least, most] = [Infinity, -Infinity];
  for (const points of sources) {
    for (const point of points) {
      const value = read(point);
      if (isPlottable(axis, value)) {
        if (value < least) least = value;
        if (value > most) most = value;
      }
    }
  }
  return [least, most] as const;
}

export const spansOf = once((chart: LineChart): { x: Span; y: Span } => {
  const all = [...chart.series.map(pointsOf), ...(chart.pointSets ?? []).map(({ points }) => points)];
  const [first, last] = endsOf(chart.x, all, ({ x }) => x);
  const x = spanOf(chart.x, [first, last], chart.series.length > 0 ? "tight" : "loose");
  const [from, to] = x.domain;
  const shown = all.map((points) => points.filter(({ x }) => x >= from && x <= to));
  const ys = endsOf(chart.y, shown, ({ y }) => y);
  const reach =
    chart.y.scale === "log" && !chart.y.automatic ? Infinity : BAND_REACH * Math.abs(isNumber(ys[1]) ? ys[1] : 0);
  const banded = shown.map((points) => points.filter(({ low, high }) => low !== undefined || high !== undefined));
  const lows = endsOf(chart.y, banded, ({ low }) => low);
  const highs = endsOf(chart.y, banded, ({ high }) => high && Math.min(high, reach));
  // A collapsing link's energy passes a kilojoule, in which the rest of its curve could not be read.
  const largestUnit = chart.y.automatic ? 1000 * (median(shown.flat(), ({ y }) => y) ?? Infinity) : Infinity;
  return { x, y: spanOf(chart.y, [...ruleValues(chart.rules, "y"), ...ys, ...lows, ...highs], "zero", largestUnit) };
});

/** The y axis' ends and unit, as drawn at an ordinary size. */
export function drawnRange(chart: LineChart): Pick<Span, "domain" | "unit"> {
  const { y } = spansOf(chart);
  return { domain: scaleOf(y, [0, 1], 5).domain, unit: y.unit };
}

/** Whole numbers get a marker each while there are few of them, and steps beyond that. */
export function curveForm(chart: LineChart, series: Series): "line" | "points" | "steps" {
  if (!chart.x.whole) return "line";
  return series.points.length <= 20 ? "points" : "steps";
}
