/** The series' values at one x, written beside their dots or above the plot, and never on a curve. */

import { extent, least, sum } from "d3-array";
import { hairline, type PlotArea } from "../draw/axes";
import { highlight, markers } from "../draw/markers";
import { type Box, clamp, contains, type Mark, segment, type Xy } from "../draw/marks";
import { around, dodge, plated, type Room } from "../draw/placing";
import { offAxisNote } from "../draw/scale";
import { lineHeight, textAt, textWidth } from "../draw/text";
import { colourOf, type Theme } from "../theme";
import type { LineChart, Point } from "../types";
import { isPlotted } from "./data";

/** More values than this cannot be taken in at a glance, so only the selected series then has one. */
const MOST_VALUES = 4;

interface Value {
  /** Of the series that share it. Where all of several do, there is none to tell apart. */
  styles: number[];
  selected?: boolean;
  /** On the plot's edge, if `y` lies beyond that. */
  dot: Xy;
  y: number;
  text: string;
}

function distinct(values: readonly Value[]): Value[] {
  return values.flatMap((value) => {
    const alike = values.filter(({ text }) => text === value.text);
    if (alike[0] !== value) return [];
    const isShared = alike.length > 1 && alike.length === values.length;
    return { ...value, styles: isShared ? [] : alike.flatMap(({ styles }) => styles) };
  });
}

const inkOf = (theme: Theme, { styles }: Value) => colourOf(theme, styles.length === 1 ? styles[0] : undefined);

/** A value's markers in a row, of which the first is at `x` and each next one `step` further. */
const markersOf = (theme: Theme, { styles }: Value, x: number, y: number, step: number) =>
  styles.map((style, index) => markers(theme, style, [[x + index * step, y]]));

/** In ems: what a plot adds to the gap under its heading, so that a row of values fits there. */
export const ROW_ROOM = 0.4;
/** In ems. */
const MARKER_WIDTH = 0.9;
const BOLD = { bold: true };

const markersWidth = (theme: Theme, { styles }: Value) => Math.max(1, styles.length) * MARKER_WIDTH * theme.fontSize;
const widthOf = (theme: Theme, value: Value) => markersWidth(theme, value) + textWidth(theme, value.text, BOLD);

/** Ways to stack the labels on one side of the line: by their dots, or all above or below what is `filled`. */
function stacks(theme: Theme, area: Box, values: readonly Value[], filled: ReturnType<Room["filled"]>) {
  const height = lineHeight(theme);
  const downwards = values.toSorted((a, b) => a.y - b.y);
  const [highest = area.top, lowest = area.bottom] = extent(filled.flatMap(({ top, bottom }) => [top, bottom]));
  const wishes: ((y: number, index: number) => number)[] = [
    (y) => y - 0.65 * height,
    (y) => y + 0.65 * height,
    (y, index) => y + (index < values.length - 1 ? -0.65 : 0.65) * height,
    (y, index) => y + (index === 0 ? -0.65 : 0.65) * height,
    (_, index) => highest - (values.length - index - 0.35) * height,
    (_, index) => lowest + (index + 0.65) * height,
  ];
  const isFree = ({ top }: { top: number }) => !filled.some((one) => one.top < top + height && one.bottom > top);
  return wishes
    .map((wish) => downwards.map((value, index) => ({ value, height, y: wish(value.dot[1], index) })))
    .map((slots) => dodge(slots, area.top - 1.15 * height, area.bottom))
    .filter((placed) => placed.every(isFree));
}

