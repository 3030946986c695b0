/** A series as marks: its band, its line and its markers. */

import { bisector, range } from "d3-array";
import type { PlotArea } from "../draw/axes";
import { clip } from "../draw/clip";
import { markers, stroke } from "../draw/markers";
import { clamp, contains, type Mark, polygon, polyline, type Xy } from "../draw/marks";
import { isPlottable } from "../draw/scale";
import { isNumber } from "../format";
import { colourOf, type Theme } from "../theme";
import type { LineChart, Point, Series } from "../types";
import { curveForm, isPlotted, isShaded, type Plotted, pointsOf, runsOf } from "./data";

export interface Curve {
  series: Series;
  band: Mark[];
  marks: Mark[];
  /** Its unbroken pieces, in pixels. */
  pieces: (readonly Xy[])[];
  /** Where its markers are. */
  marked: Xy[];
  /** The last place where the curve can be seen. */
  end?: Xy;
  /** The height of its last point, in sight or not, which sets the order of the names. */
  level: number;
}

type Banded = Plotted & { low: number; high: number };

/** Neighbouring whole numbers are joined by a step half way between them. */
function trace<T extends Point>(run: readonly T[], steps: boolean, { x }: PlotArea, yOf: (point: T) => number): Xy[] {
  if (!steps) return run.map((point) => [x(point.x), yOf(point)]);
  return run.flatMap((point, index): Xy[] => {
    const before = run[index - 1];
    const here: Xy = [x(point.x), yOf(point)];
    if (!before || point.x - before.x > 1) return [here];
    const middle = (x(before.x) + here[0]) / 2;
    return [[middle, yOf(before)], [middle, here[1]], here];
  });
}

function bandMarks(chart: LineChart, series: Series, theme: Theme, plot: PlotArea): Mark[] {
  const { area } = plot;
  const steps = curveForm(chart, series) === "steps";
  const isBanded = (point: Point): point is Banded =>
    isPlotted(chart, point) && isNumber(point.low) && isNumber(point.high) && contains(area, plot.x(point.x), area.top);
  const edge = (value: number) =>
    isPlottable(chart.y, value) ? clamp(plot.y(value), area.top, area.bottom) : area.bottom;
  const path = runsOf(series.points, isBanded)
    .map((run) => {
      const upper = trace(run, steps, plot, ({ high }) => edge(high));
      return polygon([...upper, ...trace(run, steps, plot, ({ low }) => edge(low)).reverse()]);
    })
    .join("");
  return path ? [{ path, fill: colourOf(theme, series.style), opacity: 0.12 }] : [];
}

const byX = bisector((place: Xy) => place[0]);

/** A few markers along a curve, staggered from series to series so that curves which coincide all show. */
function sparse(places: readonly Xy[], { area }: PlotArea, theme: Theme, stagger: number): Xy[] {
  const width = area.right - area.left;
  const count = clamp(Math.round(width / (9 * theme.fontSize)), 2, 4);
  const nearest = (index: number) => places[byX.center(places, area.left + ((index + stagger) * width) / count)];
  return [...new Set(range(count).map(nearest))].filter((place) => place !== undefined);
}

export function curveOf(chart: LineChart, series: Series, theme: Theme, plot: PlotArea): Curve {
  const form = curveForm(chart, series);
  const runs = runsOf(pointsOf(series), (point) => isPlotted(chart, point));
  const inPixels = runs.map((run) => run.map((point): Xy => [plot.x(point.x), plot.y(point.y)]));
  const traces = form === "steps" ? runs.map((run) => trace(run, true, plot, ({ y }) => plot.y(y))) : inPixels;
  const pieces = traces.flatMap((line) => clip(plot.area, line));
  const visible = (lines: Xy[][]) => ([] as Xy[]).concat(...lines).filter((at) => contains(plot.area, at[0], at[1]));
  const places = visible(inPixels);
  const lone = visible(inPixels.filter((run) => run.length === 1));
  const stagger = (chart.series.indexOf(series) + 0.6) / (chart.series.length + 0.2);
  // A marker near the current point would be taken for it.
  const currentX = plot.x(series.current?.x ?? Number.NaN);
  const away = places.filter((place) => !(Math.abs(place[0] - currentX) < 2 * theme.fontSize));
  const marked = form === "points" ? places : [...sparse(away, plot, theme, stagger), ...lone];
  const weight = (form === "points" && !theme.projected ? 0.6 : 1) * (series.selected ? 1.45 : 1);
  return {
    series,
    pieces,
    marked,
    band: isShaded(chart, series) ? bandMarks(chart, series, theme, plot) : [],
    marks: [
      stroke(theme, series.style, pieces.map(polyline).join(""), weight),
      markers(theme, series.style, marked, form === "points" ? 1.15 : 1),
    ],
    end: pieces.at(-1)?.at(-1) ?? places.at(-1),
    level: inPixels.at(-1)?.at(-1)?.[1] ?? plot.area.bottom,
  };
}
