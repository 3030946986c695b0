import { bisectCenter, minIndex } from "d3-array";
import type { PlotArea } from "../draw/axes";
import { highlight } from "../draw/markers";
import { clamp, contains } from "../draw/marks";
import type { Probe, ReadingLine } from "../draw/panel";
import type { Room } from "../draw/placing";
import { formatSetting, isNumber } from "../format";
import type { Theme } from "../theme";
import type { LineChart, Point } from "../types";
import { columnsOf, gapReason, isPlotted, nameOf, pointsOf } from "./data";
import { valuesAt } from "./values";

function noteOf(chart: LineChart, plot: PlotArea, point: Point): string | undefined {
  if (!isPlotted(chart, point)) return gapReason(point);
  const ends = [point.low, point.high].filter(isNumber).map(plot.y.write);
  return [new Set(ends).size === 2 && ends.join(" to "), point.note].filter(Boolean).join("; ");
}

/** Columns are the values of x, and rows the series. */
export function lineProbe(chart: LineChart, theme: Theme, plot: PlotArea, room: Room): Probe {
  const xs = columnsOf(chart);
  const pointsAt = (at: number) => chart.series.map((series) => pointsOf(series).find(({ x }) => x === at));
  const lineOf = (label: string, style: number | undefined, point: Point | undefined): ReadingLine => ({
    label,
    style,
    value: plot.y.write(point?.y),
    note: point && noteOf(chart, plot, point),
  });
  return {
    columns: xs.length,
    rows: chart.series.length,
    start: {
      column: bisectCenter(xs, chart.current ?? -Infinity),
      row: Math.max(
        0,
        chart.series.findIndex(({ selected }) => selected),
      ),
    },
    nearest(x, y) {
      const column = bisectCenter(xs.map(plot.x), x);
      const distance = (point?: Point) => (isPlotted(chart, point) ? Math.abs(plot.y(point.y) - y) : Infinity);
      return { column, row: Math.max(0, minIndex(pointsAt(xs[column] ?? 0), distance)) };
    },
    read({ column, row }) {
      const at = xs[column] ?? 0;
      const points = pointsAt(at);
      const { line, dots } = valuesAt(chart, theme, plot, at, points);
      const point = points[row];
      const place = isPlotted(chart, point) ? ([plot.x(at), plot.y(point.y)] as const) : undefined;
      const active =
        place && contains(plot.area, ...place) ? [highlight(theme, chart.series[row]?.style ?? 0, place, 2.1)] : [];
      const others = (chart.pointSets ?? []).flatMap((set) =>
        set.points
          .filter(({ x }) => x === at)
          .slice(0, 1)
          .map((other) => lineOf(set.label, set.style, other)),
      );
      return {
        heading: `${chart.x.label}: ${formatSetting(at, chart.x.unit)}`,
        lines: [
          ...chart.series.map((one, i) => ({ ...lineOf(nameOf(one), one.style, points[i]), active: i === row })),
          ...others,
        ],
        anchor: [clamp(plot.x(at), plot.area.left, plot.area.right), plot.area.top],
        marks: [...line, ...dots, ...active],
      };
    },
    echo(column) {
      const at = xs[column] ?? 0;
      const { line, dots, values } = valuesAt(chart, theme, plot, at, pointsAt(at), room.copy());
      return [...line, ...values, ...dots];
    },
  };
}
