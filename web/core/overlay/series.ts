/** Which series each row of a table belongs to. */

import type { Column, UsedColumn } from "./columns";
import { namesSeries, type Quantity, readHeading } from "./headings";
import { readWritten } from "./numbers";
import type { Row, Sheet } from "./sheet";

/** More different words than this are remarks, not names. */
const MOST_SERIES = 16;

const distinct = (texts: readonly string[]) => new Set(texts).size;

/**
 * The columns that part rows into series: one that is headed as such, and any of words or of another parameter that
 * tells apart rows with the same x.
 */
export function seriesColumns(
  { rows }: Sheet,
  columns: readonly Column[],
  x: UsedColumn,
  quantities: readonly Quantity[],
) {
  const valuesOf = ({ index }: Column) => rows.map(({ cells }) => cells[index] ?? "");
  const keysOf = (some: readonly Column[]) =>
    rows.map((row) => [x, ...some].map(({ index }) => row.cells[index]).join("\t"));
  const chosen = columns.filter(({ title, quantity }) => !quantity && namesSeries(title));
  for (const column of columns.filter((one) => !one.quantity && !one.answered && !chosen.includes(one))) {
    const values = valuesOf(column);
    const isLabel = column.samples.length === 0 || readHeading(column.title, quantities)?.quantity.axis === "x";
    const isShared = distinct(values) <= MOST_SERIES && distinct(values) < rows.length && values.every(Boolean);
    if (isLabel && isShared && distinct(keysOf([...chosen, column])) > distinct(keysOf(chosen))) chosen.push(column);
  }
  return chosen;
}

/** "ccm", or "Nodes 20". */
export function seriesOf({ cells }: Row, columns: readonly Column[]): string {
  const label = ({ index, title }: Column, cell = cells[index] ?? "") =>
    readWritten(cell) && !namesSeries(title) ? `${title} ${cell}` : cell;
  return columns
    .map((column) => label(column))
    .filter(Boolean)
    .join(", ");
}
