/** A key beneath a plot, for what cannot be labelled where it is drawn. */

import type { Mark } from "./marks";
import type { Canvas } from "./panel";
import { lineHeight, textBlock, widest, wrap } from "./text";

export interface KeyEntry {
  label: string;
  fill?: string;
  /** Draws the sample, `width` wide from `left`. Without one the entry is a note. */
  sample?(left: number, y: number, width: number): Mark[];
}

export interface Key {
  height: number;
  draw(top: number): Mark[];
}

/** On a page, a key may take this share of the height. */
const KEY_SHARE = 0.27;

export const keyFits = ({ box, grows }: Canvas, key: Key) => grows || key.height <= KEY_SHARE * (box.bottom - box.top);

/** The first of these lists that has room as a key, or else an empty one. */
export function fullestOf(canvas: Canvas, lists: readonly KeyEntry[][]): KeyEntry[] {
  return lists.find((entries) => keyFits(canvas, keyOf(canvas, entries))) ?? [];
}

/** Entries flow like words. `sampleEms` is the width of a sample. */
export function keyOf({ box, theme, grows }: Canvas, entries: readonly KeyEntry[], sampleEms = 1): Key {
  const em = theme.fontSize;
  const line = lineHeight(theme);
  let left = box.left;
  let top = 0.3 * em;
  let bottom = 0;
  const placed = entries.map((entry) => {
    const indent = entry.sample ? (sampleEms + 0.35) * em : 0;
    // A name can be known from its ends, but a sentence cannot.
    const mostLines = grows || !entry.sample ? Infinity : 2;
    const lines = wrap(theme, entry.label, box.right - box.left - indent, {}, mostLines);
    const width = indent + widest(theme, lines);
    if (left > box.left && left + width > box.right) [left, top] = [box.left, bottom];
    const place = { entry, lines, left, top, indent };
    left += width + 1.1 * em;
    bottom = Math.max(bottom, top + lines.length * line);
    return place;
  });
  return {
    height: bottom,
    draw: (keyTop) =>
      placed.flatMap(({ entry, lines, left, top, indent }) => [
        ...(entry.sample?.(left, keyTop + top + line / 2, sampleEms * em) ?? []),
        ...textBlock(theme, lines, left + indent, keyTop + top, { fill: entry.fill }),
      ]),
  };
}
