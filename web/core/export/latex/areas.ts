/** Scatter plots, bars and histograms in pgfplots. */

import { range } from "d3-array";
import type { BarChart, BarSeries, HistogramChart, ScatterChart, ScatterPoint } from "../../../chart";
import { endsOf, endTexts, valueSpan } from "../../../chart/bars/bars";
import { histogramSpans } from "../../../chart/bars/histogram";
import { fillOf } from "../../../chart/draw/fills";
import { clamp, type Xy } from "../../../chart/draw/marks";
import { isPlottable, scaleOf } from "../../../chart/draw/scale";
import { isNumber } from "../../../chart/format";
import { ordered, scatterSpans, standingOf, styleOf } from "../../../chart/scatter/kind";
import { clustered, namedPoints, nameLines } from "../../../chart/scatter/numbering";
import { colourOf, dashOf, type Theme } from "../../../chart/theme";
import {
  axisOptions,
  bothAxes,
  coordinate,
  dashPattern,
  labelList,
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

/** Points that lie within this share of the plot's size have one pin between them. */
const PIN_REACH = 0.04;

/** Neighbours' pins point up and down in turn, where there is room below. */
function numberPins(named: readonly ScatterPoint[], spans: Spans): string[] {
  const [across, up] = [scaleOf(spans.x, [0, 1], 6), scaleOf(spans.y, [0, 1], 6)];
  const places = named.map(({ x, y }): Xy => [across(x), up(y)]);
  return clustered(places, PIN_REACH).map(({ first, text, place: [along, height] }, index) => {
    const { x, y } = named[first - 1] as ScatterPoint;
    const angle = index % 2 && height > 0.2 ? 270 : along < 0.2 ? 60 : 120;
    const look = "pin distance=0.8em, fill=white, inner sep=0.1em, font=\\bfseries";
    return `\\node[inner sep=0.2em, pin={[${look}]${angle}:{${escapeLatex(text)}}}] at ${pair(spans, x, y)} {};`;
  });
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
    options: [...bothAxes(spans), "clip=false, clip marker paths=true"],
    body: [
      ...clouds,
      plot(
        ["black, thin, forget plot"],
        front.map(({ x, y }) => pair(spans, x, y)),
      ),
      ...numberPins(namedPoints(points), spans),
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
  const at = (end?: number | null) => coordinate(span, isPlottable(value, end) ? clamp(end, ...domain) : domain[0]);
  const lanes = stacked ? 1 : series.length;
  const bars = groups.flatMap((_, group) => {
    const ends = endsOf(chart, group);
    const texts = endTexts(chart, group, span);
    return series.flatMap((one, index) => {
      if (!isNumber(one.values[group])) return [];
      const [top, middle, bottom] = [0.08, 0.5, 0.92].map((share) =>
        (group - 0.4 + (0.8 * ((stacked ? 0 : index) + share)) / lanes).toFixed(3),
      );
      const [low, high] = one.ranges?.[one.selected === group ? group : -1]?.map(at) ?? [];
      const whisker = high ? [`\\draw[thin, |-|] (${low},${bottom}) -- (${high},${bottom});`] : [];
      const number = `\\node[anchor=west] at (${at(ends[index])},${middle}) {${escapeLatex(texts[stacked ? 0 : index] ?? "")}};`;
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
