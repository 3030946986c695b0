/** How a heat map's values become colours, and the key that says so. */

import { range } from "d3-array";
import { lab, rgb } from "d3-color";
import { interpolateGreys, interpolateViridis } from "d3-scale-chromatic";
import { xLabels } from "../draw/axes";
import { blockEntry, fillOf } from "../draw/fills";
import { type Key, keyOf } from "../draw/key";
import { clamp, rectangle } from "../draw/marks";
import type { Canvas } from "../draw/panel";
import { isPlottable, type Span, scaleOf, spanOf } from "../draw/scale";
import { NO_VALUE } from "../format";
import type { Theme } from "../theme";
import type { Axis, HeatChart } from "../types";
import type { Level } from "./lines";

export interface Colouring {
  title: string;
  /** `undefined` for a value that has no colour. */
  fill(value: number): string | undefined;
  /** A value without the unit that the title names, to write in its cell. */
  brief?(value: number | null): string;
  /** For contours: where a value lies along the colours, and the round values there. Categories have none. */
  scale?: { position(value?: number): number | undefined; levels: Level[] };
  key(canvas: Canvas): Key;
}

/** Cells of one level share a path, which keeps a fine map light. */
const LEVELS = 48;
/** About how many contour lines a printed map has. */
const CONTOURS = 7;

function rampColour(theme: Theme, level: number): string {
  const share = level / (LEVELS - 1);
  return lab(theme.monochrome ? interpolateGreys(0.9 - 0.8 * share) : interpolateViridis(share)).formatHex();
}

/** Black or white, whichever reads better on `fill`. They tie at WCAG's luminance √(1.05 × 0.05) − 0.05. */
export function inkOn(fill: string): string {
  const { r, g, b } = rgb(fill);
  const linear = (byte: number) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) > 0.179 ? "#000000" : "#ffffff";
}

const colourSpan = ({ cells }: HeatChart, axis: Axis) =>
  spanOf(
    axis,
    cells.map((cell) => cell?.value),
    "loose",
  );

function continuous(chart: HeatChart, axis: Axis, theme: Theme): Colouring {
  const span = colourSpan(chart, axis);
  const ramp = range(LEVELS).map((level) => rampColour(theme, level));
  const level = scaleOf(span, [0, LEVELS], 4);
  const em = theme.fontSize;
  const colourAt = (position: number) => ramp[clamp(Math.floor(position), 0, LEVELS - 1)] as string;
  const position = (value?: number) => (isPlottable(axis, value) ? level(value) : undefined);
  const levels = scaleOf(span, [0, LEVELS], CONTOURS).ticks.map((tick) => {
    const fill = colourAt(tick.at);
    return { ...tick, fill, ink: inkOn(fill) };
  });
  return {
    title: span.title,
    scale: { position, levels },
    brief: (value) => span.write(value).replace(` ${span.unit.symbol}`, ""),
    fill: (value) => (isPlottable(axis, value) ? colourAt(level(value)) : undefined),
    key: (canvas) => ({
      height: 2.6 * em,
      draw(keyTop) {
        const left = canvas.box.left;
        const step = Math.min(canvas.box.right - left, 20 * em) / LEVELS;
        const [top, bottom] = [keyTop + 0.2 * em, keyTop + 0.9 * em];
        const right = left + LEVELS * step;
        const ticks = level.ticks.map(({ at, label }) => ({ at: left + at * step, label }));
        return [
          // Each strip runs on under the next, so that no seam shows.
          ...ramp.map((fill, index) => ({ path: rectangle({ left: left + index * step, top, right, bottom }), fill })),
          ...xLabels(canvas, bottom, ticks),
        ];
      },
    }),
  };
}

export function colouringOf(chart: HeatChart, theme: Theme): Colouring {
  const { colour } = chart;
  if (!("categories" in colour)) {
    const colouring = continuous(chart, colour, theme);
    const hasValues = chart.cells.some((cell) => isPlottable(colour, cell?.value));
    return hasValues ? colouring : { ...colouring, scale: undefined, key: (canvas) => keyOf(canvas, []) };
  }
  const shown = new Set(chart.cells.map((cell) => cell?.value));
  const entries = colour.categories
    .filter((_, index) => shown.has(index))
    .map((category) => blockEntry(theme, category, true));
  return {
    title: colour.label,
    fill: (value) => colour.categories[value] && fillOf(theme, colour.categories[value].style),
    key: (canvas) => keyOf(canvas, entries),
  };
}

export function cellWriter(chart: HeatChart): Span["write"] {
  const { colour } = chart;
  return "categories" in colour
    ? (value) => colour.categories[value ?? -1]?.label ?? NO_VALUE
    : colourSpan(chart, colour).write;
}
