/** The designs' table for a spreadsheet: numbers alone in their cells, and the words in columns of their own. */

import { sentences } from "../../../chart/draw/text";
import { formatChange } from "../../../chart/format";
import { displayUnit } from "../../../chart/units";
import { describeProtection, STATUS_NAMES } from "../../../ui/protection";
import { inSentence, withoutArticles } from "../../figure";
import { type Dialect, type UnitTable, writeCsv } from "../csv";
import { type DesignTable, isEstimate, type TableColumn, type TableRow } from "./designTable";

type Field = UnitTable["columns"][number] & { read(row: TableRow): string | number | null };

function fieldsOf(column: TableColumn, { rows, baseline }: DesignTable): Field[] {
  const { id, label, unit } = column;
  const smallest = Math.min(...rows.flatMap(({ values }) => values[id] || []));
  const quantity = { axis: { label, unit }, unit: displayUnit(unit, Number.isFinite(smallest) ? smallest : 0) };
  const change: Field = {
    label: `${label}, change over ${baseline}`,
    axis: { label, unit: "ratio" },
    unit: displayUnit("ratio", 1),
    read: ({ overBaseline: { [id]: change } }) => change && (formatChange(100 * change) === "0%" ? 0 : change),
  };
  const ends = ["low", "high"].map(
    (end, edge): Field => ({
      label: `${label}, ${end}`,
      ...quantity,
      read: (row) => (isEstimate(row, column) ? (row.band?.[edge]?.[id] ?? null) : null),
    }),
  );
  return [
    { label, ...quantity, read: ({ values }) => values[id] },
    ...(column.changes ? [change] : []),
    ...(rows.some((row) => isEstimate(row, column)) ? ends : []),
  ];
}

function noteOn(row: TableRow, { columns }: DesignTable): string {
  const estimated = columns.filter((column) => isEstimate(row, column)).map(({ label }) => inSentence(label));
  return sentences([
    row.isBaseline && "The baseline",
    row.problem?.message,
    estimated.length > 0 && `Resting on estimates: ${estimated.join(", ")}`,
  ]);
}

export function tableCsv(table: DesignTable, dialect: Dialect = "plain"): string {
  const fields: Field[] = [
    { label: "Design", read: ({ name }) => name },
    {
      label: "Protection",
      read: ({ protection }) => `${STATUS_NAMES[protection.status]} (${describeProtection(protection)})`,
    },
    ...table.columns.flatMap((column) => fieldsOf(column, table)),
    { label: "Limited by", read: ({ bottleneck = "" }) => withoutArticles(bottleneck) },
    { label: "Conditions", read: () => table.assumptions ?? "" },
    { label: "Note", read: (row) => noteOn(row, table) },
  ];
  const rows = table.rows.map((row) => fields.map(({ read }) => read(row)));
  return writeCsv({ columns: fields, rows }, table.cautions ?? [], dialect);
}
