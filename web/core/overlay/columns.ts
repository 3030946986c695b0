/** What each column of a sheet holds, from its heading or from a person's answer. */

import { bracketedUnit, type Quantity, readHeading } from "./headings";
import { marginOf, readWritten } from "./numbers";
import type { Sheet } from "./sheet";
import { type Spread, type SpreadKind, withSpreads } from "./spreadColumns";
import { findUnit } from "./units";

export interface ColumnAnswer {
  /** A quantity's id, or empty to leave the column out. */
  quantity: string;
  unit?: string;
  /** In place of a quantity: the column holds this spread of a result. */
  spread?: SpreadKind;
}

export interface Column {
  index: number;
  /** Its heading, or "Column 3". */
  title: string;
  /** Absent when the column is left out. */
  quantity: Quantity | undefined;
  /** The unit of cells that give none, as written. */
  unit: string;
  series: string;
  /** Its first few numbers, as written. A column of words has none. */
  samples: string[];
  answered: boolean;
  spread?: Spread;
}

export type UsedColumn = Column & { quantity: Quantity };

const SAMPLES = 3;
/** How the heading of cells such as "12.2 ± 0.4" may say what the second number is. */
const STATED_SPREAD = /[,:]? ?(\((mean )?± [^()]*\)|(mean )?± ?[^(),[]*)/i;

export function readColumns(
  sheet: Sheet,
  quantities: readonly Quantity[],
  answers: Readonly<Record<number, ColumnAnswer>> = {},
): Column[] {
  const columns = sheet.headings.map((text, index): Column => {
    const samples = samplesOf(sheet, index);
    const heading = readHeading(samples.some(marginOf) ? text.replace(STATED_SPREAD, " ").trim() : text, quantities);
    const answer = answers[index];
    const quantity = answer ? quantities.find(({ id }) => id === answer.quantity) : heading?.quantity;
    const fitting = (unit = "") => (quantity && findUnit(unit, quantity.unit) ? unit : "");
    const beneath = sheet.rows[0]?.cells[index]?.replace(/^[([](.*)[)\]]$/, "$1");
    const written = answer ? fitting(heading?.unit || bracketedUnit(text)) : heading?.unit;
    return {
      index,
      title: text || `Column ${index + 1}`,
      quantity,
      unit: answer?.unit || written || fitting(beneath),
      series: heading?.series ?? "",
      samples,
      answered: answer !== undefined,
    };
  });
  return withSpreads(withoutFixedSettings(columns, quantities[0]), quantities, answers);
}

function samplesOf({ rows }: Sheet, index: number): string[] {
  const samples: string[] = [];
  for (const { cells } of rows) {
    const cell = cells[index];
    if (cell && readWritten(cell.replace(/^± ?/, "")) && samples.push(cell) === SAMPLES) break;
  }
  return samples;
}

/** Beside the parameter that is along x, other parameters only record the set-up. */
function withoutFixedSettings(columns: Column[], alongX: Quantity | undefined): Column[] {
  const isX = ({ quantity }: Column) => quantity?.axis === "x";
  const chosen =
    columns.find((column) => isX(column) && column.answered) ?? columns.find(({ quantity }) => quantity === alongX);
  const isSetting = (column: Column) => isX(column) && !column.answered && column.quantity !== chosen?.quantity;
  return columns.map((column) => (chosen && isSetting(column) ? { ...column, quantity: undefined } : column));
}
