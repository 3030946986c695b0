/** Writes a table with the units in its headers: with the digits that the page shows, or exactly. */

import type { CautionNote } from "../../chart";
import type { Cell, Column, Table } from "../../chart/draw/panel";
import { printable, sentences } from "../../chart/draw/text";
import { isNumber, labelWithUnit, roundResult, roundSetting } from "../../chart/format";
import type { DisplayUnit } from "../../chart/units";
import { messagesOf } from "../figure/captions";

/** Excel needs a byte-order mark to read µ, and follows the system's decimal mark. */
export const DIALECTS = {
  plain: { start: "", separator: ",", decimal: ".", newline: "\n" },
  excel: { start: "\ufeff", separator: ";", decimal: ",", newline: "\r\n" },
  "excel-point": { start: "\ufeff", separator: ",", decimal: ".", newline: "\r\n" },
  exact: { start: "", separator: ",", decimal: ".", newline: "\n" },
};

/** Drops the dust that a change of unit leaves. */
const EXACT_DIGITS = 12;

export type Dialect = keyof typeof DIALECTS;

export interface UnitTable extends Table {
  columns: (Column & { unit?: DisplayUnit })[];
  /** The rows that hold the user's own numbers, which keep every digit. */
  exact?: readonly boolean[];
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  const inert = printable(text).replace(/^[=+\-@＝＋－＠]/, "'$&");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function writeCsv({ columns, rows, exact }: UnitTable, notes: readonly CautionNote[], dialect: Dialect): string {
  const { start, separator, decimal, newline } = DIALECTS[dialect];
  const write = (cell: Cell, index: number, isExact?: boolean) => {
    if (typeof cell === "string") return textCell(cell);
    const { axis, unit, setting } = columns[index] ?? {};
    if (!isNumber(cell) || !axis || !unit) return "";
    if (dialect === "exact") return `${cell}`;
    const round = setting ? roundSetting : roundResult;
    return `${isExact ? Number((cell / unit.size).toPrecision(EXACT_DIGITS)) : round(cell, axis.unit, unit)}`.replace(
      ".",
      decimal,
    );
  };
  const header = columns.map(({ label, axis, unit }) =>
    axis && unit
      ? labelWithUnit(
          label.replace(axis.label, () => axis.heading ?? axis.label),
          dialect === "exact" ? { symbol: axis.unit, size: 1 } : unit,
        )
      : label,
  );
  // In every row's note, so that sorting or filtering cannot part a number from them.
  const [cautions, noteColumn] = [messagesOf(notes), columns.findIndex(({ label }) => label === "Note")];
  const noted = (cell: Cell, index: number) => (index === noteColumn ? sentences([cell as string, ...cautions]) : cell);
  const lines = [header, ...rows.map((row) => (cautions.length > 0 ? row.map(noted) : row))].map(
    (row, line) => row.map((cell, index) => write(cell, index, exact?.[line - 1])).join(separator) + newline,
  );
  return start + lines.join("");
}
