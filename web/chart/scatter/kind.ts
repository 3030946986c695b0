/** Scatter plots: candidates on two metrics, with their Pareto front. */

import { minIndex } from "d3-array";
import { hairline, keyedFrame } from "../draw/axes";
import { clip } from "../draw/clip";
import { type KeyEntry, keyOf } from "../draw/key";
import { circle, highlight, markerRadius, markers } from "../draw/markers";
import { contains, type Mark, polyline, segment, type Xy } from "../draw/marks";
import type { Canvas, ChartKind, Panel, Probe, Table } from "../draw/panel";
import { around, Room } from "../draw/placing";
import { ruleMarks, ruleValues } from "../draw/rules";
import { isPlottable, spanOf } from "../draw/scale";
import { elide, printable, sentences } from "../draw/text";
import { formatQuantity } from "../format";
import type { Theme } from "../theme";
import type { ScatterChart, ScatterPoint } from "../types";
import { namedPoints, nameKey, numberMarks } from "./numbering";

/** The points that the axes can show, from left to right. A spot's column counts along these. */
export function ordered({ points, x, y }: ScatterChart): ScatterPoint[] {
  return points
    .filter((point) => isPlottable(x, point.x) && isPlottable(y, point.y))
    .sort((a, b) => a.x - b.x || a.y - b.y);
}

export function scatterSpans({ x, y, points, rules }: ScatterChart) {
  return {
    x: spanOf(x, [...points.map((point) => point.x), ...ruleValues(rules, "x")], "loose"),
    y: spanOf(y, [...points.map((point) => point.y), ...ruleValues(rules, "y")], "loose"),
  };
}

const categoryOf = ({ categories }: ScatterChart, { category }: ScatterPoint) => categories?.[category ?? -1];
export const styleOf = (chart: ScatterChart, point: ScatterPoint) => categoryOf(chart, point)?.style ?? 0;

type Standing = "muted" | "behind" | "front";
export const standingOf = ({ front, muted }: ScatterPoint): Standing => (front ? "front" : muted ? "muted" : "behind");

/** In print nothing can be pointed at, so the cloud gives way to the front. */
function dots({ theme, grows }: Canvas, style: number, standing: Standing, places: readonly Xy[]): Mark {
  const behind = !grows ? 1.1 : standing === "muted" ? 0.45 : 0.75;
  const { path, fill } = markers(theme, style, places, standing === "front" ? 1.6 : behind);
  if (standing === "front") return { path, fill, stroke: theme.background, width: 0.6 * theme.lineWidth };
  if (grows && standing === "muted") return { path, fill: theme.axis, opacity: 0.55 };
  return {
    path,
    stroke: standing === "muted" ? theme.axis : fill,
    width: (grows ? 0.4 : 0.65) * theme.lineWidth,
    opacity: grows || standing === "muted" ? 0.55 : undefined,
  };
}

const ring = (theme: Theme, [x, y]: Xy): Mark => ({
  path: circle(x, y, 2.9 * markerRadius(theme)),
  stroke: theme.ink,
  width: theme.lineWidth,
});

/** What the two kinds of small marker mean. */
function printEntries(chart: ScatterChart, canvas: Canvas): KeyEntry[] {
  const labels = [
    ["behind", "Behind the front"],
    ["muted", "Falls short"],
  ] as const;
  return labels.flatMap(([standing, label]): KeyEntry[] => {
    const point = chart.points.find((one) => standingOf(one) === standing);
    if (!point) return [];
    return [
      { label, sample: (left, y, width) => [dots(canvas, styleOf(chart, point), standing, [[left + width / 2, y]])] },
    ];
  });
}

function entries(chart: ScatterChart, theme: Theme): KeyEntry[] {
  const used = new Set(chart.points.map((point) => categoryOf(chart, point)));
  const categories = (chart.categories ?? []).filter((category) => used.has(category));
  const front: KeyEntry = {
    label: "Pareto front",
    sample: (left, y, width) => [hairline(theme, segment(left, y, left + width, y), theme.ink)],
  };
  return [
    ...categories.map(
      ({ label, style }): KeyEntry => ({
        label,
        sample: (left, y, width) => [highlight(theme, style, [left + width / 2, y])],
      }),
    ),
    ...(chart.points.some((point) => point.front) ? [front] : []),
  ];
}

