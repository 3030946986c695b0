/** The numbers behind a sheet's charts. */

import type { BarChart, Chart, HeatChart, LineChart, Point } from "../../chart";
import type { Column, Table } from "../../chart/draw/panel";
import { spanOf } from "../../chart/draw/scale";
import { isNumber } from "../../chart/format";
import { kindOf } from "../../chart/kinds";
import { sourcesOf, spansOf } from "../../chart/line/data";
import { cautionsOf } from "../figure/captions";

import { DIALECTS, type Dialect, type UnitTable, writeCsv } from "./csv";

/** A column for a chart's values, and two more if any has a band or an interval. */
function valueColumns(chart: LineChart) {
  // Programs read the headings, so the unit is that of the axis' ends even where the plot has a smaller one.
  const { unit } = spanOf(chart.y, spansOf(chart).y.domain, "tight");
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
