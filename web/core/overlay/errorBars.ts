/** The error bars that a table states: in columns of spread, or in cells such as "12.2 ± 0.4". */

import type { Column, UsedColumn } from "./columns";
import { isMissing, marginOf, readWritten } from "./numbers";
import { MeasurementProblem, quoted } from "./problem";
import type { Sample, Summary } from "./repeats";
import type { Row } from "./sheet";
import { readSpreadHeading, SPREAD_KINDS, type SpreadKind } from "./spreadColumns";
import { type Marks, readValues, usualUnit } from "./values";

export interface StatedBars {
  /** One for each row. */
  bars: Sample["bar"][];
  spread: string;
  /** The columns that they came from. */
  columns: Column[];
  /** Rows whose spread is not a number, such as a spreadsheet's #DIV/0! for a single run. */
  unreadable: Row[];
}

/** Where a result has several columns of spread and none is asked for, the first of these is drawn. */
const PREFERRED: SpreadKind[][] = [["sd"], ["se"], ["ci"], ["margin"], ["low", "high"]];

interface Result {
  column: UsedColumn;
  /** One for each row. */
  values: readonly (number | undefined)[];
}

function spreadColumnsOf({ index }: Column, columns: readonly Column[], wanted?: Summary): Column[] {
  const own = columns.filter(({ spread }) => spread?.of === index);
  const asked: SpreadKind[][] = wanted ? [wanted === "range" ? ["low", "high"] : [wanted]] : [];
  const choices = [...asked, ...PREFERRED].map((kinds) =>
    kinds.map((kind) => own.find(({ spread }) => spread?.kind === kind)),
  );
  return choices.find((found): found is Column[] => found.every(Boolean)) ?? [];
}

/** A spread in the result's own unit, unless it gives one. In percent, it is a share of the result. */
function readSpread(source: Column, texts: readonly string[], result: Result, rows: readonly Row[], marks: Marks) {
  const { quantity } = result.column;
  const isEnd = source.spread?.kind === "low" || source.spread?.kind === "high";
  const isShare = !isEnd && quantity.unit !== "ratio" && (source.unit === "%" || texts.some((text) => /%$/.test(text)));
  const column: UsedColumn = {
    ...source,
    index: 0,
    unit: isShare ? "%" : source.unit || usualUnit(result.column, rows),
    // An interval may well reach past what the result itself can be.
    quantity: { ...quantity, label: "its spread", unit: isShare ? "ratio" : quantity.unit, most: 1e18, signed: isEnd },
  };
  const cells = rows.map(({ line }, row) => ({ line, cells: [readWritten(texts[row] ?? "") ? `${texts[row]}` : ""] }));
  return readValues(column, cells, marks).map((value, row) =>
    value !== undefined && isShare ? value * (result.values[row] ?? 0) : value,
  );
}

export function statedBars(
  result: Result,
  columns: readonly Column[],
  rows: readonly Row[],
  marks: Marks,
  wanted?: Summary,
): StatedBars | undefined {
  const { column, values } = result;
  const own = spreadColumnsOf(column, columns, wanted);
  const textsOf = ({ index }: Column) => rows.map(({ cells }) => cells[index] ?? "");
  const margins = textsOf(column).map(marginOf);
  if (own.length === 0 && !margins.some(Boolean)) return undefined;

  const [first, second] =
    own.length > 0
      ? own.map((source) => readSpread(source, textsOf(source).map(withoutSign), result, rows, marks))
      : [readSpread(column, margins, result, rows, marks)];
  const bars = values.map((y, row): Sample["bar"] => {
    const [one, other] = [first?.[row], second?.[row]];
    if (y === undefined || one === undefined) return undefined;
    if (!second) return [y - one, y + one];
    if (other === undefined) return undefined;
    if (one <= y && y <= other) return [one, other];
    throw new MeasurementProblem(
      `On line ${rows[row]?.line}, ${quoted(column.title)} is not between ${own.map(({ title }) => quoted(title)).join(" and ")}.`,
      "Correct the row, or leave those columns out.",
      { about: "column" },
    );
  });
  const isUnreadable = (text = "") => !isMissing(text) && !readWritten(withoutSign(text));
  return {
    bars,
    spread: wordsFor(own[0] ?? column, own[0]?.spread?.kind),
    columns: own,
    unreadable: rows.filter(({ cells }) => own.some(({ index }) => isUnreadable(cells[index]))),
  };
}

const withoutSign = (text: string) => text.replace(/^(±|\+\/?-) ?/, "");

/** Only as much as the heading says: an interval's level is never assumed. */
function wordsFor({ title }: Column, known?: SpreadKind): string {
  const kind = known ?? readSpreadHeading(/±.*/.exec(title)?.[0] ?? "")?.kind ?? "margin";
  if (/95/.test(title) && /(?<!\p{L})(ci|confidence)(?!\p{L})/iu.test(title)) return "95% CI";
  return kind === "low" && /min/i.test(title) ? "min to max" : SPREAD_KINDS[kind].drawn;
}
