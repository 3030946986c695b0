/** The numbers behind a sheet, with the digits that the page shows and the units in the headers. */

import type { Chart, LineChart, Point } from "../../chart";
import type { Cell, Column, Table } from "../../chart/draw/panel";
import { spanOf } from "../../chart/draw/scale";
import { printable, sentences } from "../../chart/draw/text";
import { isNumber, labelWithUnit, roundResult, roundSetting } from "../../chart/format";
import { kindOf } from "../../chart/kinds";
import { sourcesOf, spansOf } from "../../chart/line/data";
import type { DisplayUnit } from "../../chart/units";
import { cautionsOf, messagesOf } from "../figure/captions";

/** Excel needs a byte-order mark to read µ, and follows the system's decimal mark. */
export const DIALECTS = {
  plain: { start: "", separator: ",", decimal: ".", newline: "\n" },
  excel: { start: "\ufeff", separator: ";", decimal: ",", newline: "\r\n" },
  "excel-point": { start: "\ufeff", separator: ",", decimal: ".", newline: "\r\n" },
};

/** Drops the dust that a change of unit leaves. */
const EXACT_DIGITS = 12;

export type Dialect = keyof typeof DIALECTS;

interface UnitTable extends Table {
  columns: (Column & { unit?: DisplayUnit })[];
  /** The rows that hold the user's own numbers, which keep every digit. */
  exact?: readonly boolean[];
}

/** A column for a chart's values, and two more if any has a band or an interval. */
function valueColumns(chart: LineChart) {
  const { unit } = spansOf(chart).y;
  const banded = sourcesOf(chart).some(({ points }) => points.some(({ low }) => isNumber(low)));
  const fields = banded ? (["y", "low", "high"] as const) : (["y"] as const);
  return fields.map((field) => ({
    chart,
    field,
    unit,
    axis: chart.y,
    label: field === "y" ? chart.y.label : `${chart.y.label}, ${field}`,
  }));
}

/** A row for each series and x, and a column for each chart: the shape that analysis tools expect. */
function longTable(charts: readonly [LineChart, ...LineChart[]]): UnitTable {
  const rows = new Map<string, { name: string; x: number; isMeasured: boolean; points: Map<LineChart, Point> }>();
  for (const chart of charts) {
    for (const { key, label, isMeasured, points } of sourcesOf(chart)) {
      points.forEach((point, index) => {
        const id = `${key} ${index} ${point.x}`;
        const row = rows.get(id) ?? { name: label, x: point.x, isMeasured, points: new Map() };
        rows.set(id, row);
        row.points.set(chart, point);
      });
    }
  }
  const [first] = charts;
  const values = charts.flatMap(valueColumns);
  return {
    columns: [
      { label: first.x.label, axis: first.x, unit: spansOf(first).x.unit, setting: true },
      { label: "Design" },
      ...values,
      { label: "Note" },
    ],
    exact: [...rows.values()].map(({ isMeasured }) => isMeasured),
    rows: [...rows.values()].map(({ name, x, points }) => [
      x,
      name,
      ...values.map(({ chart, field }) => points.get(chart)?.[field] ?? null),
      [...new Set([...points.values()].flatMap(({ note }) => note ?? []))].join(" / "),
    ]),
  };
}

/** Columns on the same axis share one unit. */
function withUnits({ columns, rows }: Table): UnitTable {
  const numbersOn = (column: Column) =>
    rows.flatMap((row) =>
      row.filter((cell, index): cell is number => typeof cell === "number" && columns[index]?.axis === column.axis),
    );
  return {
    rows,
    columns: columns.map((column) => ({
      ...column,
      unit: column.axis && spanOf(column.axis, numbersOn(column), "tight").unit,
    })),
  };
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  const inert = printable(text).replace(/^[=+\-@＝＋－＠]/, "'$&");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function toCsv(charts: readonly Chart[], dialect: Dialect = "plain"): string {
  const { start, separator, decimal, newline } = DIALECTS[dialect];
  const [first, ...others] = charts;
  if (!first) return start;
  const { columns, rows, exact }: UnitTable =
    first.kind === "line"
      ? longTable([first, ...others.filter((chart) => chart.kind === "line")])
      : withUnits(kindOf(first).table(first));
  const write = (cell: Cell, index: number, isExact?: boolean) => {
    if (typeof cell === "string") return textCell(cell);
    const { axis, unit, setting } = columns[index] ?? {};
    if (!isNumber(cell) || !axis || !unit) return "";
    const round = setting ? roundSetting : roundResult;
    return `${isExact ? Number((cell / unit.size).toPrecision(EXACT_DIGITS)) : round(cell, axis.unit, unit)}`.replace(
      ".",
      decimal,
    );
  };
  const header = columns.map(({ label, unit }) => (unit ? labelWithUnit(label, unit) : label));
  // In every row's note, so that sorting or filtering cannot part a number from them.
  const [cautions, noteColumn] = [messagesOf(cautionsOf(charts)), columns.findIndex(({ label }) => label === "Note")];
  const noted = (cell: Cell, index: number) => (index === noteColumn ? sentences([cell as string, ...cautions]) : cell);
  const lines = [header, ...rows.map((row) => (cautions.length > 0 ? row.map(noted) : row))].map(
    (row, line) => row.map((cell, index) => write(cell, index, exact?.[line - 1])).join(separator) + newline,
  );
  return start + lines.join("");
}
