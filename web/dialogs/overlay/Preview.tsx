import { useMemo } from "react";
import { type LineChart, Plot } from "../../chart";
import type { Overlay } from "../../core/engine";
import { metricAxis, parameterAxis } from "../../core/figure";
import { pointSetOf } from "../../core/overlay/pointSet";
import { describeOverlay } from "../../core/overlay/showing";
import { useCatalog } from "../../scene/state";

/** The first quantity's points as they were read, so that a wrong unit shows before it is added. */
export function Preview({ overlays }: { overlays: readonly Overlay[] }) {
  const catalog = useCatalog();
  const chart = useMemo((): LineChart => {
    const { parameter, metric } = overlays[0] as Overlay;
    return {
      kind: "line",
      title: `Preview of ${describeOverlay(overlays[0] as Overlay, catalog)}`,
      x: parameterAxis(catalog, parameter),
      y: metricAxis(catalog, metric),
      series: [],
      pointSets: overlays.filter((overlay) => overlay.metric === metric).map(pointSetOf),
    };
  }, [overlays, catalog]);
  return (
    <div className="overlay-preview">
      <Plot chart={chart} />
    </div>
  );
}
