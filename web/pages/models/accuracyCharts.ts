import { formatQuantity, formatSetting, type LineChart } from "../../chart";
import type { AccuracyPoint, ModelAccuracy } from "../../core/engine";

export const MEASURES = [
  { id: "delivery", label: "Delivery", unit: "ratio", scale: "linear", range: [0, 1] },
  { id: "latency", label: "Latency", unit: "s", scale: "log", range: undefined },
  { id: "jitter", label: "Jitter", unit: "s", scale: "log", range: undefined },
] as const;

export type Measure = (typeof MEASURES)[number];

/** Delivery is off by points, and the others by a share of the truth. */
export function formatError(measure: Measure["id"], error: number, format = formatQuantity): string {
  const text = format(error, "ratio");
  return measure === "delivery" ? text.replace("%", " points") : text;
}

/** The model's answer against ns-3's: a point on the diagonal is exact. */
export function parityChart({ points }: ModelAccuracy, { id, label, unit, scale, range }: Measure): LineChart {
  const plotted = points
    .map((point) => ({ x: point[id].ns3, y: point[id].model, note: describe(point, id) }))
    .sort((a, b) => a.x - b.x);
  const diagonal = [...new Set([...(range ?? []), ...plotted.map(({ x }) => x)])].sort((a, b) => a - b);
  return {
    kind: "line",
    title: `${label}: the model against ns-3`,
    x: { label: `${label} in ns-3`, unit, scale, range },
    y: { label: `${label} in the model`, unit, scale, range },
    series: [{ label: "Exact", style: 0, points: diagonal.map((x) => ({ x, y: x })) }],
    pointSets: [{ label: "One ns-3 scenario", kind: "simulated", style: 1, points: plotted }],
  };
}

function describe(point: AccuracyPoint, measure: Measure["id"]): string {
  const scenario = [
    `${point.nodes} ${point.nodes === 1 ? "node" : "nodes"}`,
    formatSetting(point.macBytes, "B"),
    formatSetting(point.packetsPerSecond, "packets/s"),
    point.relayed && "relayed",
    point.hasCrypto && "with crypto",
  ];
  const error = point[measure].error;
  return `${error > 0 ? "+" : ""}${formatError(measure, error)}: ${scenario.filter(Boolean).join(", ")}`;
}
