/** Keeps labels off the curves and off one another. */

import { extent } from "d3-array";
import type { Theme } from "../theme";
import { clip } from "./clip";
import { type Box, clamp, contains, type Mark, rectangle, type TextMark, type Xy } from "./marks";
import { type TextStyle, textAt, textBox } from "./text";

interface Slot {
  /** The middle that the label would like. */
  y: number;
  height: number;
  /** Sets the order in place of `y`, which a taller label has further down. */
  rank?: number;
}

/** Stacks labels between `top` and `bottom`, in order and as near their wishes as may be (pool adjacent violators). */
export function dodge<T extends Slot>(slots: readonly T[], top: number, bottom: number): (T & { top: number })[] {
  const sorted = slots.toSorted((a, b) => (a.rank ?? a.y) - (b.rank ?? b.y));
  // `wishes` sums the tops that a group's members would like it to have.
  const groups: { count: number; wishes: number; height: number; top: number }[] = [];
  for (const slot of sorted) {
    let [count, wishes, height] = [1, slot.y - slot.height / 2, slot.height];
    const start = () => clamp(wishes / count, top, bottom - height);
    for (let above = groups.at(-1); above && above.top + above.height > start(); above = groups.at(-1)) {
      wishes += above.wishes - count * above.height;
      count += above.count;
      height += above.height;
      groups.pop();
    }
    groups.push({ count, wishes, height, top: start() });
  }
  const placed: (T & { top: number })[] = [];
  for (let { count, top } of groups) {
    for (; count > 0; count--) {
      const slot = sorted[placed.length] as T;
      placed.push({ top, ...slot });
      top += slot.height;
    }
  }
  return placed;
}

export const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const around = ([x, y]: Xy, reach: number): Box => ({
  left: x - reach,
  right: x + reach,
  top: y - reach,
  bottom: y + reach,
});

/** Text on a patch of background, so that it can be read across a grid line. */
export function plated(theme: Theme, mark: TextMark): Mark[] {
  const box = textBox(theme, mark);
  const pad = 0.12 * theme.fontSize;
  return [
    {
      path: rectangle({ ...box, left: box.left - pad, right: box.right + pad }),
      fill: theme.background,
      opacity: 0.85,
    },
    mark,
  ];
}

/** Hands out the free places of a plot, first come, first served. No label lies on one of `lines`. */
export class Room {
  constructor(
    private readonly theme: Theme,
    private readonly area: Box,
    private readonly lines: readonly (readonly Xy[])[],
    private readonly taken: Box[] = [],
  ) {}

  take(box: Box): void {
    this.taken.push(box);
  }

  /** For labels that come and go, and so must leave this room as it is. */
  copy(): Room {
    return new Room(this.theme, this.area, this.lines, [...this.taken]);
  }

  /** The heights that lines and taken places fill between `left` and `right`. */
  filled(left: number, right: number): { top: number; bottom: number }[] {
    const strip = { ...this.area, left, right };
    const swept = this.lines
      .flatMap((line) => clip(strip, line))
      .map((piece) => {
        const [top = 0, bottom = 0] = extent(piece, ([, y]) => y);
        return { top, bottom };
      });
    return [...swept, ...this.taken.filter((box) => box.left < right && left < box.right)];
  }

  /** A label on a free side of the first of `places` that has one, or nothing. */
  beside(text: string, places: readonly Xy[], style: TextStyle = {}): Mark[] {
    const isFree = (box: Box) =>
      contains(this.area, box.left, box.top) &&
      contains(this.area, box.right, box.bottom) &&
      !this.taken.some((other) => overlap(box, other)) &&
      this.lines.every((line) => clip(box, line).length === 0);
    const best = places
      .flatMap((place) => this.sides(text, place, style))
      .find((mark) => isFree(textBox(this.theme, mark)));
    if (!best) return [];
    this.take(textBox(this.theme, best));
    return plated(this.theme, best);
  }

  private sides(text: string, [x, y]: Xy, style: TextStyle): TextMark[] {
    const gap = 0.6 * this.theme.fontSize;
    return [-1.7, 1.7, 0].flatMap((rise) => {
      const aside = rise ? gap / 2 : 1.3 * gap;
      return [
        textAt(this.theme, text, x + aside, y + rise * gap, style),
        textAt(this.theme, text, x - aside, y + rise * gap, { ...style, anchor: "end" }),
      ];
    });
  }
}
