/** The lines that make a printed map readable without colour or a cursor: contours, borders and hatching. */

import { range } from "d3-array";
import { hairline } from "../draw/axes";
import { type Box, type Mark, polyline, segment, type Xy } from "../draw/marks";
import { overlap, plated } from "../draw/placing";
import type { Tick } from "../draw/scale";
import { textAt, textBox } from "../draw/text";
import type { Theme } from "../theme";
import { boxOf, type Grid } from "./grid";

/** A number for the cell in column `i` and row `j`, if it has one. */
export type Field = (i: number, j: number) => number | undefined;

const placesOf = ({ across, up }: Grid) =>
  range(up.centres.length).flatMap((j) => range(across.centres.length).map((i) => [i, j] as const));

/** Marching squares between the cells' centres: the pieces of the line where `field` passes `level`. */
export function contour(grid: Grid, field: Field, level: number): [Xy, Xy][] {
  return placesOf(grid).flatMap(([i, j]) => {
    const corners = [i, i + 1, i + 1, i].map((column, at) => {
      const row = at < 2 ? j : j + 1;
      return { x: grid.across.centres[column], y: grid.up.centres[row], value: field(column, row) };
    });
    const known = corners.filter((corner): corner is Record<keyof typeof corner, number> =>
      Object.values(corner).every((part) => part !== undefined),
    );
    if (known.length < 4) return [];
    const crossings = known.flatMap((from, at): Xy[] => {
      const to = known[(at + 1) % 4] ?? from;
      if (from.value < level === to.value < level) return [];
      const share = (level - from.value) / (to.value - from.value);
      return [[from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)]];
    });
    return range(0, crossings.length, 2).map((at) => crossings.slice(at, at + 2) as [Xy, Xy]);
  });
}

export interface Level extends Tick {
  /** The colour at this level; and black or white, whichever shows on it. */
  fill: string;
  ink: string;
}

/** Each line has its value written on it, as near its middle as there is room. */
export function contours(theme: Theme, grid: Grid, area: Box, field: Field, levels: readonly Level[], taken: Box[]) {
  const traced = levels.map((level) => ({ ...level, pieces: contour(grid, field, level.at) }));
  const lines = traced.map(({ pieces, ink }) =>
    hairline(theme, pieces.map(([from, to]) => segment(...from, ...to)).join(""), ink),
  );
  const labels = traced.flatMap(({ pieces, label }) => {
    const ends = pieces.map(([from]) => from).sort(([a], [b]) => a - b);
    const fromMiddle = (at: number) => Math.abs(at - ends.length / 2);
    for (const at of range(ends.length).sort((a, b) => fromMiddle(a) - fromMiddle(b))) {
      const mark = textAt(theme, label, ...(ends[at] as Xy), { anchor: "middle", fill: theme.ink });
      const box = textBox(theme, mark);
      const isInside = box.left > area.left && box.right < area.right && box.top > area.top && box.bottom < area.bottom;
      if (!isInside || taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return plated(theme, mark);
    }
    return [];
  });
  return [...lines, ...labels];
}

/** The edges between cells that differ, since two greys can be too alike to part by themselves. */
export function borders(theme: Theme, grid: Grid, field: Field): Mark {
  const edges = placesOf(grid).flatMap(([i, j]) => {
    const { left, top, right, bottom } = boxOf(grid, i, j);
    const differs = (other?: number) => other !== undefined && field(i, j) !== undefined && other !== field(i, j);
    return [
      differs(field(i + 1, j)) ? segment(right, top, right, bottom) : "",
      differs(field(i, j + 1)) ? segment(left, top, right, top) : "",
    ];
  });
  return hairline(theme, edges.join(""), theme.background);
}

/** Diagonals that run on from box to box, so that an empty cell is not taken for the palest colour. */
export function diagonals(theme: Theme, boxes: readonly Box[]): [Xy, Xy][] {
  const step = 0.55 * theme.fontSize;
  return boxes.flatMap(({ left, top, right, bottom }) =>
    range(Math.ceil((left + top) / step), (right + bottom) / step).map((count): [Xy, Xy] => {
      const sum = count * step;
      const [from, to] = [Math.max(left, sum - bottom), Math.min(right, sum - top)];
      return [
        [from, sum - from],
        [to, sum - to],
      ];
    }),
  );
}

export const hatching = (theme: Theme, boxes: readonly Box[]): Mark => ({
  path: diagonals(theme, boxes).map(polyline).join(""),
  stroke: theme.axis,
  width: 0.35 * theme.lineWidth,
});