/** The stack, on either side of the line, that is nearest to its dots and hides nothing. */
function stacked(theme: Theme, area: Box, x: number, values: readonly Value[], room: Room): Mark[] | undefined {
  const height = lineHeight(theme);
  if (values.length * height > area.bottom - area.top) return undefined;
  const gap = 0.6 * theme.fontSize;
  const markerWidth = MARKER_WIDTH * theme.fontSize;
  const width = gap + Math.max(...values.map((value) => widthOf(theme, value)));
  const sides = [
    { left: x - width, right: x - gap, at: x - gap, anchor: "end" as const },
    { left: x + gap, right: x + width, at: x + gap, anchor: undefined },
  ].filter(({ left, right }) => left > area.left && right < area.right);
  const choices = sides.flatMap((side) =>
    stacks(theme, area, values, room.filled(side.left, side.right)).map((placed) => ({ side, placed })),
  );
  const linesAway = ({ top, value }: { top: number; value: Value }) =>
    Math.abs(top + height / 2 - value.dot[1]) / height;
  // Rounded, so that ties do not flip from frame to frame.
  const best = least(choices, ({ placed }) => Math.round(10 * sum(placed, linesAway)));
  if (!best) return undefined;
  // Away from its dot, a value needs its series' marker to say whose it is.
  const strays = best.placed.some((value) => linesAway(value) > 1.3);
  const { left, right, at, anchor } = best.side;
  return best.placed.flatMap(({ value, top }) => {
    const y = top + height / 2;
    room.take({ left, right, top, bottom: top + height });
    const label = plated(theme, textAt(theme, value.text, at, y, { ...BOLD, fill: inkOf(theme, value), anchor }));
    const isMarked = strays || value.styles.length > 1;
    const outwards = anchor ? -1 : 1;
    const outer = at + outwards * (widthOf(theme, value) - markerWidth / 2);
    return isMarked ? [...label, ...markersOf(theme, value, outer, y, -outwards * markerWidth)] : label;
  });
}

/** The values in a row above the plot, where no curve can be. In little room, units go and arrows replace words. */
function inRow(theme: Theme, area: Box, x: number, values: readonly Value[]): Mark[] | undefined {
  const em = theme.fontSize;
  const gap = 0.6 * em;
  const spaced = (value: Value) => widthOf(theme, value) + gap;
  const arrow = ({ y, dot }: Value) => (Math.abs(y - dot[1]) < 0.01 ? "" : y < dot[1] ? "↑" : "↓");
  const bare = values.map((value) => ({ ...value, text: value.text.replace(/[ %].*/, "") + arrow(value) }));
  const row = [values, bare].find((row) => sum(row, spaced) - gap <= area.right - area.left);
  if (!row) return undefined;
  const width = sum(row, spaced) - gap;
  const start = clamp(x - width / 2, area.left, area.right - width);
  const y = area.top - 0.8 * em;
  return row.flatMap((value, index) => {
    const left = start + sum(row.slice(0, index), spaced);
    return [
      ...markersOf(theme, value, left + 0.35 * em, y, MARKER_WIDTH * em),
      textAt(theme, value.text, left + markersWidth(theme, value), y, { ...BOLD, fill: inkOf(theme, value) }),
    ];
  });
}

/** Every value if there is room for all, and else that of the selected series. */
function labelsOf(theme: Theme, area: Box, x: number, values: readonly Value[], room: Room): Mark[] {
  const placed = (some: readonly Value[]) =>
    some.length > MOST_VALUES ? undefined : (stacked(theme, area, x, some, room) ?? inRow(theme, area, x, some));
  return placed(distinct(values)) ?? placed(values.filter(({ selected }) => selected)) ?? [];
}

/** A vertical line at `at`, with a dot for each series that has its entry of `points` there, and values if given room. */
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
    if (!isPlotted(chart, point) || point.x !== at) return [];
    const y = plot.y(point.y);
    const beyond = contains(area, x, y) ? "" : offAxisNote(chart.y, point.y);
    const dot = [x, clamp(y, area.top, area.bottom)] as const;
    return [{ style, styles: [style], selected, dot, y, beyond, text: plot.y.write(point.y) + beyond }];
  });
  for (const { dot } of values) room?.take(around(dot, 0.3 * theme.fontSize));
  return {
    line: [hairline(theme, segment(x, area.top, x, area.bottom))],
    dots: values.filter(({ beyond }) => !beyond).map(({ style, dot }) => highlight(theme, style, dot)),
    values: room ? labelsOf(theme, area, x, values, room) : [],
  };
}

/** The current points that lie off the shared line, since designs may differ in the parameter along x. */
export function strayValues(chart: LineChart, theme: Theme, plot: PlotArea, room: Room): Mark[] {
  return chart.series.flatMap(({ style, current }) => {
    if (!isPlotted(chart, current) || current.x === chart.current) return [];
    const dot: Xy = [plot.x(current.x), plot.y(current.y)];
    if (!contains(plot.area, ...dot)) return [];
    const look = { fill: colourOf(theme, style), bold: true };
    return [...room.beside(plot.y.write(current.y), [dot], look), highlight(theme, style, dot)];
  });
}
