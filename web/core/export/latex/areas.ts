/** Heat maps, scatter plots, bars and histograms in pgfplots. */

import { range } from "d3-array";
import type { BarChart, BarSeries, HeatChart, HistogramChart, ScatterChart } from "../../../chart";
import { endsOf, valueSpan } from "../../../chart/bars/bars";
import { histogramSpans } from "../../../chart/bars/histogram";
import { fillOf } from "../../../chart/draw/fills";
import { clamp } from "../../../chart/draw/marks";
import { isPlottable, type Span, scaleOf, spanOf } from "../../../chart/draw/scale";
import { formatTick, isNumber } from "../../../chart/format";
import { colouringOf } from "../../../chart/heat/colours";
import { ordered, scatterSpans, standingOf, styleOf } from "../../../chart/scatter/kind";
import { namedPoints, nameLines } from "../../../chart/scatter/numbering";
import { colourOf, dashOf, type Theme } from "../../../chart/theme";
import {
  axisOptions,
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
} from "./axis";
import { escapeLatex } from "./escape";

const labelList = (labels: readonly string[]) => labels.map((label) => `{${escapeLatex(label)}}`).join(",");

/** Cells are counted along the axis, and a few are labelled with their values. */
function cellAxis(name: "x" | "y", span: Span, values: readonly number[]): string {
  const at = range(0, values.length, Math.ceil(values.length / 8));
  const labels = at.map((index) =>
    formatTick(Number((values[index] ?? 0).toPrecision(span.axis.whole ? 9 : 3)), span.unit),
  );
  return `${name}label={${escapeLatex(span.title)}}, ${name}min=-0.5, ${name}max=${values.length - 0.5}, ${name}tick={${at}}, ${name}ticklabels={${labelList(labels)}}`;
}

export function heatAxis(chart: HeatChart, theme: Theme): PgfAxis {
  const { xs, ys, colour } = chart;
  const colouring = colouringOf(chart, theme);
  const fill = (value: number) => `fill=${pgfColour(colouring.fill(value) ?? theme.grid)}`;
  const cells = chart.cells.flatMap((cell, index) => {
    const [i, j] = [index % xs.length, Math.floor(index / xs.length)];
    return isNumber(cell?.value)
      ? `\\path[${fill(cell.value)}] (${i - 0.5},${j - 0.5}) rectangle (${i + 0.5},${j + 0.5});`
      : [];
  });
  const key =
    "categories" in colour
      ? colour.categories.map(({ label }, value) => ({ label, value }))
      : scaleOf(
          spanOf(
            colour,
            chart.cells.map((cell) => cell?.value),
            "loose",
          ),
          [0, 1],
          4,
        ).ticks;
  return {
    options: [
      cellAxis("x", spanOf(chart.x, xs, "tight"), xs),
      cellAxis("y", spanOf(chart.y, ys, "tight"), ys),
      `title={${escapeLatex(colouring.title)}}, ymajorgrids=false`,
    ],
    body: [
      // An axis with no plot at all would ignore its limits.
      plot(["draw=none, forget plot"], ["(0,0)"]),
      ...cells,
      ...key.map(({ label, value }) => legendEntry(`area legend, draw=none, ${fill(value)}`, label)),
    ],
  };
}

