/** Line charts: arranges the frame, the curves, their names and the key. */

import { frame, heading, type PlotArea, plotBottom, xAxisHeight } from "../draw/axes";
import { fullestOf, type Key, type KeyEntry, keyFits, keyOf } from "../draw/key";
import { markerRadius, swatch } from "../draw/markers";
import type { Xy } from "../draw/marks";
import type { Canvas, ChartKind, Panel } from "../draw/panel";
import { around, Room } from "../draw/placing";
import { ruleMarks } from "../draw/rules";
import { colourOf, type Theme } from "../theme";
import type { LineChart, Point } from "../types";
import { crossoverMarks, gapShading, pointSetEntries, pointSetMarks } from "./annotations";
import { type Curve, curveOf } from "./curves";
import { briefGapNote, gapNotes, isPlotted, nameOf, spansOf } from "./data";
import { type Gutter, isNarrow, labelMarks, OVERHANG, shortGutter, wholeGutter } from "./labels";
import { lineProbe } from "./probe";
import { ROW_ROOM, strayValues, valuesAt } from "./values";
import { lineSummary, lineTable } from "./words";

/**
 * Names go beside their lines if they fit whole, else into the key, else beside the lines and shortened.
 * A plot too small for any of these leaves the naming to its read-out.
 */
function naming(chart: LineChart, canvas: Canvas, top: number): { key: Key; gutter?: Gutter } {
  const { theme, grows } = canvas;
  const gaps = grows ? gapNotes(chart) : briefGapNote(chart);
  const withNotes = (notes: string[]) => [...pointSetEntries(chart, theme), ...notes.map((label) => ({ label }))];
  const extras = fullestOf(canvas, [gaps, gaps.slice(0, 1).map(() => "Gap: no result"), []].map(withNotes));
  const key = keyOf(canvas, extras);
  if (chart.series.length === 0 || (isNarrow(canvas) && !grows)) return { key };

  const height = plotBottom(canvas, top, key.height) - top + 2 * OVERHANG * theme.fontSize;
  const whole = wholeGutter(canvas, chart.series, height);
  if (whole) return { key, gutter: whole };
  const names = chart.series.map(
    (series): KeyEntry => ({
      label: nameOf(series),
      fill: colourOf(theme, series.style),
      sample: (left, y, width) => swatch(theme, series.style, left, y, width),
    }),
  );
  const full = keyOf(canvas, [...names, ...extras], grows ? 2.6 : 1.7);
  return keyFits(canvas, full) ? { key: full } : { key, gutter: shortGutter(canvas, chart.series, height) };
}

/** The room that curves, their markers and loose points leave for labels. */
function roomAmong(chart: LineChart, theme: Theme, plot: PlotArea, curves: readonly Curve[]): Room {
  const loose = (chart.pointSets ?? []).flatMap(({ points }) => points.filter((point) => isPlotted(chart, point)));
  const places = [...curves.flatMap(({ marked }) => marked), ...loose.map(({ x, y }): Xy => [plot.x(x), plot.y(y)])];
  return new Room(
    theme,
    plot.area,
    curves.flatMap(({ pieces }) => pieces),
    places.map((place) => around(place, markerRadius(theme))),
  );
}

/** The measurements that the current point's dots would cover, which are drawn again on top. */
function underDots(chart: LineChart, theme: Theme, plot: PlotArea): LineChart {
  const isNear = ({ x }: Point) => Math.abs(plot.x(x) - plot.x(chart.current ?? Number.NaN)) < 3 * markerRadius(theme);
  const pointSets = chart.pointSets?.map((set) => ({
    ...set,
    points: set.kind === "measured" ? set.points.filter(isNear) : [],
  }));
  return { ...chart, pointSets };
}

function draw(chart: LineChart, canvas: Canvas): Panel {
  const { box, theme } = canvas;
  const spans = spansOf(chart);
  const head = heading(canvas, spans.y.title + (chart.y.automatic ? ", log" : ""));
  const top = head.bottom + (chart.series.length > 0 ? ROW_ROOM * theme.fontSize : 0);
  const { key, gutter } = naming(chart, canvas, top);
  const bottom = plotBottom(canvas, top, key.height);
  const right = box.right - (gutter?.width ?? 0.6 * theme.fontSize);
  const plot = frame(canvas, spans.x, spans.y, { top, bottom, right });
  const curves = chart.series.map((series) => curveOf(chart, series, theme, plot));
  const room = roomAmong(chart, theme, plot, curves);
  // Labels that stay are placed first, so that they hold still while the values move.
  const rules = ruleMarks(theme, plot, chart.rules, room);
  const crossovers = crossoverMarks(chart, theme, plot, room);
  const left = room.copy();
  const currents = chart.series.map(({ current }) => current);
  const current = valuesAt(chart, theme, plot, chart.current ?? Number.NaN, currents, left);
  const resting = [
    ...current.values,
    ...strayValues(chart, theme, plot, left),
    ...current.dots,
    ...pointSetMarks(underDots(chart, theme, plot), theme, plot),
  ];
  const keyTop = bottom + xAxisHeight(theme);
  return {
    marks: [
      ...head.marks,
      ...gapShading(chart, theme, plot),
      ...plot.marks,
      ...curves.flatMap(({ band }) => band),
      ...current.line,
      ...curves
        .toSorted((a, b) => Number(!!a.series.selected) - Number(!!b.series.selected))
        .flatMap(({ marks }) => marks),
      ...rules,
      ...pointSetMarks(chart, theme, plot),
      ...crossovers,
      ...(gutter ? labelMarks(theme, plot.area, curves, gutter) : []),
      ...key.draw(keyTop),
    ],
    resting,
    bottom: keyTop + key.height,
    probe: lineProbe(chart, theme, plot, room),
  };
}

export const lineKind: ChartKind<LineChart> = { draw, summary: lineSummary, table: lineTable };
