/** Histograms: outlines with a light fill, so that several can lie on one another. */

import { bisectRight, maxIndex } from "d3-array";
import { keyedFrame } from "../draw/axes";
import { type KeyEntry, keyOf } from "../draw/key";
import { stroke } from "../draw/markers";
import { clamp, polygon, polyline, rectangle, segment, type Xy } from "../draw/marks";
import type { Canvas, ChartKind, Panel } from "../draw/panel";
import { Room } from "../draw/placing";
import { ruleMarks } from "../draw/rules";
import { isPlottable, spanOf } from "../draw/scale";
import { sentences } from "../draw/text";
import { formatQuantity } from "../format";
import { colourOf } from "../theme";
import type { HistogramChart } from "../types";

export function histogramSpans({ x, y, edges, series }: HistogramChart) {
  return {
    x: spanOf(x, edges, "tight"),
    y: spanOf(
      y,
      series.flatMap(({ values }) => values),
      "zero",
    ),
  };
}

function binName(chart: HistogramChart, bin: number): string {
  return chart.edges
    .slice(bin, bin + 2)
    .map(histogramSpans(chart).x.write)
    .join(" to ");
}

function draw(chart: HistogramChart, canvas: Canvas): Panel {
  const { theme } = canvas;
  const spans = histogramSpans(chart);
  const entries = chart.series.map(
    ({ label, style }): KeyEntry => ({
      label,
      sample: (left, y, width) => [stroke(theme, style, segment(left, y, left + width, y))],
    }),
  );
  const plot = keyedFrame(canvas, spans.x, spans.y, keyOf(canvas, entries.length > 1 ? entries : [], 2));
  const { area } = plot;
  const edges = chart.edges.map((edge) =>
    isPlottable(chart.x, edge) ? clamp(plot.x(edge), area.left, area.right) : area.left,
  );
  const height = (value?: number | null) =>
    isPlottable(chart.y, value) ? clamp(plot.y(value), area.top, area.bottom) : area.bottom;
  const outlines = chart.series.map(({ values }) =>
    edges.flatMap((x, index): Xy[] => [
      [x, height(values[index - 1])],
      [x, height(values[index])],
    ]),
  );
  const shapes = chart.series.flatMap(({ style }, index) => {
    const outline = outlines[index] ?? [];
    return [
      { path: polygon(outline), fill: colourOf(theme, style), opacity: 0.18 },
      { ...stroke(theme, style, polyline(outline), 0.85), ...(chart.series.length === 1 && { dash: [] }) },
    ];
  });
  const bins = Math.max(edges.length - 1, 0);
  return {
    marks: [...plot.marks, ...shapes, ...ruleMarks(theme, plot, chart.rules, new Room(theme, area, outlines))],
    bottom: plot.bottom,
    probe: {
      columns: bins,
      rows: 1,
      start: { column: -1, row: 0 },
      nearest: (x) => ({ column: clamp(bisectRight(edges, x) - 1, 0, bins - 1), row: 0 }),
      read({ column }) {
        const [left = 0, right = 0] = edges.slice(column, column + 2);
        return {
          heading: `${chart.x.label}: ${binName(chart, column)}`,
          lines: chart.series.map(({ label, style, values }) => ({
            label,
            style,
            value: plot.y.write(values[column]),
          })),
          anchor: [(left + right) / 2, area.top],
          marks: [{ path: rectangle({ ...area, left, right }), fill: theme.ink, opacity: 0.1 }],
        };
      },
    },
  };
}

export const histogramKind: ChartKind<HistogramChart> = {
  draw,
  summary: (chart) =>
    sentences([
      `Histogram: ${chart.title}`,
      ...chart.series.map(
        ({ label, values }) =>
          `${label} peaks from ${binName(
            chart,
            maxIndex(values, (value) => value),
          )}`,
      ),
      ...(chart.rules ?? []).map(({ label, axis, value }) => `${label}: ${formatQuantity(value, chart[axis].unit)}`),
    ]),
  table(chart) {
    const { edges, series } = chart;
    const { x, y } = histogramSpans(chart);
    const column = (label: string, { axis, write }: typeof x) => ({ label, axis, write });
    return {
      columns: [column("From", x), column("To", x), ...series.map(({ label }) => column(label, y))],
      rows: edges
        .slice(1)
        .map((to, bin) => [edges[bin] ?? null, to, ...series.map(({ values }) => values[bin] ?? null)]),
    };
  },
};
