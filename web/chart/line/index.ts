/** Line charts: arranges the frame, the curves, their names and the key. */

import { frame, heading, plotBottom, xAxisHeight } from "../draw/axes";
import { fullestOf, type Key, type KeyEntry, keyFits, keyOf } from "../draw/key";
import { swatch } from "../draw/markers";
import type { Canvas, ChartKind, Panel } from "../draw/panel";
import { Room } from "../draw/placing";
import { ruleMarks } from "../draw/rules";
import { colourOf } from "../theme";
import type { LineChart } from "../types";
import { crossoverMarks, gapShading, pointSetEntries, pointSetMarks } from "./annotations";
import { curveOf } from "./curves";
import { briefGapNote, gapNotes, nameOf, spansOf } from "./data";
import { type Gutter, isNarrow, labelMarks, OVERHANG, shortGutter, wholeGutter } from "./labels";
import { lineProbe } from "./probe";
import { strayValues, valuesAt } from "./values";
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

function draw(chart: LineChart, canvas: Canvas): Panel {
  const { box, theme } = canvas;
  const spans = spansOf(chart);
  const head = heading(canvas, spans.y.title);
  const { key, gutter } = naming(chart, canvas, head.bottom);
  const bottom = plotBottom(canvas, head.bottom, key.height);
  const right = box.right - (gutter?.width ?? 0.6 * theme.fontSize);
  const plot = frame(canvas, spans.x, spans.y, { top: head.bottom, bottom, right });
  const curves = chart.series.map((series) => curveOf(chart, series, theme, plot));
  const room = new Room(
    theme,
    plot.area,
    curves.flatMap(({ pieces }) => pieces),
  );
  const currents = chart.series.map(({ current }) => current);
  const current = valuesAt(chart, theme, plot, chart.current ?? Number.NaN, currents, room);
  const resting = [...current.values, ...strayValues(chart, theme, plot, room), ...current.dots];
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
      ...ruleMarks(theme, plot, chart.rules, room),
      ...pointSetMarks(chart, theme, plot),
      ...crossoverMarks(chart, theme, plot, room),
      ...(gutter ? labelMarks(theme, plot.area, curves, gutter) : []),
      ...key.draw(keyTop),
    ],
    resting,
    bottom: keyTop + key.height,
    probe: lineProbe(chart, theme, plot),
  };
}

export const lineKind: ChartKind<LineChart> = { draw, summary: lineSummary, table: lineTable };
