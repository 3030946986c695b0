/** In print, names would bury a front and cannot be shortened. So its points are numbered, and a key names them. */

import { range } from "d3-array";
import { hairline } from "../draw/axes";
import type { Key } from "../draw/key";
import { type Mark, segment, type Xy } from "../draw/marks";
import type { Canvas } from "../draw/panel";
import type { Room } from "../draw/placing";
import { lineHeight, textAt, widest, wrap } from "../draw/text";
import type { Theme } from "../theme";
import type { ScatterPoint } from "../types";

/** A longer key would be taller than the plot. */
const MOST_NAMED = 10;

/** The points that are named: of a long front, its ends and others at even steps. `points` are in order. */
export function namedPoints(points: readonly ScatterPoint[]): ScatterPoint[] {
  const notable = points.filter(({ front, selected }) => front || selected);
  if (notable.length <= MOST_NAMED) return notable;
  const step = (notable.length - 1) / (MOST_NAMED - 1);
  return range(MOST_NAMED).map((at) => notable[Math.round(at * step)] as ScatterPoint);
}

/** A line of the key for each named point, and one for those that go unnamed. */
export function nameLines(points: readonly ScatterPoint[]): string[] {
  const named = namedPoints(points);
  const unnamed = points.filter((point) => point.front && !named.includes(point)).length;
  return [
    ...named.map(({ label }, at) => `${at + 1}: ${label}`),
    ...(unnamed > 0 ? [`${unnamed} more on the front ${unnamed > 1 ? "are" : "is"} not numbered.`] : []),
  ];
}

/** The names in as many columns as fit. */
export function nameKey({ box, theme }: Canvas, points: readonly ScatterPoint[]): Key {
  const [width, gap] = [box.right - box.left, 1.5 * theme.fontSize];
  const lines = nameLines(points).flatMap((line) => wrap(theme, line, width));
  const step = widest(theme, lines) + gap;
  const rows = Math.ceil(lines.length / Math.max(1, Math.floor((width + gap) / step)));
  const above = rows && 0.2 * theme.fontSize;
  return {
    height: above + rows * lineHeight(theme),
    draw: (top) =>
      lines.map((line, at) => {
        const middle = top + above + ((at % rows) + 0.5) * lineHeight(theme);
        return textAt(theme, line, box.left + Math.floor(at / rows) * step, middle, { fill: theme.ink });
      }),
  };
}

/** The numbers of `places`. Those within `reach` of one another share a label, such as "3–5". */
export function clustered(places: readonly Xy[], reach: number) {
  const clusters: { first: number; last: number; place: Xy }[] = [];
  for (const [at, [x, y]] of places.entries()) {
    const open = clusters.at(-1);
    if (open && Math.hypot(x - open.place[0], y - open.place[1]) < reach) open.last = at + 1;
    else clusters.push({ first: at + 1, last: at + 1, place: [x, y] });
  }
  return clusters.map(({ first, last, place }) => ({
    first,
    place,
    text: first < last ? `${first}–${last}` : `${first}`,
  }));
}

/** Each number stands as near its point as there is room, with a leader to it. */
export function numberMarks(theme: Theme, room: Room, places: readonly Xy[]): Mark[] {
  const em = theme.fontSize;
  const style = { fill: theme.ink, bold: true };
  return clustered(places, 0.5 * em).flatMap(({ text, place: [x, y] }) => {
    for (const rise of [0, 1, -1, 2, -2, 3, -3, 4, -4]) {
      const label = room.beside(text, [[x, y + rise * em]], style);
      const written = label.find((mark) => "text" in mark);
      if (!written) continue;
      return [hairline(theme, segment(x, y, written.x, written.y - 0.33 * em), theme.muted), ...label];
    }
    return [textAt(theme, text, x, y - em, { ...style, anchor: "middle" })];
  });
}
