/** Made-up charts that between them use every feature, and some at their worst. */

import { range } from "d3-array";
import type {
  BarChart,
  HeatChart,
  HistogramChart,
  LineChart,
  Point,
  ScatterChart,
  SequenceChart,
  Series,
} from "./types";

const RATE = { label: "Packet rate", unit: "packets/s", scale: "log" } as const;
const rates = range(33).map((index) => 0.5 * 40 ** (index / 32));
const WORDS = { assumptions: "802.15.4, 14 nodes, 90 B", notes: ["Protection: none."], source: "made-up numbers" };

function series(
  label: string,
  style: number,
  xs: number[],
  at: (x: number) => Omit<Point, "x">,
  current: number,
): Series {
  return { label, style, points: xs.map((x) => ({ x, ...at(x) })), current: { x: current, ...at(current) } };
}

const falling = (knee: number) => (x: number) => ({ y: 1 / (1 + (x / knee) ** 2.5), note: "Bottleneck: the channel" });

export const delivery: LineChart = {
  ...WORDS,
  kind: "line",
  title: "Delivery against packet rate",
  x: RATE,
  y: { label: "Delivery", unit: "ratio" },
  current: 5,
  series: [
    series("No security", 0, rates, falling(17), 5),
    series("One key", 1, rates, falling(5.4), 5),
    { ...series("DMAC, 2 keys on 2 cores", 2, rates, falling(10.5), 5), selected: true },
  ],
};

const HARDWARE = ["DS80C323", "ATmega644", "ARM9", "FPGA", "ASIC", "Core i5", "Core i7", "Cyclone II"];

/** Eight long names, on curves that coincide in pairs. */
export const crowded: LineChart = {
  ...delivery,
  title: "Latency of eight designs with long names, against the packet rate of each of the fourteen nodes",
  y: { label: "Latency", unit: "s", scale: "log" },
  series: HARDWARE.map((name, style) =>
    series(
      `802.15.4 ENC-MIC-128 with four cores on the ${name}`,
      style,
      rates,
      (x) => ({ y: 0.004 * 3 ** (style >> 1) * (1 + x / 4) }),
      5,
    ),
  ),
};

const payloads = range(1, 117);
const staircase =
  (perBlock: number, fixed: number, spread = 0) =>
  (x: number) => {
    const y = fixed + perBlock * Math.ceil(x / 16);
    if (x > 95) return { y: null, note: "The frame would pass 127 bytes." };
    return spread ? { y, low: y * (1 - spread), high: y * (1 + spread) } : { y };
  };

export const annotated: LineChart = {
  ...WORDS,
  kind: "line",
  title: "Energy against payload",
  x: { label: "Payload", unit: "B", whole: true },
  y: { label: "Energy", unit: "J" },
  current: 70,
  series: [
    series("WEP", 3, payloads, staircase(42e-6, 20e-6), 70),
    { ...series("ASIC", 4, payloads, staircase(12e-6, 95e-6, 0.2), 70), tag: "estimate" },
  ],
  crossovers: [{ x: 33, y: 1.31e-4, description: "WEP and ASIC cross" }],
  rules: [{ axis: "y", value: 2.9e-4, label: "Budget" }],
  pointSets: [
    {
      label: "Simulated, 95% interval",
      kind: "simulated",
      style: 3,
      points: [8, 56, 88].map((x) => ({ x, y: 4e-5 + x * 2.6e-6, low: 2e-5 + x * 2.6e-6, high: 6e-5 + x * 2.6e-6 })),
    },
    { label: "Bench, 3 µA", kind: "measured", points: [10, 25, 40, 80].map((x) => ({ x, y: 1e-5 + x * 1.5e-6 })) },
    { label: "Published", kind: "published", points: [{ x: 20, y: 2e-4 }] },
  ],
};

const counts = range(1, 9);

export const cores: LineChart = {
  ...delivery,
  title: "Crypto time against cores",
  x: { label: "Cores", unit: "", whole: true },
  y: { label: "Crypto time", unit: "s" },
  current: 2,
  series: [2, 6].map((keys, style) =>
    series(`${keys} keys`, style, counts, (x) => ({ y: 0.03 * (0.22 + (0.78 * Math.ceil(keys / x)) / keys) }), keys),
  ),
};

