import { range } from "d3-array";
import type { Theme } from "../theme";
import type { Rule } from "../types";
import { hairline, type PlotArea } from "./axes";
import { contains, type Mark, segment } from "./marks";
import type { Room } from "./placing";
import { printable } from "./text";

/** Labelled lines across a plot: a deadline, a mean, a size limit. */
export function ruleMarks(theme: Theme, { area, x, y }: PlotArea, rules: readonly Rule[] = [], room: Room): Mark[] {
  return rules.flatMap(({ axis, value, label }) => {
    const [x1, y1, x2, y2] =
      axis === "x" ? [x(value), area.top, x(value), area.bottom] : [area.left, y(value), area.right, y(value)];
    if (!contains(area, x1, y1)) return [];
    const places = range(0, 1.01, 0.1).map((share) => [x1 + share * (x2 - x1), y1 + share * (y2 - y1)] as const);
    const text = room.beside(printable(label), places);
    const dash = [2 * theme.lineWidth, 1.5 * theme.lineWidth];
    return [{ ...hairline(theme, segment(x1, y1, x2, y2), theme.muted), dash }, ...text];
  });
}

export function ruleValues(rules: readonly Rule[] | undefined, axis: Rule["axis"]): number[] {
  return (rules ?? []).filter((rule) => rule.axis === axis).map(({ value }) => value);
}
