/** The numbers behind a sheet, with the digits that the page shows and the units in the headers. */

import type { Chart, LineChart, Point } from "../../chart";
import type { Cell, Column, Table } from "../../chart/draw/panel";
import { spanOf } from "../../chart/draw/scale";
import { printable } from "../../chart/draw/text";
import { isNumber, labelWithUnit, roundResult, roundSetting } from "../../chart/format";
import { kindOf } from "../../chart/kinds";
import { sourcesOf, spansOf } from "../../chart/line/data";
import type { DisplayUnit } from "../../chart/units";

/** Excel needs a byte-order mark to read µ, and follows the system's decimal mark. */
export const DIALECTS = {
  plain: { start: "", separator: ",", decimal: ".", newline: "\n" },
  excel: { start: "\ufeff", separator: ";", decimal: ",", newline: "\r\n" },
  "excel-point": { start: "\ufeff", separator: ",", decimal: ".", newline: "\r\n" },
};

export type Dialect = keyof typeof DIALECTS;

interface UnitTable extends Table {
  columns: (Column & { unit?: DisplayUnit })[];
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
  const rows = new Map<string, { name: string; x: number; points: Map<LineChart, Point> }>();
  for (const chart of charts) {
    for (const { key, label, points } of sourcesOf(chart)) {
      points.forEach((point, index) => {
        const id = `${key} ${index} ${point.x}`;
        const row = rows.get(id) ?? { name: label, x: point.x, points: new Map() };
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
  const { columns, rows } =
    first.kind === "line"
      ? longTable([first, ...others.filter((chart) => chart.kind === "line")])
      : withUnits(kindOf(first).table(first));
  const write = (cell: Cell, index: number) => {
    if (typeof cell === "string") return textCell(cell);
    const { axis, unit, setting } = columns[index] ?? {};
    if (!isNumber(cell) || !axis || !unit) return "";
    return `${(setting ? roundSetting : roundResult)(cell, axis.unit, unit)}`.replace(".", decimal);
  };
  const header = columns.map(({ label, unit }) => (unit ? labelWithUnit(label, unit) : label));
  return start + [header, ...rows].map((row) => row.map(write).join(separator) + newline).join("");
}
