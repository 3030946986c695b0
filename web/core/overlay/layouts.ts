/** The layouts in which R and pandas write a table, put right before its columns are read. */

import { isMean, STATISTIC } from "./headings";
import { readWritten } from "./numbers";
import type { Row } from "./sheet";

/** The "25%" and "50%" beside "mean" are headings. */
export function countNumbers({ cells }: Row): number {
  return cells.some(isMean) && cells.filter((cell) => STATISTIC.test(cell)).length > 2
    ? 0
    : cells.filter((cell) => readWritten(cell)).length;
}

/** pandas puts a summary's statistics on a second row of headings, and the name of its index on a row of its own. */
export function joinHeadings(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const [index, row] of rows.entries()) {
    if (countNumbers(row) >= 2) return [...joined, ...rows.slice(index)];
    const above = joined.at(-1);
    const cells = above?.cells.length === row.cells.length && countNumbers(row) === 0 && join(above.cells, row.cells);
    if (cells) joined[joined.length - 1] = { ...row, cells };
    else joined.push(row);
  }
  return joined;
}

function join(upper: readonly string[], lower: readonly string[]): string[] | undefined {
  if (lower.some(isMean) && lower.every((cell, at) => !cell || !upper[at] || STATISTIC.test(cell))) {
    // A merged cell leaves blanks to its right.
    const over = (at: number) => upper.findLast((cell, place) => cell && place <= at);
    return lower.map((cell, at) => (STATISTIC.test(cell) ? `${over(at)}: ${cell}` : cell || (upper[at] as string)));
  }
  const namesIndex = !upper[0] && lower[0] && lower.every((cell, at) => !cell || !upper[at]);
  return namesIndex ? lower.map((cell, at) => cell || (upper[at] as string)) : undefined;
}

/** R's `write.table` starts each row with its name, and gives that column no heading. */
export function hasRowNames(header: Row, rows: readonly Row[]): boolean {
  const isWider = ({ cells }: Row) =>
    cells.length === header.cells.length + 1 && /^(na|nan)$|\d/i.test(cells.at(-1) ?? "");
  const counts = rows.length > 1 && rows.every(({ cells }, at) => cells[0] === `${at + 1}`);
  const areNames = rows.every((row) => row.startsQuoted || !readWritten(row.cells[0] ?? ""));
  return rows.length > 0 && rows.every(isWider) && (counts || areNames);
}
