/** Series' names, at the ends of their lines. */

import { max, sum } from "d3-array";
import { hairline } from "../draw/axes";
import { markers } from "../draw/markers";
import { type Box, clamp, type Mark, polyline } from "../draw/marks";
import type { Canvas } from "../draw/panel";
import { dodge } from "../draw/placing";
import { elide, lineHeight, textBlock, textWidth, widest, wrap } from "../draw/text";
import { recent } from "../once";
import { colourOf, type Theme } from "../theme";
import type { Series } from "../types";
import type { Curve } from "./curves";
import { nameOf } from "./data";

export interface Gutter {
  width: number;
  /** Each series' name, wrapped. */
  names: string[][];
}

/** In ems: the leader, then the marker. */
const LEADER = 1.15;
const INDENT = 2.1;
const SPACING = 0.15;
/** In ems: in less, a shortened name can no longer be read. */
const LEAST_ROOM = 7.5;
/** Names are measured in bold, so that selecting a series moves nothing. */
const BOLD = { bold: true };

const roomFor = ({ box, theme }: Canvas, share: number) => share * (box.right - box.left) - INDENT * theme.fontSize;

function gutterOf(theme: Theme, labels: readonly string[], room: number, mostLines?: number): Gutter {
  const names = labels.map((label) => wrap(theme, label, room, BOLD, mostLines));
  return { names, width: INDENT * theme.fontSize + (max(names, (lines) => widest(theme, lines, BOLD)) ?? 0) };
}

const heightOf = (theme: Theme, lines: readonly string[]) =>
  lines.length * lineHeight(theme) + SPACING * theme.fontSize;

/** Too narrow to name its series at all. */
export const isNarrow = ({ box, theme }: Canvas) => box.right - box.left < (theme.projected ? 27 : 17) * theme.fontSize;

const gutters = recent<Gutter | undefined>();

/** The narrowest gutter that holds every name whole, in three lines and with no word broken. */
export function wholeGutter(canvas: Canvas, series: readonly Series[], height: number): Gutter | undefined {
  const labels = series.map(nameOf);
  return gutters([canvas, labels, height], () => narrowestGutter(canvas, labels, height));
}

function narrowestGutter(canvas: Canvas, labels: readonly string[], height: number): Gutter | undefined {
  if (isNarrow(canvas)) return undefined;
  const words = (lines: readonly string[]) => lines.join(" ").trim().split(/\s+/).length;
  const holds = (names: string[][], mostLines: number) =>
    sum(names, (lines) => heightOf(canvas.theme, lines)) <= height &&
    labels.every((label, i) => (names[i]?.length ?? 0) <= mostLines && words(names[i] ?? []) === words([label]));
  // A panel that can grow has room for a key, so its plot need not give up as much width.
  const shares = canvas.grows ? [0.25, 0.31] : [0.25, 0.31, 0.38];
  const tried = shares.map((share) => gutterOf(canvas.theme, labels, roomFor(canvas, share)));
  return tried.find(({ names }) => holds(names, 2)) ?? tried.find(({ names }) => holds(names, 3));
}

/** Drops the words that all names begin with, if there are several, since those tell nothing apart. */
function distinctParts(names: readonly string[]): readonly string[] {
  const words = names.map((name) => name.split(" "));
  const shared = (words[0] ?? []).findIndex((word, at) =>
    words.some((other) => other[at] !== word || at === other.length - 1),
  );
  return shared < 2 || names.length < 2 ? names : words.map((all) => `…${all.slice(shared).join(" ")}`);
}

/** A gutter of shortened names, if each can have a line that is long enough. */
export function shortGutter(canvas: Canvas, series: readonly Series[], height: number): Gutter | undefined {
  const { theme } = canvas;
  const lines = Math.min(3, Math.floor((height / series.length - SPACING * theme.fontSize) / lineHeight(theme)));
  const room = roomFor(canvas, 0.42);
  if (lines < 1 || room < LEAST_ROOM * theme.fontSize) return undefined;
  const labels = distinctParts(series.map(({ label }) => label));
  // The name gives way to the warning beside it, while enough of the name is left to know it by.
  const names = series.map((one, index) => {
    const label = labels[index] ?? "";
    const left = lines * room - textWidth(theme, nameOf({ ...one, label: "" }), BOLD);
    return left < 5 * theme.fontSize ? label : nameOf({ ...one, label: elide(theme, label, left, BOLD) });
  });
  return gutterOf(theme, names, room, lines);
}

/** Labels may pass the plot's top and bottom by this many ems. */
export const OVERHANG = 0.55;

export function labelMarks(theme: Theme, area: Box, curves: readonly Curve[], { names }: Gutter): Mark[] {
  const em = theme.fontSize;
  const line = lineHeight(theme);
  const slots = curves.map(({ series, end, level }, index) => {
    const lines = names[index] ?? [];
    const height = heightOf(theme, lines);
    // It is the first line of a name that should meet the curve.
    return { series, end, lines, height, rank: level, y: clamp(level, area.top, area.bottom) + (height - line) / 2 };
  });
  return dodge(slots, area.top - OVERHANG * em, area.bottom + OVERHANG * em).flatMap(({ series, end, lines, top }) => {
    const colour = colourOf(theme, series.style);
    const y = top + line / 2;
    const marks = [
      markers(theme, series.style, [[area.right + (LEADER + 0.4) * em, y]]),
      ...textBlock(theme, lines, area.right + INDENT * em, top, { fill: colour, bold: series.selected }),
    ];
    if (!end) return marks;
    const path = polyline([
      [end[0] + 0.25 * em, end[1]],
      [area.right + 0.35 * em, end[1]],
      [area.right + LEADER * em, y],
    ]);
    // The leader of a curve that stops short is grey and dotted, lest it be read as data.
    const look = end[0] < area.right - 1 ? { stroke: theme.axis, dash: [0.08 * em, 0.25 * em] } : { opacity: 0.5 };
    return [{ ...hairline(theme, path, colour), ...look }, ...marks];
  });
}
