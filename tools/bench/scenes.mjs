// The scenes that the benchmarks drag and sweep: four designs on each network's defaults.

export const SLIDERS = ["Packet rate", "Nodes", "Payload"];
/** Beyond this share of its length, the payload's slider passes the largest frame and the curves end. */
export const REACH = 0.7;

export const NETWORKS = {
  "802.15.4": { network: { kind: "wpan" }, suites: ["none", "wpan-mic-64", "wpan-enc-mic-128", "mkp-dmac"] },
  "Wi-Fi": { network: { kind: "wifi" }, suites: ["none", "wep", "tkip", "ccmp"] },
  KILAVI: { network: { kind: "kilavi" }, suites: ["none", "rc5-cmac", "sbkh", "wep"] },
};

/** What the release lacks. */
export const NEWER_SETTINGS = {
  nRF52840: { ...NETWORKS["802.15.4"], sender: { hardware: "nrf52840" } },
  ESP32: { ...NETWORKS["Wi-Fi"], sender: { hardware: "esp32" } },
  EDHOC: { ...NETWORKS["802.15.4"], suite: { keyExchange: "edhoc" } },
  Periodic: { ...NETWORKS["802.15.4"], traffic: { arrivals: "periodic" } },
};

/** The largest that each network allows, in its slowest form. */
const LARGEST = { nodes: 100, macQueue: 100 };
export const LARGEST_NETWORKS = {
  "802.15.4": { ...NETWORKS["802.15.4"], network: { kind: "wpan", ...LARGEST } },
  "802.15.4, beacons": {
    ...NETWORKS["802.15.4"],
    network: { kind: "wpan", beacons: true, beaconOrder: 6, superframeOrder: 3, ...LARGEST },
  },
  "Wi-Fi, relayed": { ...NETWORKS["Wi-Fi"], network: { kind: "wifi", topology: "relay", ...LARGEST } },
  KILAVI: { ...NETWORKS.KILAVI, network: { kind: "kilavi", ...LARGEST } },
};

/** @typedef {{ suites: string[] } & Record<string, object>} Setting the designs' suites, and parts of their scenario */

/** @param {Setting} setting */
export function sceneOf({ suites, ...parts }) {
  return {
    scenario: { version: 1, ...parts },
    designs: suites.map((id, style) => ({ style, overrides: { suite: { id } } })),
    selected: 3,
    linkEnds: true,
    x: { parameter: "traffic.packetsPerSecond" },
    figures: ["energy", "latency", "throughput", "delivery"].map((metric) => ({ metric })),
  };
}
