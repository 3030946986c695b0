/** A design's report as the stages that a packet passes. */

import { formatQuantity, formatSetting } from "../../chart";
import type { Bottleneck, Catalog, ParameterPath, Report, SceneReading } from "../../core/engine";
import { sayRate } from "../../ui/spokenRate";
import { chosenLabel } from "../controls/useControl";
import { findParameter } from "../state";

export interface Stage {
  id: "sensors" | "crypto" | "queue" | "channel" | "relay" | "receiver";
  title: string;
  detail: string;
  /** The share of all packets that go no further. */
  lost: number;
  isBottleneck: boolean;
  /** Its controls, the most telling first. */
  controls: readonly ParameterPath[];
}

const STAGE_OF: Record<Bottleneck, Stage["id"]> = {
  "sender-overheads": "sensors",
  "sender-crypto": "crypto",
  channel: "channel",
  "access-point": "relay",
  "access-point-crypto": "relay",
  "access-point-overheads": "relay",
  "receiver-crypto": "receiver",
  "receiver-overheads": "receiver",
};

export function stagesOf(report: Report, { controls, network }: SceneReading, catalog: Catalog): Stage[] {
  const { crypto, losses, latency } = report;
  const number = (path: ParameterPath) => Number(controls[path]?.value);
  const label = (path: ParameterPath) => {
    const info = findParameter(catalog, path);
    return info && chosenLabel({ info, value: controls[path]?.value });
  };
  const time = (seconds: number) => formatQuantity(seconds, "s");
  const [nodes, rate] = [number("network.nodes"), number("traffic.packetsPerSecond")];
  const often = sayRate(rate) ?? (rate === 1 ? "once a second" : `${formatSetting(rate)} times a second`);
  const sealing = crypto.sender.seconds + crypto.sender.delaySeconds;
  const opening = crypto.receiver.seconds + crypto.receiver.delaySeconds;
  const stages: Omit<Stage, "isBottleneck">[] = [
    {
      id: "sensors",
      title: `${nodes} ${catalog.networks.find(({ id }) => id === network.id)?.ratesInBits ? "station" : "sensor"}${nodes === 1 ? "" : "s"}`,
      detail: `${formatSetting(report.frame.payloadBytes, "B")}, ${often}`,
      lost: 0,
      controls: ["network.nodes", "traffic.packetsPerSecond", "traffic.payloadBytes"],
    },
    {
      id: "crypto",
      title: "Their crypto",
      detail:
        sealing > 0
          ? `${time(sealing)}, ${formatQuantity(crypto.sender.joules, "J")}${report.keyExchange ? ", plus keys" : ""}`
          : "none",
      lost: 0,
      controls: ["suite.id", "sender.hardware", "sender.cores"],
    },
    {
      id: "queue",
      title: "Queue",
      detail: latency.meanSeconds === null ? "" : `waits ${time(latency.parts.senderQueue + latency.parts.macQueue)}`,
      lost: losses.senderQueue,
      controls: ["sender.queue", "network.macQueue"],
    },
    {
      id: "channel",
      title: "Radio channel",
      detail: `${label("network.kind")}`,
      lost: losses.channelAccess + losses.retries + losses.bitErrors,
      controls: ["network.kind", "network.nodes"],
    },
    {
      id: "relay",
      title: crypto.accessPoint ? "Access point" : "Relays",
      detail: latency.meanSeconds === null ? "" : `adds ${time(latency.parts.relay)}`,
      lost: losses.relayQueue,
      controls: ["accessPoint.hardware", "network.hops"],
    },
    {
      id: "receiver",
      title: "Receiver",
      detail: opening > 0 ? `crypto ${time(opening)}` : "no crypto",
      lost: losses.receiverQueue,
      controls: ["receiver.hardware", "receiver.queue"],
    },
  ];
  return stages
    .filter(({ id }) => id !== "relay" || network.relays)
    .map((stage) => ({ ...stage, isBottleneck: report.limits.some((limit) => STAGE_OF[limit] === stage.id) }));
}
