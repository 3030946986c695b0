import { formatQuantity } from "../../../chart";
import type { NetworkReading, Report } from "../../../core/engine";
import { stageNames } from "../../../core/figure";
import { Panel } from "../../../ui";
import { PageLink, useCatalog, useReading } from "../../state";
import { Breakdown, type Row } from "./Breakdown";
import { DELAYS, LOSSES, type Part } from "./parts";
import "./packets.css";

/** A stage that loses packets below this load does so in bursts, which its mean load would only obscure. */
const HALF_FULL = 0.5;

const DELIVERED = {
  label: "Delivered",
  explanation: "The receiver has opened it, whether or not the sender saw an acknowledgement.",
  colour: 5,
};

export function PacketsPanel() {
  const { value: reading, request: scene } = useReading();
  const selected = reading?.designs[scene?.selected ?? 0];
  if (!reading || !selected) return null;

  const { network } = reading;
  return (
    <Panel
      title="Where packets go"
      lede={`${selected.name}, at the current point.`}
      actions={
        <PageLink page="models" sub={network.model}>
          About this model
        </PageLink>
      }
    >
      {selected.report ? <Fates report={selected.report} network={network} /> : <p>{selected.problem?.message}</p>}
    </Panel>
  );
}

/** Of several limits none is singled out, since the one that loses most need not be the one worth easing. */
function Limits({ report: { bottleneck, limitedBy, limits, load } }: { report: Report }) {
  const catalog = useCatalog();
  const offered = `offered ${formatQuantity(load, "ratio")} of what it can carry`;
  const busiest = `. The busiest stage is ${stageNames(catalog, [bottleneck])}, ${offered}.`;
  const ofBusiest = load < HALF_FULL ? ", where most is lost." : `, which is ${offered}.`;
  const ofOne = limitedBy === bottleneck ? ofBusiest : `, where most is lost${busiest}`;
  return (
    <p className="packets-bottleneck" data-bottleneck={limitedBy ?? bottleneck}>
      {["Nothing is near its limit", "The bottleneck is "][limits.length] ?? "The bottlenecks are "}
      <strong>{stageNames(catalog, limits)}</strong>
      {limits.length === 1 ? ofOne : busiest}
    </p>
  );
}

function Fates({ report, network }: { report: Report; network: NetworkReading }) {
  const { latency, losses, deliveryRatio } = report;
  return (
    <>
      <Limits report={report} />
      <div className="packets">
        <Breakdown
          title="What becomes of the packets"
          rows={[...rowsOf(LOSSES, losses, network), { ...DELIVERED, value: deliveryRatio }]}
          unit="ratio"
          totalLabel="Created"
          total={1}
        />
        {latency.meanSeconds ? (
          <Breakdown
            title="Where a delivered packet's time goes"
            rows={rowsOf(DELAYS, latency.parts, network)}
            unit="s"
            totalLabel="Latency"
            total={latency.meanSeconds}
          />
        ) : (
          <p>Next to nothing is delivered here, so there is no latency to take apart.</p>
        )}
      </div>
    </>
  );
}

function rowsOf<Id extends string>(
  parts: readonly Part<Id>[],
  values: Record<Id, number>,
  network: NetworkReading,
): Row[] {
  return parts
    .filter((part) => part.exists?.(network, values[part.id]) ?? true)
    .map((part) => ({ ...part, value: values[part.id] }));
}
