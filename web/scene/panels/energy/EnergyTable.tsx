import { formatQuantity, NO_VALUE, Swatch } from "../../../chart";
import type { DesignReading, Metric, MetricInfo, Scene, SceneReading } from "../../../core/engine";
import { Scroller, Term } from "../../../ui";
import { openDialog, useCatalog } from "../../state";

const METRICS: readonly Metric[] = [
  "energy",
  "energyPerBit",
  "energyWithStandby",
  "averagePower",
  "batteryLife",
  "receiverCryptoEnergy",
  "receiverPower",
  "relayPower",
  "stateBytes",
  "codeBytes",
  "area",
];

const OFTEN_ABSENT: readonly Metric[] = ["relayPower", "codeBytes", "area"];

/** The designs on show, side by side. Each figure opens its working. */
export function EnergyTable({ scene, reading }: { scene: Scene; reading: SceneReading }) {
  const { metrics } = useCatalog();
  const columns = reading.designs
    .map((design, index) => ({ design, index, look: scene.designs[index] }))
    .filter(({ look }) => !look?.hidden);
  const isWorthARow = (id: Metric) => !OFTEN_ABSENT.includes(id) || columns.some(({ design }) => design.values[id]);
  return (
    <Scroller label="Energy of each design">
      <table className="table energy-table">
        <thead>
          <tr>
            <td />
            {columns.map(({ design, index, look }) => (
              <th key={index} scope="col" className="number">
                <Swatch style={look?.style ?? index} />
                {design.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {METRICS.filter(isWorthARow)
            .flatMap((id) => metrics.filter((metric) => metric.id === id))
            .map((metric) => (
              <tr key={metric.id} data-row={metric.id}>
                <th scope="row">
                  <Term explanation={metric.help}>
                    {metric.id === "energy" ? "Energy per delivered packet" : metric.label}
                  </Term>
                </th>
                {columns.map(({ design, index }) => (
                  <td key={index} className="number">
                    <Figure design={design} index={index} metric={metric} />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Figure({ design, index, metric }: { design: DesignReading; index: number; metric: MetricInfo }) {
  const value = design.values[metric.id];
  if (value === null) return NO_VALUE;
  const limits = new Set(design.band?.map((edge) => formatQuantity(edge[metric.id], metric.unit)));
  const estimated = limits.size > 1;
  return (
    <button
      type="button"
      className="energy-figure"
      title={`${estimated ? `An estimate: from ${[...limits].join(" to ")}. ` : ""}Show the working`}
      aria-haspopup="dialog"
      onClick={() => openDialog({ name: "working", metric: metric.id, design: index })}
    >
      {estimated && "≈ "}
      <data value={value}>{formatQuantity(value, metric.unit)}</data>
    </button>
  );
}
