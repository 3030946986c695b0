import { formatMargin, formatQuantity, formatSetting, type HistogramChart } from "../../../chart";
import { BarPlot } from "../../../chart/bars";
import type { CurrentCheck, LatencyDistribution, Scene, SimulationDetails } from "../../../core/engine";
import { metricAxis } from "../../../core/figure";
import { IconButton } from "../../../ui";
import { openDialog, useCatalog, useReading } from "../../state";

/** The selected design at its own point: model beside simulation, and the distribution of latency. */
export function CurrentPoint({ scene, current }: { scene: Scene; current: CurrentCheck }) {
  const selected = scene.selected ?? 0;
  const name = useReading().value?.designs[selected]?.name ?? "";
  const { latency } = current.details;
  const chart = latency && latencyChart(name, scene.designs[selected]?.style ?? 0, latency, current.details);
  return (
    <div className="simulation-current">
      <div className="stack">
        <Comparison name={name} current={current} />
        <Footnote current={current} />
      </div>
      {chart && (
        <div className="simulation-histogram">
          <BarPlot
            chart={chart}
            actions={
              <IconButton
                className="plot-action"
                icon="download"
                label="Export the distribution of latency"
                onClick={() => openDialog({ name: "export", chart })}
              />
            }
          />
        </div>
      )}
    </div>
  );
}

function Comparison({ name, current }: { name: string; current: CurrentCheck }) {
  const catalog = useCatalog();
  return (
    <table className="table" aria-label={`${name}: model and simulation at the current point`}>
      <thead>
        <tr>
          <th scope="col">{name}</th>
          {["Model", "Simulation", "95% interval"].map((heading) => (
            <th key={heading} scope="col" className="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {current.rows.map(({ metric, modelled, simulated, halfWidth }) => {
          const { label, unit } = metricAxis(catalog, metric);
          return (
            <tr key={metric}>
              <th scope="row">{label}</th>
              <td className="number">{formatQuantity(modelled, unit)}</td>
              <td className="number">{formatQuantity(simulated, unit)}</td>
              <td className="number">{formatMargin(halfWidth, simulated, unit)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Footnote({ current: { details, statedError } }: { current: CurrentCheck }) {
  const { created, delivered, lost, unfinished } = details.packets;
  return (
    <p className="note">
      {formatSetting(created)} packets created, warm-up included: {formatSetting(delivered)} delivered,{" "}
      {formatSetting(lost)} lost and {formatSetting(unfinished)} still on the way as the runs ended.
      {statedError &&
        ` The model’s stated error here is ${formatSetting(statedError[0], "ratio")} of all packets for delivery, and ${formatSetting(statedError[1], "ratio")} of latency.`}
    </p>
  );
}

function latencyChart(
  name: string,
  style: number,
  latency: LatencyDistribution,
  run: SimulationDetails,
): HistogramChart {
  const { bars, p95Seconds, longestSeconds } = latency;
  return {
    kind: "histogram",
    title: `Distribution of latency: ${name}`,
    assumptions: `Simulated: ${formatSetting(run.packets.measured)} packets, seed ${run.seed}.`,
    notes: [`The bars reach the 99th percentile. The slowest packet took ${formatQuantity(longestSeconds, "s")}.`],
    x: { label: "Latency", unit: "s" },
    y: { label: "Share of delivered packets", unit: "ratio" },
    edges: [...bars.slice(0, 1).map((bar) => bar.fromSeconds), ...bars.map((bar) => bar.toSeconds)],
    series: [{ label: name, style, values: bars.map((bar) => bar.share) }],
    rules: [{ axis: "x", value: p95Seconds, label: "95th percentile" }],
  };
}
