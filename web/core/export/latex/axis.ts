/** The pieces of pgfplots that every kind of chart uses. */

import type { Rule } from "../../../chart";
import { isPlottable, type Span, scaleOf } from "../../../chart/draw/scale";
import { isNumber } from "../../../chart/format";
import { STYLE_COUNT, type Theme } from "../../../chart/theme";
import { escapeLatex } from "./escape";

/** The inside of an `axis` environment. */
export interface PgfAxis {
  options: string[];
  body: string[];
  /** How tall it must be at least, in lines of text. */
  lines?: number;
}

export interface Spans {
  x: Span;
  y: Span;
}

/** The chart's own dashes and markers, in the order of its styles. */
const MARKS = [
  "mark=*",
  "mark=square*",
  "mark=triangle*",
  "mark=diamond*",
  "mark=triangle*, mark options={solid, rotate=180}",
  "mark=star",
  "mark=triangle*, mark options={solid, rotate=-90}",
  "mark=x",
];

export const markOf = (style: number) => MARKS[style % STYLE_COUNT] ?? "";

export function pgfColour(hex: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return `{rgb,255:red,${red};green,${green};blue,${blue}}`;
}

export function dashPattern(theme: Theme, dash: readonly number[]): string {
  const parts = dash.map((length, index) => `${index % 2 ? "off" : "on"} ${(length / theme.fontSize).toFixed(2)}em`);
  return parts.length > 0 ? `dash pattern=${parts.join(" ")}` : "solid";
}

/** A value in its axis' unit. TeX's arithmetic overflows far outside the plot, so such values are drawn in. */
export function coordinate({ axis, unit, domain: [low, high] }: Span, value: number | null | undefined): string {
  if (!isPlottable(axis, value)) return "nan";
  const [least, most] =
    axis.scale === "log"
      ? [low * (low / high) ** 5, high * (high / low) ** 5]
      : [low - 10 * (high - low), high + 10 * (high - low)];
  return `${Number((Math.min(most, Math.max(least, value)) / unit.size).toPrecision(6))}`;
}

export const pair = ({ x, y }: Spans, xValue: number | undefined, yValue: number | null | undefined) =>
  `(${coordinate(x, xValue)},${coordinate(y, yValue)})`;

export function plot(
  options: readonly (string | false | undefined)[],
  coordinates: readonly string[],
  end = "",
): string {
  const rows = coordinates.map((text, index) => (index % 6 ? " " : "\n  ") + text).join("");
  return `\\addplot[${options.filter(Boolean).join(", ")}] coordinates {${rows}}${end};`;
}

/** Stated apart from its plot, which pgfplots would drop from the legend if it had no points. */
export const legendEntry = (options: string, label: string) =>
  `\\addlegendimage{${options}}\\addlegendentry{${escapeLatex(label)}}`;

export const labelList = (labels: readonly string[]) => labels.map((label) => `{${escapeLatex(label)}}`).join(",");

/** An axis with the ends, ticks and title that the other formats have. */
export function axisOptions(name: "x" | "y", span: Span): string[] {
  const scale = scaleOf(span, [0, 1], 6);
  const [min, max] = scale.domain.map((end) => coordinate(span, end));
  const at = scale.ticks.map(({ value }) => coordinate(span, value));
  return [
    `${name}label={${escapeLatex(span.title)}}, ${name}mode=${span.axis.scale === "log" ? "log" : "linear"}, ${name}min=${min}, ${name}max=${max}`,
    `${name}tick={${at.join(",")}}, ${name}ticklabels={${labelList(scale.ticks.map(({ label }) => label))}}`,
  ];
}

export const bothAxes = ({ x, y }: Spans) => [...axisOptions("x", x), ...axisOptions("y", y)];

export function ruleLines(spans: Spans, rules: readonly Rule[] = []): string[] {
  return rules.flatMap(({ axis, value, label }) => {
    const [low, high] = scaleOf(spans[axis], [0, 1], 6).domain;
    if (!isNumber(value) || value < low || value > high) return [];
    const other = spans[axis === "x" ? "y" : "x"];
    const ends = scaleOf(other, [0, 1], 6).domain.map((end) =>
      axis === "x" ? pair(spans, value, end) : pair(spans, end, value),
    );
    const place = axis === "x" ? "anchor=north west" : "at start, anchor=south west";
    return `\\draw[gray, densely dashed] ${ends.join(" -- ")} node[${place}, black] {${escapeLatex(label)}};`;
  });
}
