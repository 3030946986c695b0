import { bothEnds, designs, FOUR_PLOTS, preset } from "./preset";

/** Busy enough that crypto shows in delivery as well as in energy, while the baseline still delivers over 95%. */
export const VIBRATION_SENSORS = preset("Three vibration sensors", "No security, the standard, and a paper's design", {
  scenario: {
    version: 1,
    ...bothEnds({ hardware: "ds80c323" }),
    network: { kind: "wpan", nodes: 3 },
    traffic: { payloadBytes: 90, packetsPerSecond: 35 },
    battery: { kind: "two-aa" },
  },
  designs: designs(
    { suite: { id: "none" } },
    { suite: { id: "wpan-enc-mic-64" } },
    { suite: { id: "mkp-dmac", keys: 2, encrypt: true, repaired: true }, ...bothEnds({ cores: 2 }) },
  ),
  selected: 2,
  linkEnds: true,
  x: { parameter: "traffic.packetsPerSecond", scale: "linear", min: 0 },
  figures: FOUR_PLOTS,
});

export const OPENING = VIBRATION_SENSORS.document;
