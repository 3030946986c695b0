/** Where a heat map's cells lie along one axis. */

import type { Box } from "../draw/marks";
import { type Domain, type Span, scaleOf, type Tick } from "../draw/scale";
import { formatTick } from "../format";
import type { Theme } from "../theme";

export interface Cells {
  centres: number[];
  /** One more than there are cells. */
  edges: number[];
  ticks: readonly Tick[];
}

export interface Grid {
  across: Cells;
  up: Cells;
}

export function boxOf({ across, up }: Grid, i: number, j: number): Box {
  const [left = 0, right = 0] = across.edges.slice(i, i + 2);
  const [bottom = 0, top = 0] = up.edges.slice(j, j + 2);
  return { left, top, right, bottom };
}

/** Up to this many cells are each labelled with their own value. */
const FEW = 12;

export function cellsAlong(span: Span, values: readonly number[], [from, to]: Domain, theme: Theme): Cells {
  const half = (to - from) / (2 * Math.max(values.length, 2));
  const position = scaleOf(span, [from + half, to - half], Math.min(8, Math.abs(to - from) / (3.4 * theme.fontSize)));
  const centres = values.map(position);
  const own = values.map((value) => ({ at: position(value), label: formatTick(value, span.unit) }));
  return {
    centres,
    edges: [from, ...centres.slice(1).map((centre, index) => (centre + (centres[index] ?? centre)) / 2), to],
    ticks: values.length <= FEW && own.every(({ label }) => label.length <= 6) ? own : position.ticks,
  };
}
