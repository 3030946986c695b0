/** The frame of a plot: the y axis' title on top, grid lines, and the x axis below. */

import { recent } from "../once";
import type { Theme } from "../theme";
import type { Key } from "./key";
import { type Box, clamp, type Mark, type PathMark, segment, type TextMark } from "./marks";
import type { Canvas } from "./panel";
import { type Scale, type Span, scaleOf, shownEnds, type Tick } from "./scale";
import { elide, lineHeight, textAt, textBlock, textWidth, widest, wrap } from "./text";

export interface PlotArea {
  area: Box;
  x: Scale;
  y: Scale;
  marks: Mark[];
}

export const hairline = (theme: Theme, path: string, stroke = theme.axis): PathMark => ({
  path,
  stroke,
  width: theme.lineWidth / 1.75,
});

/** The heading's marks, and where the plot may begin beneath it. */
export function heading(
  { box, theme, grows, subordinate, reserved = 0 }: Canvas,
  title: string,
): { marks: Mark[]; bottom: number } {
  const style = {
    bold: !subordinate,
    fill: subordinate ? theme.muted : theme.ink,
    scale: grows || subordinate ? 1 : 1.1,
  };
  const longestWord = widest(theme, title.split(" "), style);
  const width = clamp(longestWord, box.right - box.left - reserved, box.right - box.left);
  const lines = wrap(theme, title, width, style, grows ? Infinity : 2);
  const bottom = box.top + lines.length * lineHeight(theme, style.scale) + theme.fontSize;
  return { marks: textBlock(theme, lines, box.left, box.top, style), bottom };
}

export const xAxisHeight = (theme: Theme) => 3 * theme.fontSize;

/** Every `n`th label, for the smallest `n` at which none touch. */
function thinned(theme: Theme, labels: TextMark[]): TextMark[] {
  const half = (mark: TextMark) => textWidth(theme, mark.text) / 2 + 0.25 * theme.fontSize;
  for (let every = 1; ; every++) {
    const kept = labels.filter((_, index) => index % every === 0);
    const touches = (mark: TextMark, next?: TextMark) => next && mark.x + half(mark) > next.x - half(next);
    if (!kept.some((mark, index) => touches(mark, kept[index + 1]))) return kept;
  }
}

function centred({ box, theme }: Canvas, text: string, x: number, y: number): TextMark {
  const half = textWidth(theme, text) / 2;
  return textAt(theme, text, clamp(x, box.left + half, box.right - half), y, { anchor: "middle" });
}

/** Notches and their numbers, hanging from `top`. */
export function xLabels(canvas: Canvas, top: number, ticks: readonly Tick[]): Mark[] {
  const { theme } = canvas;
  const notches = ticks.map(({ at }) => segment(at, top, at, top + 0.3 * theme.fontSize)).join("");
  const labels = ticks.map(({ at, label }) => centred(canvas, label, at, top + 1.12 * theme.fontSize));
  return [hairline(theme, notches), ...thinned(theme, labels)];
}

export function xAxis(canvas: Canvas, area: Box, ticks: readonly Tick[], title: string): Mark[] {
  const { box, theme } = canvas;
  const text = elide(theme, title, box.right - box.left);
  return [
    hairline(theme, segment(area.left, area.bottom, area.right, area.bottom)),
    ...xLabels(canvas, area.bottom, ticks),
    centred(canvas, text, (area.left + area.right) / 2, area.bottom + 2.4 * theme.fontSize),
  ];
}

/** The labels of a y axis, and where the plot may begin beside them. */
export function yLabels({ box, theme }: Canvas, ticks: readonly Tick[]): { marks: Mark[]; right: number } {
  const em = theme.fontSize;
  const labels = ticks.map(({ label }) => label);
  // Room for three digits at least, so that the plot stays still during a drag.
  const edge = box.left + widest(theme, [...labels, "000"]);
  let last = Infinity;
  const apart = ticks.filter(({ at }) => {
    if (last - at < lineHeight(theme)) return false;
    last = at;
    return true;
  });
  return {
    marks: apart.map(({ at, label }) => textAt(theme, label, edge, at, { anchor: "end" })),
    right: edge + 0.55 * em,
  };
}

const frames = recent<PlotArea>();

/** Draws both axes round a plot that runs from `top` to `bottom`, and ends at `right`. */
export function frame(canvas: Canvas, xSpan: Span, ySpan: Span, edges: Omit<Box, "left">): PlotArea {
  const shown = [xSpan, ySpan].map((span) => [span.axis, span.unit, shownEnds(span)]);
  return frames([canvas, shown, edges], () => newFrame(canvas, xSpan, ySpan, edges));
}

function newFrame(canvas: Canvas, xSpan: Span, ySpan: Span, { top, bottom, right }: Omit<Box, "left">): PlotArea {
  const { theme } = canvas;
  const y = scaleOf(ySpan, [bottom, top], Math.min(6, (bottom - top) / (2.7 * theme.fontSize)));
  const side = yLabels(canvas, y.ticks);
  const area = { left: side.right, top, right: Math.max(right, side.right + 1), bottom };
  const x = scaleOf(xSpan, [area.left, area.right], Math.min(8, (area.right - area.left) / (3.6 * theme.fontSize)));
  const grid = y.ticks.map(({ at }) => segment(area.left, at, area.right, at)).join("");
  return {
    area,
    x,
    y,
    marks: [hairline(theme, grid, theme.grid), ...side.marks, ...xAxis(canvas, area, x.ticks, xSpan.title)],
  };
}

/** The bottom of a plot that has its x axis and `below` pixels beneath it. A growing panel makes room instead. */
export function plotBottom({ box, theme, grows }: Canvas, top: number, below: number): number {
  return Math.max(top + (grows ? 6 : 1) * theme.fontSize, box.bottom - xAxisHeight(theme) - (grows ? 0 : below));
}

/** A frame with a heading above it and a key below: all that a chart without labels beside it needs. */
export function keyedFrame(canvas: Canvas, xSpan: Span, ySpan: Span, key: Key) {
  const head = heading(canvas, ySpan.title);
  const bottom = plotBottom(canvas, head.bottom, key.height);
  const right = canvas.box.right - 0.6 * canvas.theme.fontSize;
  const plot = frame(canvas, xSpan, ySpan, { top: head.bottom, bottom, right });
  const keyTop = bottom + xAxisHeight(canvas.theme);
  return { ...plot, marks: [...head.marks, ...plot.marks, ...key.draw(keyTop)], bottom: keyTop + key.height };
}