export function scatterAxis(chart: ScatterChart, theme: Theme): PgfAxis {
  const spans = scatterSpans(chart);
  const points = ordered(chart);
  const look = (style: number) => `color=${pgfColour(colourOf(theme, style))}, only marks, ${markOf(style)}`;
  const standings = {
    muted: "color=lightgray, mark size=0.1em",
    behind: "thin, opacity=0.55, fill opacity=0",
    front: "mark size=0.35em",
  };
  const clouds = Object.entries(standings).flatMap(([standing, options]) =>
    [...new Set(points.map((point) => styleOf(chart, point)))].flatMap((style) => {
      const alike = points.filter((point) => standingOf(point) === standing && styleOf(chart, point) === style);
      return alike.length > 0
        ? plot(
            [look(style), options, "forget plot"],
            alike.map(({ x, y }) => pair(spans, x, y)),
          )
        : [];
    }),
  );
  const front = points.filter((point) => point.front);
  return {
    options: bothAxes(spans),
    body: [
      ...clouds,
      plot(
        ["black, thin, forget plot"],
        front.map(({ x, y }) => pair(spans, x, y)),
      ),
      ...namedPoints(points).map(
        ({ x, y }, index) =>
          `\\node[anchor=${index % 2 ? "south" : "north"}, font=\\bfseries] at ${pair(spans, x, y)} {${index + 1}};`,
      ),
      ...ruleLines(spans, chart.rules),
      ...(chart.categories ?? []).map(({ label, style }) => legendEntry(look(style), label)),
      ...nameLines(points).map((line) => legendEntry("empty legend", line)),
    ],
  };
}

const barLook = (theme: Theme, { style, published }: BarSeries) =>
  published ? `draw=${pgfColour(colourOf(theme, style))}` : `draw=none, fill=${pgfColour(fillOf(theme, style))}`;

export function barAxis(chart: BarChart, theme: Theme): PgfAxis {
  const { groups, series, stacked, value } = chart;
  const span = valueSpan(chart);
  const { domain } = scaleOf(span, [0, 1], 6);
  const at = (end?: number | null) => coordinate(span, isPlottable(value, end) ? end : domain[0]);
  const lanes = stacked ? 1 : series.length;
  const bars = groups.flatMap((_, group) => {
    const ends = endsOf(chart, group);
    return series.flatMap((one, index) => {
      if (!isNumber(one.values[group])) return [];
      const [top, middle, bottom] = [0.08, 0.5, 0.92].map((share) =>
        (group - 0.4 + (0.8 * ((stacked ? 0 : index) + share)) / lanes).toFixed(3),
      );
      const [low, high] =
        one.ranges?.[one.selected === group ? group : -1]?.map((end) => at(clamp(end, ...domain))) ?? [];
      const whisker = high ? [`\\draw[thin, |-|] (${low},${bottom}) -- (${high},${bottom});`] : [];
      const number = `\\node[anchor=west] at (${at(ends[index])},${middle}) {${escapeLatex(span.write(ends[index]))}};`;
      const bar = `\\path[${barLook(theme, { ...one, style: one.styles?.[group] ?? one.style })}] (${at(stacked ? (ends[index - 1] ?? 0) : 0)},${top}) rectangle (${at(ends[index])},${bottom});`;
      return !stacked || index === series.length - 1 ? [bar, ...whisker, number] : bar;
    });
  });
  return {
    options: [
      ...axisOptions("x", span),
      `y dir=reverse, ymin=-0.5, ymax=${groups.length - 0.5}, ytick={${range(groups.length)}}, yticklabels={${labelList(groups)}}`,
      "yticklabel style={text width=0.28\\linewidth, align=right}, width=0.52\\linewidth, ymajorgrids=false, xmajorgrids, clip=false",
    ],
    body: [
      plot(["draw=none, forget plot"], [`(${at()},0)`]),
      ...bars,
      ...(series.length > 1 ? series : []).map((one) => legendEntry(`area legend, ${barLook(theme, one)}`, one.label)),
    ],
    lines: groups.length * (lanes + 1),
  };
}

export function histogramAxis(chart: HistogramChart, theme: Theme): PgfAxis {
  const spans = histogramSpans(chart);
  const outlines = chart.series.flatMap(({ label, style, values }) => {
    const look = `color=${pgfColour(colourOf(theme, style))}, ${dashPattern(theme, dashOf(theme, style))}`;
    const corners = chart.edges.map((edge, bin) => pair(spans, edge, values[bin] ?? 0));
    return [plot([look, "const plot, forget plot"], corners), legendEntry(look, label)];
  });
  return { options: bothAxes(spans), body: [...outlines, ...ruleLines(spans, chart.rules)] };
}
