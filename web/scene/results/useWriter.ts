import { formatIn, formatQuantity } from "../../chart";
import { spansOf } from "../../chart/line/data";
import { hasBars } from "../../core/document/xAxis";
import type { MetricInfo } from "../../core/engine";
import { useCharts, useDrawnCurves } from "../state";

/** Writes results in the unit of their plot, where they have one, so that a number reads the same everywhere. */
export function useWriter(): (metric: MetricInfo) => (value: number | null | undefined) => string {
  const curves = useDrawnCurves();
  const charts = useCharts(curves && !hasBars(curves.scene) ? curves : undefined);
  return ({ id, unit }) => {
    const chart = charts?.[curves?.plot.figures.findIndex(({ metric, relative }) => metric === id && !relative) ?? -1];
    const shown = chart && spansOf(chart).y.unit;
    return (value) => (shown ? formatIn(value, unit, shown) : formatQuantity(value, unit));
  };
}
