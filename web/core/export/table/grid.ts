/** The designs' table as plain rows of text, for the formats that have one line of headings. */

import { sentences } from "../../../chart/draw/text";
import { labelWithUnit } from "../../../chart/format";
import { STATUS_NAMES } from "../../../ui/protection";
import type { DesignTable } from "./designTable";

export interface GridColumn {
  heading: string;
  cells: string[];
  isNumeric?: boolean;
}

export const captionOf = ({ title, assumptions }: DesignTable) => sentences([title, assumptions]);

export function gridOf({ rows, columns }: DesignTable): GridColumn[] {
  return [
    { heading: "Design", cells: rows.map(({ name }) => name) },
    { heading: "Protection", cells: rows.map(({ protection }) => STATUS_NAMES[protection.status]) },
    ...columns.flatMap(({ label, symbol, values, changes }) => [
      { heading: labelWithUnit(label, { symbol, size: 1 }), cells: values, isNumeric: true },
      ...(changes ? [{ heading: "Change", cells: changes, isNumeric: true }] : []),
    ]),
  ];
}

/** The headings, and then each row, with every cell as `write` puts it. */
export function linesOf(grid: readonly GridColumn[], write: (text: string, column: GridColumn) => string): string[][] {
  const columns = grid.map((column) => [column.heading, ...column.cells].map((text) => write(text, column)));
  return (columns[0] ?? []).map((_, line) => columns.map((cells) => cells[line] ?? ""));
}
