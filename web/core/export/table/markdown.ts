/** The designs' table as a pipe table, which GitHub and pandoc both read. */

import { printable } from "../../../chart/draw/text";
import type { DesignTable } from "./designTable";
import { captionOf, gridOf, linesOf } from "./grid";

/** What either dialect takes for markup, an entity, a citation, an emoji, a link or a dash. */
const SPECIAL = /[\\`*_{}[\]<>|&~^$#@]|:(?=\S)|(?<=www)\.|(?<=-)-/gi;

const escapeMarkdown = (text: string) => printable(text).replace(SPECIAL, "\\$&");

export function tableMarkdown(table: DesignTable): string {
  const grid = gridOf(table);
  const [headings = [], ...rows] = linesOf(grid, escapeMarkdown);
  const widths = headings.map((heading, at) => Math.max(heading.length, ...rows.map((row) => row[at]?.length ?? 0)));
  const rule = widths.map((width, at) => (grid[at]?.isNumeric ? ":".padStart(width, "-") : ":".padEnd(width, "-")));
  const padded = (cell: string, at: number) =>
    grid[at]?.isNumeric ? cell.padStart(widths[at] ?? 0) : cell.padEnd(widths[at] ?? 0);
  const lines = [headings, rule, ...rows].map((cells) => `| ${cells.map(padded).join(" | ")} |`);
  const notes = table.footnotes.map((note) => `- ${escapeMarkdown(note)}`);
  return `**${escapeMarkdown(captionOf(table))}**\n\n${lines.join("\n")}\n\n${notes.join("\n")}\n`;
}
