/** The series' values at one x, written beside their dots. */

import { extent, least, sum } from "d3-array";
import { hairline, type PlotArea } from "../draw/axes";
import { clip } from "../draw/clip";
import { highlight, markerRadius, markers } from "../draw/markers";
import { type Box, contains, type Mark, segment, type Xy } from "../draw/marks";
import { around, dodge, plated, type Room } from "../draw/placing";
import { lineHeight, textAt, widest } from "../draw/text";
import { formatQuantity } from "../format";
import { colourOf, type Theme } from "../theme";
import type { LineChart, Point } from "../types";
import { isPlotted } from "./data";

/** More values than this would hide the curves, so only the selected series then has one. */
const MOST_VALUES = 4;

interface Value {
  /** Absent where several series share the value. */
  style?: number;
  selected?: boolean;
  dot: Xy;
  text: string;
}

function worthWriting(values: readonly Value[]): Value[] {
  const distinct = values.flatMap((value) => {
    const alike = values.filter(({ text }) => text === value.text);
    if (alike[0] !== value) return [];
    return alike.length > 1 ? { ...value, style: undefined } : value;
  });
  return distinct.length > MOST_VALUES ? values.filter(({ selected }) => selected) : distinct;
}

/** The heights that each curve and each loose point takes up between `left` and `right`. */
function sweeps(chart: LineChart, theme: Theme, plot: PlotArea, left: number, right: number) {
  const curves = chart.series.flatMap(({ points }) => {
    const line = points.filter((point) => isPlotted(chart, point)).map(({ x, y }): Xy => [plot.x(x), plot.y(y)]);
    const [top, bottom] = extent(clip({ ...plot.area, left, right }, line).flat(), ([, y]) => y);
    return top === undefined ? [] : [{ top, bottom }];
  });
  const loose = (chart.pointSets ?? [])
    .flatMap(({ points }) => points.filter((point) => isPlotted(chart, point)))
    .filter(({ x, y }) => contains({ ...plot.area, left, right }, plot.x(x), plot.y(y)))
    .map(({ y }) => ({ top: plot.y(y) - markerRadius(theme), bottom: plot.y(y) + markerRadius(theme) }));
  return [...curves, ...loose];
}

/** A label that hides a curve is as bad as one this many lines from its dot. */
const HIDING_COST = 9;
/** A lone label far from its dot would be taken for that of another series. */
const LONE_HIDING_COST = 2;

/** Ways to stack the labels on one side of the line: by their dots, or clear of every curve. */
function stacks(theme: Theme, area: Box, values: readonly Value[], curves: ReturnType<typeof sweeps>) {
  const height = lineHeight(theme);
  const hidingCost = values.length > 1 ? HIDING_COST : LONE_HIDING_COST;
  const downwards = values.toSorted((a, b) => a.dot[1] - b.dot[1]);
  const [highest = area.top, lowest = area.bottom] = extent(curves.flatMap(({ top, bottom }) => [top, bottom]));
  const wishes: ((y: number, index: number) => number)[] = [
    (y) => y - 0.6 * height,
    (y) => y + 0.6 * height,
    (y, index) => y + (index < values.length - 1 ? -0.6 : 0.6) * height,
    (y, index) => y + (index === 0 ? -0.6 : 0.6) * height,
    (_, index) => highest - (values.length - index - 0.35) * height,
    (_, index) => lowest + (index + 0.65) * height,
  ];
  return wishes.map((wish) => {
    const slots = downwards.map((value, index) => ({ ...value, height, y: wish(value.dot[1], index) }));
    const placed = dodge(slots, area.top - 0.9 * height, area.bottom);
    const hides = (top: number) =>
      curves.some((curve) => curve.top < top + 0.95 * height && curve.bottom > top + 0.1 * height);
    const cost = sum(
      placed,
      ({ top, dot }) => (hides(top) ? hidingCost : 0) + Math.abs(top + height / 2 - dot[1]) / height,
    );
    // Rounded, so that ties do not flip from frame to frame.
    return { placed, cost: Math.round(10 * cost) };
  });
}

/** Tries each side of the line, and keeps what hides least. */
function labelsOf(
  chart: LineChart,
  theme: Theme,
  plot: PlotArea,
  x: number,
  values: readonly Value[],
  room?: Room,
): Mark[] {
  const { area } = plot;
  if (values.length * lineHeight(theme) > area.bottom - area.top) return [];
  const gap = 0.6 * theme.fontSize;
  const texts = values.map(({ text }) => text);
  const markerWidth = 0.9 * theme.fontSize;
  const width = gap + widest(theme, texts, { bold: true }) + markerWidth;
  const sides = [
    { left: x - width, right: x - gap, at: x - gap, anchor: "end" as const },
    { left: x + gap, right: x + width, at: x + gap, anchor: undefined },
  ].filter(({ left, right }) => left > area.left && right < area.right);
  const choices = sides.flatMap((side) =>
    stacks(theme, area, values, sweeps(chart, theme, plot, side.left, side.right)).map((stack) => ({
      ...side,
      ...stack,
    })),
  );
  const best = least(choices, ({ cost }) => cost);
  if (!best) return [];
  // Away from its dot, a value needs its series' marker to say whose it is.
  const strays = best.placed.some(({ top, height, dot }) => Math.abs(top + height / 2 - dot[1]) > 1.3 * height);
  const outer = best.anchor ? best.left + markerWidth / 2 : best.right - markerWidth / 2;
  return best.placed.flatMap(({ style, text, top, height }) => {
    const y = top + height / 2;
    room?.take({ left: best.left, right: best.right, top, bottom: top + height });
    const label = plated(
      theme,
      textAt(theme, text, best.at, y, { fill: colourOf(theme, style), bold: true, anchor: best.anchor }),
    );
    return strays && style !== undefined ? [...label, markers(theme, style, [[outer, y]])] : label;
  });
}

/** A vertical line at `at`, with a dot and a value for each series that has its entry of `points` there. */
export function valuesAt(
  chart: LineChart,
  theme: Theme,
  plot: PlotArea,
  at: number,
  points: (Point | undefined)[],
  room?: Room,
) {
  const { area } = plot;
  const x = plot.x(at);
  if (!contains(area, x, area.top)) return { line: [], dots: [], values: [] };
  const values = chart.series.flatMap(({ style, selected }, index) => {
    const point = points[index];
    if (!isPlotted(chart, point) || point.x !== at || !contains(area, x, plot.y(point.y))) return [];
    return [{ style, selected, dot: [x, plot.y(point.y)] as const, text: formatQuantity(point.y, chart.y.unit) }];
  });
  for (const { dot } of values) room?.take(around(dot, 0.3 * theme.fontSize));
  return {
    line: [hairline(theme, segment(x, area.top, x, area.bottom))],
    dots: values.map(({ style, dot }) => highlight(theme, style, dot)),
    values: labelsOf(chart, theme, plot, x, worthWriting(values), room),
  };
}

/** The current points that lie off the shared line, since designs may differ in the parameter along x. */
export function strayValues(chart: LineChart, theme: Theme, plot: PlotArea, room: Room): Mark[] {
  return chart.series.flatMap(({ style, current }) => {
    if (!isPlotted(chart, current) || current.x === chart.current) return [];
    const dot: Xy = [plot.x(current.x), plot.y(current.y)];
    if (!contains(plot.area, ...dot)) return [];
    const look = { fill: colourOf(theme, style), bold: true };
    return [...room.beside(formatQuantity(current.y, chart.y.unit), [dot], look), highlight(theme, style, dot)];
  });
}
