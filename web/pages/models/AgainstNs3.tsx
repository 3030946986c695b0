import { useMemo } from "react";
import { Plot } from "../../chart";
import type { ModelAccuracy } from "../../core/engine";
import { Panel } from "../../ui";
import { formatError, MEASURES, type Measure, parityChart } from "./accuracyCharts";

export function AgainstNs3({ accuracy }: { accuracy: ModelAccuracy }) {
  return (
    <Panel
      title="Against ns-3"
      lede={`${accuracy.points.length} scenarios simulated in ns-3 3.37 without capture, from idle to overload, and solved just now by the model. Nothing in the model is fitted to them.`}
    >
      <div className="models-parity">
        {MEASURES.map((measure) => (
          <Parity key={measure.id} accuracy={accuracy} measure={measure} />
        ))}
      </div>
    </Panel>
  );
}

function Parity({ accuracy, measure }: { accuracy: ModelAccuracy; measure: Measure }) {
  const chart = useMemo(() => parityChart(accuracy, measure), [accuracy, measure]);
  const { median, ninetiethPercentile, worst } = accuracy[measure.id];
  const errors = { "Median error": median, "Nine in ten within": ninetiethPercentile, Worst: worst };
  return (
    <div className="stack">
      <div className="models-plot">
        <Plot chart={chart} />
      </div>
      <dl className="models-errors" data-measure={measure.id}>
        {Object.entries(errors).map(([name, error]) => (
          <div key={name}>
            <dt className="note">{name}</dt>
            <dd>{formatError(measure.id, error)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
