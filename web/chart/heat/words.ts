import { greatest, least } from "d3-array";
import type { Table } from "../draw/panel";
import { sentences } from "../draw/text";
import { formatSetting, isNumber } from "../format";
import type { HeatChart } from "../types";
import { cellWriter } from "./colours";

function placedCells({ cells, xs, ys }: HeatChart) {
  return cells.flatMap((cell, index) =>
    cell ? [{ ...cell, x: xs[index % xs.length] ?? 0, y: ys[Math.floor(index / xs.length)] ?? 0 }] : [],
  );
}

export function heatSummary(chart: HeatChart): string {
  const { colour, x, y } = chart;
  const write = cellWriter(chart);
  const cells = placedCells(chart).filter(({ value }) => isNumber(value));
  const extreme = (word: string, cell?: (typeof cells)[number]) =>
    cell &&
    `${word}: ${write(cell.value)}, at ${x.label} ${formatSetting(cell.x, x.unit)} and ${y.label} ${formatSetting(cell.y, y.unit)}`;
  const findings =
    "categories" in colour
      ? colour.categories.map(
          ({ label }, index) =>
            `${label}: ${cells.filter(({ value }) => value === index).length} of ${cells.length} cells`,
        )
      : [
          extreme(
            "Lowest",
            least(cells, ({ value }) => value),
          ),
          extreme(
            "Highest",
            greatest(cells, ({ value }) => value),
          ),
        ];
  return sentences([`Heat map: ${chart.title}`, ...findings]);
}

export function heatTable(chart: HeatChart): Table {
  const { colour, x, y } = chart;
  const write = cellWriter(chart);
  const quantity = "categories" in colour ? undefined : colour;
  return {
    columns: [
      { label: x.label, axis: x, setting: true },
      { label: y.label, axis: y, setting: true },
      { label: colour.label, axis: quantity, write },
      { label: "Note" },
    ],
    rows: placedCells(chart).map((cell) => [
      cell.x,
      cell.y,
      quantity || cell.value === null ? cell.value : write(cell.value),
      cell.note ?? "",
    ]),
  };
}
