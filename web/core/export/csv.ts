/** The numbers behind a sheet, with the units in the headers: as the page shows them, or exactly. */

import type { BarChart, CautionNote, Chart, HeatChart, LineChart, Point } from "../../chart";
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

/** Several plots of the same bars, side by side. A scene's have a column for its cautions. */
function barTable(charts: readonly [BarChart, ...BarChart[]]): UnitTable {
  const [first] = charts;
  if (first.figure === undefined && charts.length === 1) return withUnits(kindOf(first).table(first));
  const tables = charts.map((chart) => ({ chart, ...withUnits(kindOf(chart).table(chart)) }));
  const named = ({ chart: { value }, columns }: (typeof tables)[number]) =>
    columns
      .slice(1)
      .map((column) =>
        column.label.includes(value.label) ? column : { ...column, label: `${value.label}: ${column.label}` },
      );
  // Stacked bars of several series have a row each, and others one for all, so rows are matched by name.
  const groups = [...new Set(charts.flatMap((chart) => chart.groups))];
  const cells = (group: string) => (table: (typeof tables)[number]) =>
    table.rows.find(([name]) => name === group)?.slice(1) ?? named(table).map(() => null);
  return {
    columns: [{ label: first.groupLabel }, ...tables.flatMap(named), { label: "Note" }],
    rows: groups.map((group) => [group, ...tables.flatMap(cells(group)), ""]),
  };
}

/** A map of winners has each one's value only as rounded words in its note, so here it gets a column. */
function exactMapTable(chart: HeatChart): Table {
  const { columns, rows } = kindOf(chart).table(chart);
  const axis = "categories" in chart.colour && chart.colour.amount;
  if (!axis) return { columns, rows };
  const amounts = chart.cells.flatMap((cell) => (cell ? [cell.amount ?? null] : []));
  return {
    columns: columns.toSpliced(-1, 0, { label: axis.label, axis }),
    rows: rows.map((row, at) => row.toSpliced(-1, 0, amounts[at] ?? null)),
  };
}

function tableOf(first: Chart, others: readonly Chart[], dialect: Dialect): UnitTable {
  if (first.kind === "line") return longTable([first, ...others.filter((chart) => chart.kind === "line")]);
  if (first.kind === "bars") return barTable([first, ...others.filter((chart) => chart.kind === "bars")]);
  return withUnits(first.kind === "heat" && dialect === "exact" ? exactMapTable(first) : kindOf(first).table(first));
}

export function toCsv(charts: readonly Chart[], dialect: Dialect = "plain"): string {
  const [first, ...others] = charts;
  return first ? writeCsv(tableOf(first, others, dialect), cautionsOf(charts), dialect) : DIALECTS[dialect].start;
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
