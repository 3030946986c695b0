import { useMemo, useState } from "react";
import { Plot } from "../../chart";
import type { ModelAccuracy } from "../../core/engine";
import { Panel, Segmented } from "../../ui";
import { formatError, MEASURES, type Measure, parityChart } from "./accuracyCharts";

const VARIANTS: Record<string, string> = { "wpan-capture": "With capture", "wpan-periodic": "Periodic senders" };

/** `tables` are the model's own, and then its variants. */
export function AgainstNs3({ tables }: { tables: [id: string, ModelAccuracy][] }) {
  const [place, setPlace] = useState("0");
  const [id, accuracy] = tables[Number(place)] as [string, ModelAccuracy];
  const options = tables.map(([id], at) => ({ value: `${at}`, label: VARIANTS[id] ?? "Without capture" }));
  return (
    <Panel
      title="Against ns-3"
      actions={tables.length > 1 && <Segmented label="Table" value={place} options={options} onChange={setPlace} />}
      lede={`${accuracy.points.length} scenarios simulated in ns-3 3.37 ${id === "wpan-capture" ? "as it comes" : "without capture"}, from idle to overload, and solved just now by the model. Nothing in the model is fitted to them.`}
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
