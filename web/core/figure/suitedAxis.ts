import { extent } from "d3-array";
import type { Axis } from "../../chart";
import type { Catalog, Metric } from "../engine";
import { metricAxis } from ".";

/** Beyond this ratio of largest to smallest, a linear axis would crowd most values into a corner. */
const WIDE = 20;

/** A metric's axis, logarithmic if its values call for that. */
export function suitedAxis(catalog: Catalog, metric: Metric, values: readonly (number | null | undefined)[]): Axis {
  const axis = metricAxis(catalog, metric);
  const [least = 0, most = 0] = extent(values, (value) => value);
  return { ...axis, scale: axis.unit !== "ratio" && least > 0 && most > WIDE * least ? "log" : "linear" };
}

export const metricOptions = ({ metrics }: Catalog) => metrics.map(({ id, label }) => ({ value: id, label }));
