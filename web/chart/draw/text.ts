/** Measures and wraps text from the font's own widths, so that layout needs no DOM. */

import type { Theme } from "../theme";
import type { Box, TextMark } from "./marks";
import widths from "./widths.json";

export interface TextStyle {
  bold?: boolean;
  /** Times the theme's font size. */
  scale?: number;
  fill?: string;
  anchor?: TextMark["anchor"];
}

const advances = (list: string) =>
  new Map(list.split(" ").map((width, i) => [widths.characters[i], Number(width) / 1000]));
const REGULAR = advances(widths.regular);
const SEMIBOLD = advances(widths.semibold);

/** A generous guess in ems for what the table lacks: other alphabets, then ideographs and emoji. */
function guessAdvance(character: string): number {
  if (character >= "\u2000") return 1.25;
  return character === character.toLowerCase() ? 0.62 : 0.8;
}

export const lineHeight = (theme: Theme, scale = 1) => 1.2 * theme.fontSize * scale;

export function textWidth(theme: Theme, text: string, { bold, scale = 1 }: TextStyle = {}): number {
  const table = bold ? SEMIBOLD : REGULAR;
  let ems = 0;
  for (const character of text) ems += table.get(character) ?? guessAdvance(character);
  return ems * theme.fontSize * scale * theme.fontSlack[bold ? "bold" : "regular"];
}

export function widest(theme: Theme, texts: readonly string[], style?: TextStyle): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(theme, text, style)), 0);
}

/** One line of printable text: control characters and lone surrogates are legal in no format that we write. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff\u2028\u2029 ]+/gu, " ").trim();
}

/** As many of the first characters as fit, and at least one. */
function fitting(theme: Theme, characters: readonly string[], width: number, style?: TextStyle): string[] {
  let used = 0;
  const over = characters.findIndex((character) => {
    used += textWidth(theme, character, style);
    return used > width + 0.01;
  });
  return characters.slice(0, over < 0 ? undefined : Math.max(1, over));
}

/** Drops the middle, since names that differ at all tend to differ at an end. */
export function elide(theme: Theme, text: string, width: number, style?: TextStyle): string {
  if (textWidth(theme, text, style) <= width + 0.01) return text;
  const room = width - textWidth(theme, " … ", style);
  const head = wholeWords(fitting(theme, [...text], room / 2, style));
  const tail = wholeWords(fitting(theme, [...text].reverse(), room - textWidth(theme, head.join(""), style), style));
  return `${head.join("")} … ${tail.reverse().join("")}`;
}

/** Up to the last space, if there is one. */
const wholeWords = (characters: string[]) =>
  characters.includes(" ") ? characters.slice(0, characters.lastIndexOf(" ")) : characters;

/** The last space, unless that would part a number from its unit or noun. */
function lastBreak(text: string): number {
  const space = text.lastIndexOf(" ");
  const number = / [\d.]+$/.exec(text.slice(0, space));
  return space > 0 && number ? number.index : space;
}

/** Breaks at spaces, and inside a word only if it is wider than a line. What exceeds `most` lines is elided. */
export function wrap(theme: Theme, text: string, width: number, style?: TextStyle, most = Infinity): string[] {
  const lines: string[] = [];
  let rest = printable(text);
  while (rest && lines.length < most - 1) {
    const head = fitting(theme, [...rest], width, style).join("");
    const space = lastBreak(rest.slice(0, head.length + 1));
    const end = head.length < rest.length && space > 0 ? space : head.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return rest ? [...lines, elide(theme, rest, width, style)] : lines;
}

/** A line of text whose middle is at `y`. */
export function textAt(theme: Theme, text: string, x: number, y: number, style: TextStyle = {}): TextMark {
  const size = theme.fontSize * (style.scale ?? 1);
  return { text, x, y: y + 0.33 * size, size, fill: style.fill ?? theme.muted, bold: style.bold, anchor: style.anchor };
}

/** Lines of text, downwards from `top`. */
export function textBlock(theme: Theme, lines: readonly string[], x: number, top: number, style: TextStyle = {}) {
  return lines.map((line, index) =>
    textAt(theme, line, x, top + (index + 0.5) * lineHeight(theme, style.scale), style),
  );
}

export function textBox(theme: Theme, mark: TextMark): Box {
  const width = textWidth(theme, mark.text, { bold: mark.bold, scale: mark.size / theme.fontSize });
  const left = mark.x - (mark.anchor === "end" ? width : mark.anchor === "middle" ? width / 2 : 0);
  return { left, right: left + width, top: mark.y - 0.85 * mark.size, bottom: mark.y + 0.25 * mark.size };
}

/** Joins statements into prose, each with its full stop. */
export function sentences(texts: readonly (string | false | undefined)[]): string {
  return texts.flatMap((text) => (text ? [/[.!?]\)?$/.test(text) ? text : `${text}.`] : [])).join(" ");
}

/** A reason ends with what would work, so this is the part of it that says most. */
export const lastSentence = (reason: string) => reason.split(/(?<=\.) (?=[A-Z])/).at(-1) as string;