function scatterProbe(chart: ScatterChart, theme: Theme, placeOf: (point: ScatterPoint) => Xy): Probe {
  const points = ordered(chart);
  const spans = scatterSpans(chart);
  const distance = (point: ScatterPoint, x: number, y: number) => {
    const [px, py] = placeOf(point);
    // Of points that lie on one another, the one on the front is the one wanted.
    return Math.hypot(px - x, py - y) - (point.front ? markerRadius(theme) : 0);
  };
  return {
    columns: points.length,
    rows: 1,
    start: {
      column: Math.max(
        0,
        points.findIndex(({ front }) => front),
      ),
      row: 0,
    },
    nearest: (x, y) => ({ column: minIndex(points, (point) => distance(point, x, y)), row: 0 }),
    read({ column }) {
      const point = points[column] as ScatterPoint;
      const note = sentences([point.front && "On the Pareto front", point.note]);
      return {
        heading: point.label,
        lines: [
          { label: chart.x.label, value: spans.x.write(point.x) },
          { label: chart.y.label, value: spans.y.write(point.y), note },
        ],
        anchor: placeOf(point),
        marks: [ring(theme, placeOf(point))],
      };
    },
  };
}

function draw(chart: ScatterChart, canvas: Canvas): Panel {
  const { theme, grows } = canvas;
  const spans = scatterSpans(chart);
  const key = keyOf(canvas, [...entries(chart, theme), ...(grows ? printEntries(chart, canvas) : [])]);
  const plot = keyedFrame(canvas, spans.x, spans.y, key);
  const placeOf = ({ x, y }: ScatterPoint): Xy => [plot.x(x), plot.y(y)];
  const points = ordered(chart).filter((point) => contains(plot.area, ...placeOf(point)));
  const styles = [...new Set(points.map((point) => styleOf(chart, point)))];
  const cloud = (["muted", "behind", "front"] as const).flatMap((standing) =>
    styles.map((style) => {
      const alike = points.filter((point) => standingOf(point) === standing && styleOf(chart, point) === style);
      return dots(canvas, style, standing, alike.map(placeOf));
    }),
  );
  const front = clip(
    plot.area,
    ordered(chart)
      .filter((point) => point.front)
      .map(placeOf),
  );
  const selected = points.filter((point) => point.selected);
  const named = new Set([...selected, ...points.filter((point) => point.front)]);
  const room = new Room(theme, plot.area, front);
  for (const point of named) room.take(around(placeOf(point), 1.5 * markerRadius(theme)));
  const widest = 0.55 * (plot.area.right - plot.area.left);
  const rules = ruleMarks(theme, plot, chart.rules, room);
  const labels = grows
    ? numberMarks(theme, room, namedPoints(points).map(placeOf))
    : [...named].flatMap((point) =>
        room.beside(elide(theme, printable(point.label), widest), [placeOf(point)], { fill: theme.ink }),
      );
  const names = nameKey(canvas, grows ? points : []);
  return {
    marks: [
      ...plot.marks,
      hairline(theme, front.map(polyline).join(""), theme.ink),
      ...cloud,
      ...rules,
      ...labels,
      ...selected.map((point) => ring(theme, placeOf(point))),
      ...names.draw(plot.bottom),
    ],
    bottom: plot.bottom + names.height,
    probe: scatterProbe(chart, theme, placeOf),
  };
}

const MOST_SPOKEN = 8;

function summary(chart: ScatterChart): string {
  const front = ordered(chart).filter((point) => point.front);
  return sentences([
    `Scatter plot: ${chart.title}`,
    `${chart.points.length} points${front.length > 0 ? `, ${front.length} of them on the Pareto front` : ""}`,
    ...front
      .slice(0, MOST_SPOKEN)
      .map(({ label, x, y }) => `${label}: ${formatQuantity(x, chart.x.unit)} and ${formatQuantity(y, chart.y.unit)}`),
  ]);
}

function table(chart: ScatterChart): Table {
  const spans = Object.values(scatterSpans(chart));
  return {
    columns: [
      { label: "Name" },
      ...spans.map(({ axis, write }) => ({ label: axis.label, axis, write })),
      { label: "Note" },
    ],
    rows: chart.points
      .toSorted((a, b) => Number(!!b.front) - Number(!!a.front) || a.x - b.x)
      .map((point) => [
        point.label,
        point.x,
        point.y,
        sentences([point.front && "On the Pareto front", point.note || categoryOf(chart, point)?.label]),
      ]),
  };
}

export const scatterKind: ChartKind<ScatterChart> = { draw, summary, table };