export const heat: HeatChart = {
  ...WORDS,
  kind: "heat",
  title: "Crypto time by keys and cores",
  x: { label: "Keys", unit: "", whole: true },
  y: { label: "Cores", unit: "", whole: true },
  xs: counts,
  ys: counts,
  colour: { label: "Crypto time", unit: "s" },
  current: { x: 2, y: 2 },
  cells: counts.flatMap((y) =>
    counts.map((x) => (x > 6 && y > 6 ? undefined : { value: 0.03 * (0.22 + (0.78 * Math.ceil(x / y)) / x) })),
  ),
};

export const winners: HeatChart = {
  ...heat,
  title: "Which design delivers most",
  x: RATE,
  y: annotated.x,
  xs: rates,
  ys: range(4, 120, 8),
  current: { x: 5, y: 70 },
  colour: {
    label: "Best delivery",
    categories: [
      { label: "One key", style: 1 },
      { label: "DMAC", style: 2 },
      { label: "A tie", style: -1 },
    ],
  },
  cells: range(4, 120, 8).flatMap((y) =>
    rates.map((x) =>
      y > 100 ? { value: null, note: "The frame is too long." } : { value: x < 1 ? 2 : Number(x * y > 200) },
    ),
  ),
};

export const scatter: ScatterChart = {
  ...WORDS,
  kind: "scatter",
  title: "Latency and energy of 40 candidates",
  x: { label: "Energy", unit: "J", scale: "log" },
  y: { label: "Latency", unit: "s" },
  categories: HARDWARE.slice(0, 3).map((label, style) => ({ label, style })),
  rules: [{ axis: "y", value: 0.1, label: "At most 100 ms" }],
  points: range(40).map((index) => {
    const [step, behind] = [index % 5, Math.floor(index / 5)];
    const y = 0.09 / (1 + step) + 0.011 * behind;
    return {
      label: `Candidate ${index + 1}`,
      x: 1e-4 * 2.2 ** step * (1 + 0.37 * behind),
      y,
      front: behind === 0,
      muted: y > 0.1,
      selected: index === 2,
      category: index % 3,
    };
  }),
};

export const bars: BarChart = {
  ...WORDS,
  kind: "bars",
  title: "Energy per block",
  groupLabel: "Platform",
  groups: ["DS80C323, an 8-bit microcontroller", "ARM9", "FPGA", "ASIC"],
  value: { label: "Energy", unit: "J", scale: "log" },
  series: [
    { label: "Airtoll", style: 0, values: [4.2e-5, 1.1e-6, 2.2e-7, 2.6e-8] },
    { label: "Published", style: 0, published: true, values: [4.3e-5, 1.2e-6, null, 2.5e-8] },
  ],
};

export const stacked: BarChart = {
  ...bars,
  title: "Where the time goes",
  value: { label: "Time", unit: "s" },
  stacked: true,
  series: ["Crypto", "Transfer", "Radio"].map((label, style) => ({
    label,
    style,
    values: [4, 3, 2, 1].map((size) => (size ** (2 - style) + 2) / 1000),
  })),
};

export const histogram: HistogramChart = {
  ...WORDS,
  kind: "histogram",
  title: "Latency of single packets",
  x: { label: "Latency", unit: "s" },
  y: { label: "Share of packets", unit: "ratio" },
  edges: range(25).map((index) => index / 100),
  series: [3, 6].map((mode, style) => ({
    label: `Design ${style + 1}`,
    style,
    values: range(24).map((bin) => (bin / mode ** 2) * Math.exp(-bin / mode)),
  })),
  rules: [{ axis: "x", value: 0.15, label: "95th percentile" }],
};

const sequence: SequenceChart = {
  ...WORDS,
  kind: "sequence",
  title: "Getting the key",
  ends: ["Sensor", "Coordinator"],
  steps: [0, 1].flatMap((end) => [
    { end, label: "Make a key pair", seconds: 0.2 },
    { end, label: "Public key & 100% of a tag", seconds: 0.004, message: { bytes: range(37), frames: 1 + end } },
  ]),
};

export const EXAMPLES = {
  delivery,
  crowded,
  annotated,
  cores,
  heat,
  winners,
  scatter,
  bars,
  stacked,
  histogram,
  sequence,
};
