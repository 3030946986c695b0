/** From an axis and its data to a domain, a unit and ticks. */

import { nice, range, ticks } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { formatIn, formatTick, isNumber, labelWithUnit } from "../format";
import type { Axis } from "../types";
import { type DisplayUnit, displayUnit } from "../units";
import { clamp } from "./marks";

export type Domain = readonly [number, number];

/** An axis, settled against its data. */
export interface Span {
  axis: Axis;
  domain: Domain;
  unit: DisplayUnit;
  /** "Latency (ms)". */
  title: string;
  /** Whether each end may move out to a round number. */
  loose: readonly [boolean, boolean];
  /** A result in `unit`. Every number on a plot is written by its axis, so that a plot has one unit. */
  write(value: number | null | undefined): string;
}

export interface Scale {
  (value: number): number;
  /** The span's, once its loose ends are round. */
  domain: Domain;
  ticks: (Tick & { value: number })[];
  write: Span["write"];
}

export interface Tick {
  at: number;
  label: string;
}

export function isPlottable(axis: Axis, value: number | null | undefined): value is number {
  return isNumber(value) && (axis.scale !== "log" || value > 1e-100);
}

/** What follows a value that a locked axis leaves out of sight. */
export function offAxisNote(
  { range: [min, max] = [undefined, undefined] }: Axis,
  value: number | null | undefined,
): string {
  if (!isNumber(value)) return "";
  return value > (max ?? value) ? " (above)" : value < (min ?? value) ? " (below)" : "";
}

/** Gives a range of no width some. A lone typed end stays, as when all the data lie beyond it. */
function widened(axis: Axis, low: number, high: number, min?: number, max?: number): Domain {
  if (high - low > 1e-6 * Math.max(Math.abs(high), Math.abs(low), 1e-100)) return [low, high];
  if (axis.scale !== "log" && Math.abs(low) < 1e-99) return [0, 1];
  const [from, to] = axis.scale === "log" ? [low / 2, high * 2] : [low - Math.abs(low) / 2, high + Math.abs(high) / 2];
  return min !== undefined && max !== undefined ? [from, to] : [min ?? from, max ?? to];
}

/**
 * `fit` is "tight" for an input, "loose" for round ends, and "zero" for round ends that take in zero.
 * The unit is never larger than `largestUnit`.
 */
export function spanOf(
  axis: Axis,
  values: readonly (number | null | undefined)[],
  fit: "tight" | "loose" | "zero",
  largestUnit = Infinity,
): Span {
  const log = axis.scale === "log";
  const [min, max] = (axis.range ?? []).map((end) => (isPlottable(axis, end) ? end : undefined));
  let low = Infinity;
  let high = -Infinity;
  for (const value of values.concat(fit === "zero" ? 0 : null, min, max)) {
    if (isPlottable(axis, value) && value < low) low = value;
    if (isPlottable(axis, value) && value > high) high = value;
  }
  if (low > high) low = high = 1;
  const domain = widened(axis, min ?? low, max ?? high, min, max);
  const typical =
    log && !axis.automatic ? Math.sqrt(domain[0]) * Math.sqrt(domain[1]) : Math.max(-domain[0], domain[1]);
  const unit = displayUnit(axis.unit, Math.min(typical, largestUnit));
  const loose = [fit !== "tight" && min === undefined, fit !== "tight" && max === undefined] as const;
  const write: Span["write"] = (value) => formatIn(value, axis.unit, unit);
  return { axis, domain, unit, title: labelWithUnit(axis.label, unit), loose, write };
}

function roundNumbers([low, high]: Domain, mantissas: number[], everyDecades = 1): number[] {
  return range(Math.floor(Math.log10(low)) - 1, Math.ceil(Math.log10(high)) + 2)
    .filter((exponent) => exponent % everyDecades === 0)
    .flatMap((exponent) => mantissas.map((mantissa) => Number(`${mantissa}e${exponent}`)));
}

const within = ([low, high]: Domain, value: number) => value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9);

function logTicks(domain: Domain, most: number): number[] {
  const decades = Math.log10(domain[1]) - Math.log10(domain[0]);
  const choices = [
    roundNumbers(domain, [1, 2, 5]),
    roundNumbers(domain, [1, 3]),
    roundNumbers(domain, [1], Math.ceil(decades / (1.5 * most))),
  ].map((values) => values.filter((value) => within(domain, value)));
  const finest = choices.find((values) => values.length <= most + 1) ?? choices[2] ?? [];
  return finest.length < 2 && decades < 1 ? ticks(...domain, Math.min(most, 4)) : finest;
}

function roundEnds(domain: Domain, log: boolean): Domain {
  if (!log) return nice(...domain, 5);
  const stops = roundNumbers(domain, [1, 2, 5]);
  return [
    stops.findLast((stop) => stop <= domain[0]) ?? domain[0],
    stops.find((stop) => stop >= domain[1]) ?? domain[1],
  ];
}

/** A span's ends as drawn, in its unit. They are the same at every size, so that locking or exporting moves nothing. */
export function shownEnds({ axis, domain, unit, loose }: Span): Domain {
  const given: Domain = [domain[0] / unit.size, domain[1] / unit.size];
  const rounded = loose.includes(true) ? roundEnds(given, axis.scale === "log") : given;
  return [(loose[0] ? rounded : given)[0], (loose[1] ? rounded : given)[1]];
}

/** In pixels: far enough out to keep a line's slope, and near enough for arithmetic. */
const FAR = 1e7;

/** Maps a span to pixels, with about `count` ticks that are round in the unit shown. */
export function scaleOf(span: Span, pixels: Domain, count: number): Scale {
  const { axis, unit, write } = span;
  const log = axis.scale === "log";
  const most = Math.max(2, Math.floor(count));
  const shown = shownEnds(span);
  const position = log ? scaleLog(shown, pixels) : scaleLinear(shown, pixels);
  const values = (log ? logTicks(shown, most) : ticks(...shown, most)).filter(
    (value) => !axis.whole || Number.isInteger(value * unit.size),
  );
  // A whole-number axis that starts at 1 should say so.
  const [first, second] = values;
  if (axis.whole && !log && shown[0] === 1 && first && second && first > 2) values.unshift(1);
  return Object.assign((value: number) => clamp(position(value / unit.size), -FAR, FAR), {
    domain: [shown[0] * unit.size, shown[1] * unit.size] as const,
    write,
    ticks: values.map((value) => ({
      value: value * unit.size,
      at: position(value),
      label: formatTick(value * unit.size, unit),
    })),
  });
}
