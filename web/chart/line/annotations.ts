/** What is drawn over the curves: crossovers, gaps and other people's points. */

import { hairline, type PlotArea } from "../draw/axes";
import type { KeyEntry } from "../draw/key";
import { circle, pointMarkers } from "../draw/markers";
import { clamp, contains, type Mark, rectangle, segment, type Xy } from "../draw/marks";
import type { Room } from "../draw/placing";
import { isPlottable, type Span } from "../draw/scale";
import { isNumber } from "../format";
import { colourOf, type Theme } from "../theme";
import type { Crossover, LineChart, PointSet } from "../types";
import { isPlotted } from "./data";

export function crossoverText({ write }: Pick<Span, "write">, { x, until }: Crossover): string {
  const [from, to] = [x, until ?? x].map(write) as [string, string];
  if (from === to) return from;
  const unit = to.slice(to.lastIndexOf(" "));
  return `${from.endsWith(unit) ? from.slice(0, -unit.length) : from}–${to}`;
}

export function crossoverMarks(chart: LineChart, theme: Theme, plot: PlotArea, room: Room): Mark[] {
  const radius = 0.36 * theme.fontSize;
  return (chart.crossovers ?? []).flatMap((crossover) => {
    const [x, y] = [plot.x(crossover.x), plot.y(crossover.y)];
    if (!contains(plot.area, x, y)) return [];
    const end = Math.min(plot.x(crossover.until ?? crossover.x), plot.area.right);
    const bracket = segment(x, y, end, y) + [x, end].map((at) => segment(at, y - radius, at, y + radius)).join("");
    const places = [0, -0.8, 0.8, -1.6, 1.6].flatMap((down) =>
      [0, -1.5, 1.5].map((across): Xy => [(x + end) / 2 + across * theme.fontSize, y + down * theme.fontSize]),
    );
    const text = crossoverText(plot.x, crossover);
    const label = (at: string) => room.beside(`cross at ${at}`, places, { fill: theme.ink });
    const withUnit = label(text);
    return [
      hairline(theme, end > x ? bracket : circle(x, y, radius), theme.ink),
      ...(withUnit.length > 0 ? withUnit : label(text.replace(/ .*/, ""))),
    ];
  });
}

/** Shades the stretches where no series has a value. */
export function gapShading(chart: LineChart, theme: Theme, { area, x }: PlotArea): Mark[] {
  const points = chart.series[0]?.points ?? [];
  if (points.every((point) => isPlotted(chart, point))) return [];
  const drawn = new Set(chart.series.flatMap((one) => one.points.filter((p) => isPlotted(chart, p)).map((p) => p.x)));
  const stretches: [number, number][] = [];
  points.forEach((point, index) => {
    if (drawn.has(point.x) || !isPlottable(chart.x, point.x)) return;
    const edge = (other = point) => clamp(x(isPlottable(chart.x, other.x) ? other.x : point.x), area.left, area.right);
    const [left, right] = [edge(points[index - 1]), edge(points[index + 1])];
    const last = stretches.at(-1);
    if (last && last[1] > left) last[1] = right;
    else stretches.push([left, right]);
  });
  return stretches.map(([left, right]) => ({
    path: rectangle({ ...area, left, right }),
    fill: theme.grid,
    opacity: 0.45,
  }));
}

/** Sets of one kind take turns among that kind's markers. */
export const variantOf = (sets: readonly PointSet[], set: PointSet) =>
  sets.filter(({ kind }) => kind === set.kind).indexOf(set);

export function pointSetMarks(chart: LineChart, theme: Theme, { area, x, y }: PlotArea): Mark[] {
  const sets = chart.pointSets ?? [];
  const cap = 0.2 * theme.fontSize;
  return sets.flatMap((set) => {
    const shown = set.points
      .filter((point) => isPlotted(chart, point))
      .filter((point) => contains(area, x(point.x), y(point.y)));
    const whiskers = shown.map(({ x: at, low, high }) => {
      if (!isNumber(low) || !isPlottable(chart.y, high)) return "";
      // On a log axis, one that reaches zero runs off the bottom.
      const from = isPlottable(chart.y, low) ? clamp(y(low), area.top, area.bottom) : area.bottom;
      const to = clamp(y(high), area.top, area.bottom);
      return (
        segment(x(at), from, x(at), to) + [from, to].map((end) => segment(x(at) - cap, end, x(at) + cap, end)).join("")
      );
    });
    const places = shown.map((point): Xy => [x(point.x), y(point.y)]);
    return [
      hairline(theme, whiskers.join(""), colourOf(theme, set.style)),
      pointMarkers(theme, set, variantOf(sets, set), places),
    ];
  });
}

/** Sets that share a label, one for each series, share an entry in ink. */
export function pointSetEntries({ pointSets: sets = [] }: LineChart, theme: Theme): KeyEntry[] {
  return sets.flatMap((set) => {
    const alike = sets.filter(({ label }) => label === set.label);
    const shown = alike.length > 1 ? { ...set, style: undefined } : set;
    const sample = (left: number, y: number, width: number) => [
      pointMarkers(theme, shown, variantOf(sets, set), [[left + width / 2, y]]),
    ];
    return alike[0] === set ? [{ label: set.label, sample }] : [];
  });
}
