import { bothEnds, designs, FOUR_PLOTS, preset } from "./preset";

/** In most set-ups the channel fills long before crypto matters. This one is chosen so that crypto does. */
export const BUSY_COORDINATOR = preset("Slow sensors and a busy coordinator", "Where more keys and cores pay off", {
  scenario: {
    version: 1,
    // The hardware is this network's default, an ATmega644, so that another network brings its own.
    ...bothEnds({ clockMhz: 1 }),
    network: { kind: "wpan", nodes: 14 },
    traffic: { payloadBytes: 90, packetsPerSecond: 5 },
  },
  designs: designs(
    { suite: { id: "none" } },
    { suite: { id: "mkp-dmac", keys: 1 } },
    { suite: { id: "mkp-dmac", keys: 2 }, ...bothEnds({ cores: 2 }) },
  ),
  selected: 2,
  linkEnds: true,
  x: { parameter: "traffic.packetsPerSecond", min: 0.5, max: 20 },
  figures: FOUR_PLOTS,
});

export const OPENING = BUSY_COORDINATOR.document;
