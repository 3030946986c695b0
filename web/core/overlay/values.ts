/** A column's cells as numbers in the core's units. What could be read in two ways is refused, with the question. */

import { formatSetting } from "../../chart/format";
import type { UsedColumn } from "./columns";
import { type DecimalMark, isMissing, markShownBy, readWritten, type Written } from "./numbers";
import { MeasurementProblem, quoted } from "./problem";
import type { Row } from "./sheet";
import { findUnit, unitsFor } from "./units";

export interface Marks {
  /** A person's answer. */
  chosen: DecimalMark | undefined;
  /** What the other columns show. */
  shown: DecimalMark | undefined;
  commaSeparated: boolean;
}

interface Cell extends Written {
  line: number;
  text: string;
}

/** Drops the dust that a sum or a change of unit leaves. */
export const withoutDust = (value: number) => Number(value.toPrecision(12));

/** One for each row: `undefined` where nothing was measured. */
export function readValues(column: UsedColumn, rows: readonly Row[], marks: Marks): (number | undefined)[] {
  const cells = rows.map((row) => readCell(column, row));
  const filled = cells.filter((cell) => cell !== undefined);
  const sizes = unitSizes(column, filled);
  const inUnit = (cell: Cell, written: number) => withoutDust(written * (sizes.get(cell.unit) ?? 1));
  const isPossible = (value: number) =>
    (value >= 0 || column.quantity.signed) && Math.abs(value) <= column.quantity.most;

  const allows = (mark: DecimalMark) => filled.every((cell) => isPossible(inUnit(cell, cell.readings[mark] ?? 0)));
  const onlyPossible = allows(".") === allows(",") ? undefined : allows(".") ? "." : ",";
  const mark = marks.chosen ?? markShownBy(filled) ?? marks.shown ?? onlyPossible;

  return cells.map((cell) => {
    if (!cell) return undefined;
    const value = inUnit(cell, numberIn(cell, mark, marks.commaSeparated));
    if (isPossible(value)) return value;
    const { label, unit, most } = column.quantity;
    const bound = value < 0 ? "below zero" : `above ${formatSetting(most, unit)}`;
    throw new MeasurementProblem(`${place(column, cell)}, but ${label} cannot be ${bound}.`);
  });
}

/** The unit that a column's numbers are in: its heading's, or else that of its first. */
export function usualUnit(column: UsedColumn, rows: readonly Row[]): string {
  const cells = rows.flatMap((row) => readCell(column, row) ?? []);
  return column.unit || cells[0]?.unit || (cells[0] ? impliedUnit(column, cells, cells[0]) : column.quantity.unit);
}

const place = ({ title }: UsedColumn, { line, text }: Pick<Cell, "line" | "text">) =>
  `Line ${line} has ${quoted(text)} under ${quoted(title)}`;

function readCell(column: UsedColumn, { line, cells }: Row): Cell | undefined {
  const text = cells[column.index] ?? "";
  if (isMissing(text)) return undefined;
  const written = readWritten(text);
  if (written) return { ...written, line, text };
  throw new MeasurementProblem(
    `${place(column, { line, text })}, which is not a number.`,
    "Correct or empty the cell.",
  );
}

function numberIn(cell: Cell, mark: DecimalMark | undefined, commaSeparated: boolean): number {
  const { ".": withPoint, ",": withComma } = cell.readings;
  if (withPoint === undefined || withComma === undefined) return (withPoint ?? withComma) as number;
  if (mark) return mark === "." ? withPoint : withComma;
  // Programs that part cells with commas write a decimal point.
  if (withPoint === withComma || (commaSeparated && cell.text.includes("."))) return withPoint;
  const [small, large] = [Math.min(withPoint, withComma), Math.max(withPoint, withComma)];
  throw new MeasurementProblem(
    `Line ${cell.line} has ${quoted(cell.text)}, which could be ${large} or a little over ${Math.floor(small)}.`,
    `Write it as ${large}, or with a fourth decimal, as ${small.toFixed(4)}.`,
    { about: "decimalMark", written: cell.text, readings: { ".": withPoint, ",": withComma } },
  );
}

/** The size of each unit that the cells use; a cell without one has the column's. */
function unitSizes(column: UsedColumn, cells: readonly Cell[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const cell of cells) {
    if (sizes.has(cell.unit)) continue;
    const written = cell.unit || column.unit || impliedUnit(column, cells, cell);
    const unit = findUnit(written, column.quantity.unit);
    if (!unit) throw unknownUnit(column, cell, written);
    sizes.set(cell.unit, unit.size);
  }
  return sizes;
}

function unknownUnit(column: UsedColumn, cell: Cell, written: string): MeasurementProblem {
  const { label, unit } = column.quantity;
  const symbols = unitsFor(unit).map(({ symbol }) => symbol);
  const remedy = unit ? `Use one of ${symbols.join(", ")}.` : "It takes no unit.";
  const refusal = `${quoted(written)} is not a unit of ${label}.`;
  if (cell.unit) return new MeasurementProblem(`${place(column, cell)}, but ${refusal}`, remedy);
  const question = { about: "column", column: column.index } as const;
  return new MeasurementProblem(`In the heading ${quoted(column.title)}, ${refusal}`, remedy, question);
}

/** A parameter has one usual unit. A result has none, unless the values leave only one. */
function impliedUnit(column: UsedColumn, cells: readonly Cell[], bare: Cell): string {
  const { axis, label, unit } = column.quantity;
  if (axis === "x" || unitsFor(unit).length === 1) return unit;
  if (unit === "ratio") {
    const exceedsOne = ({ readings, unit }: Cell) => !unit && Object.values(readings).every((value) => value > 1);
    if (cells.some(exceedsOne)) return "%";
    if (/ratio|pdr/i.test(column.title)) return unit;
  }
  const examples = unit === "ratio" ? ["%", unit] : [unit === "b/s" ? "kb/s" : `m${unit}`];
  throw new MeasurementProblem(
    `${place(column, bare)}, with no unit.`,
    `Put one in the heading, as in ${examples.map((example) => `"${label} (${example})"`).join(" or ")}.`,
    { about: "column", column: column.index },
  );
}
