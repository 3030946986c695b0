/** A line chart in pgfplots. */

import type { LineChart, Point, PointSet, Series } from "../../../chart";
import { isNumber } from "../../../chart/format";
import { crossoverText, variantOf } from "../../../chart/line/annotations";
import { curveForm, gapNotes, isPlotted, isShaded, nameOf, pointsOf, runsOf, spansOf } from "../../../chart/line/data";
import { colourOf, dashOf, type Theme } from "../../../chart/theme";
import {
  bothAxes,
  coordinate,
  dashPattern,
  legendEntry,
  markOf,
  type PgfAxis,
  pair,
  pgfColour,
  plot,
  ruleLines,
  type Spans,
} from "./axis";
import { escapeLatex } from "./escape";

const MARKERS_PER_CURVE = 4;

function band(chart: LineChart, series: Series, spans: Spans, theme: Theme): string[] {
  const isBanded = (point: Point): point is Point =>
    isPlotted(chart, point) && isNumber(point.low) && isNumber(point.high);
  const options = ["draw=none", `fill=${pgfColour(colourOf(theme, series.style))}`, "fill opacity=0.12"];
  return runsOf(pointsOf(series), isBanded).map((run) =>
    plot(
      [...options, "forget plot"],
      [...run.map(({ x, high }) => pair(spans, x, high)), ...run.map(({ x, low }) => pair(spans, x, low)).reverse()],
      " -- cycle",
    ),
  );
}

function curve(chart: LineChart, series: Series, spans: Spans, theme: Theme): string[] {
  const form = curveForm(chart, series);
  const points = pointsOf(series);
  const colour = `color=${pgfColour(colourOf(theme, series.style))}`;
  const look = `${colour}, ${dashPattern(theme, dashOf(theme, series.style))}, ${markOf(series.style)}`;
  const repeat = form === "points" ? 1 : Math.ceil(points.length / MARKERS_PER_CURVE);
  const phase = Math.ceil((repeat * (chart.series.indexOf(series) + 1)) / (chart.series.length + 1));
  const steps = form === "steps" && points.every(({ x }, index) => x - (points[index - 1]?.x ?? x) <= 1);
  const { current } = series;
  return [
    plot(
      [look, `mark repeat=${repeat}, mark phase=${phase}`, steps && "const plot mark mid", "forget plot"],
      points.map(({ x, y }) => pair(spans, x, y)),
    ),
    ...(isPlotted(chart, current)
      ? [
          plot(
            [colour, markOf(series.style), "only marks, mark size=0.3em, forget plot"],
            [pair(spans, current.x, current.y)],
          ),
        ]
      : []),
    legendEntry(look, nameOf(series)),
  ];
}

// biome-ignore format: a list of names
const MEASURED = [
  "x", "+", "asterisk", "square", "triangle", "diamond", "pentagon", "star",
  "otimes", "oplus", "Mercedes star", "10-pointed star", "halfcircle", "|", "-", "halfsquare*",
];

function pointSet(chart: LineChart, set: PointSet, spans: Spans, theme: Theme): string[] {
  const sets = chart.pointSets ?? [];
  const mark = { measured: MEASURED[variantOf(sets, set) % MEASURED.length], simulated: "o", published: "diamond" }[
    set.kind
  ];
  const look = (style?: number) =>
    `color=${pgfColour(colourOf(theme, style))}, only marks, mark=${mark}, mark size=0.3em`;
  const points = set.points.filter((point) => isPlotted(chart, point));
  const whiskers = points
    .filter(({ low, high }) => [low, high].every((end) => coordinate(spans.y, end) !== "nan"))
    .map(
      ({ x, low, high }) =>
        `\\draw[color=${pgfColour(colourOf(theme, set.style))}] ${pair(spans, x, low)} -- ${pair(spans, x, high)};`,
    );
  const alike = sets.filter(({ label }) => label === set.label);
  return [
    ...whiskers,
    plot(
      [look(set.style), "forget plot"],
      points.map(({ x, y }) => pair(spans, x, y)),
    ),
    ...(alike[0] === set ? [legendEntry(look(alike.length > 1 ? undefined : set.style), set.label)] : []),
  ];
}

export function lineAxis(chart: LineChart, theme: Theme): PgfAxis {
  const spans = spansOf(chart);
  const crossovers = (chart.crossovers ?? [])
    .filter((crossover) => isPlotted(chart, crossover))
    .map((crossover) => {
      const label = `label={above:{${escapeLatex(crossoverText(spans.x, crossover))}}}`;
      return `\\node[draw, circle, inner sep=0.2em, ${label}] at ${pair(spans, crossover.x, crossover.y)} {};`;
    });
  return {
    options: bothAxes(spans),
    body: [
      ...chart.series
        .filter((series) => isShaded(chart, series))
        .flatMap((series) => band(chart, series, spans, theme)),
      ...chart.series.flatMap((series) => curve(chart, series, spans, theme)),
      ...(chart.pointSets ?? []).flatMap((set) => pointSet(chart, set, spans, theme)),
      ...ruleLines(spans, chart.rules),
      ...crossovers,
      ...gapNotes(chart).map((note) => legendEntry("empty legend", note)),
    ],
  };
}
