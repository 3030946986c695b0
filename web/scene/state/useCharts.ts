import type { LineChart } from "../../chart";
import type { Curves } from "../../core/document/results";
import { useSignal } from "../../core/document/signal";
import { sceneCharts } from "../../core/figure";
import { useCatalog } from "./SceneProvider";
import { simulatedPoints } from "./screen";

const made = new WeakMap<Curves, { simulated: object; charts: LineChart[] }>();

/** The charts of these curves, made once for all who ask. */
export function useCharts(curves: Curves | undefined): LineChart[] | undefined {
  const catalog = useCatalog();
  const simulated = useSignal(simulatedPoints);
  if (curves && made.get(curves)?.simulated !== simulated) {
    made.set(curves, { simulated, charts: sceneCharts({ ...curves, catalog, simulated }) });
  }
  return curves && made.get(curves)?.charts;
}
