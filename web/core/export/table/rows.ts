/** The rows and columns of the designs' table, which the page, embeds and exports share. */

import { STATUS_NAMES } from "../../../ui/protection";
import type { Catalog, DesignReading, Metric, MetricInfo, Scene } from "../../engine";

/** A design without a value comes last, whichever way the column runs. */
export function sorted<Row extends DesignReading>(rows: Row[], sort: Scene["sort"]): Row[] {
  if (!sort) return rows;
  const direction = sort.descending ? -1 : 1;
  if (sort.column === "name")
    return rows.sort((a, b) => direction * a.name.localeCompare(b.name, "en", { numeric: true }));
  const rank = (row: Row) =>
    sort.column === "protection"
      ? Object.keys(STATUS_NAMES).indexOf(row.protection.status)
      : row.values[sort.column as Metric];
  const key = (row: Row) => direction * (rank(row) ?? direction * Number.MAX_VALUE);
  return rows.sort((a, b) => key(a) - key(b));
}

/** The metrics of a table that leaves the page: those chosen for it, or else those of the plots. */
export function tableMetrics({ columns, figures }: Scene, { metrics }: Catalog): MetricInfo[] {
  const ids = new Set(columns?.length ? columns : figures.map(({ metric }) => metric));
  return [...ids].flatMap((id) => metrics.filter((metric) => metric.id === id));
}
