import { VIBRATION_SENSORS } from "./opening";
import { bothEnds, designs, FOUR_PLOTS, type Preset, preset } from "./preset";

/** In most set-ups the channel fills long before crypto matters. This one is chosen so that crypto does. */
const BUSY_COORDINATOR = preset("Slow sensors and a busy coordinator", "Where more keys and cores pay off", {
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

export const BUSY = BUSY_COORDINATOR.document;

export const HOMEWORK = preset(
  "Homework: what does security cost a sensor?",
  "Four controls, and a baseline to build on",
  {
    scenario: {
      version: 1,
      ...bothEnds({ hardware: "atmega644" }),
      network: { kind: "wpan", nodes: 14 },
      traffic: { payloadBytes: 70, packetsPerSecond: 1 },
    },
    designs: designs({ suite: { id: "none" } }),
    linkEnds: true,
    x: { parameter: "traffic.packetsPerSecond", min: 0.1, max: 20 },
    figures: FOUR_PLOTS,
    controls: { shown: ["suite.id", "sender.hardware", "traffic.payloadBytes", "traffic.packetsPerSecond"] },
  },
);

const BATTERY = preset("Battery life: FPGA against 8051", "Cheap per block, and dear while it waits", {
  scenario: {
    version: 1,
    receiver: { hardware: "arm9" },
    network: { kind: "wpan", nodes: 1 },
    traffic: { payloadBytes: 70, packetsPerSecond: 1 },
  },
  designs: designs(
    { suite: { id: "wpan-enc-mic-64" }, sender: { hardware: "ds80c323" } },
    { suite: { id: "wpan-enc-mic-64" }, sender: { hardware: "fpga" } },
  ),
  selected: 1,
  x: { parameter: "traffic.packetsPerSecond", min: 0.01, max: 200 },
  figures: [
    { metric: "batteryLife", scale: "log" },
    { metric: "averagePower", scale: "log" },
    { metric: "energy" },
    { metric: "energyWithStandby", scale: "log" },
  ],
});

const TODAYS_SUITES = preset("Today's suites on a small sensor", "CCM*, Ascon and ChaCha20 on an 8-bit chip", {
  scenario: {
    version: 1,
    sender: { hardware: "atmega644" },
    receiver: { hardware: "arm9" },
    network: { kind: "wpan", nodes: 10, radio: "nrf52840" },
    traffic: { payloadBytes: 60, packetsPerSecond: 0.1 },
  },
  designs: designs(
    { suite: { id: "none" } },
    { suite: { id: "wpan-enc-mic-128" } },
    { suite: { id: "ascon" } },
    { suite: { id: "chacha20-poly1305" } },
  ),
  selected: 2,
  x: { parameter: "traffic.payloadBytes", max: 90 },
  figures: [{ metric: "energy" }, { metric: "latency" }, { metric: "cryptoTime" }, { metric: "batteryLife" }],
});

const WIFI_VIDEO = preset("Video over Wi-Fi", "Five streams of 3 Mb/s through a modest access point", {
  scenario: {
    version: 1,
    sender: { hardware: "host-i7" },
    receiver: { hardware: "arm9" },
    network: { kind: "wifi", topology: "uplink", rateMbps: 54, nodes: 5 },
    traffic: { payloadBytes: 1500, packetsPerSecond: 250 },
    battery: { capacityMah: 15_000 },
  },
  designs: designs({ suite: { id: "none" } }, { suite: { id: "tkip" } }, { suite: { id: "ccmp" } }),
  selected: 2,
  x: { parameter: "traffic.packetsPerSecond" },
  figures: [{ metric: "jitter" }, { metric: "latency" }, { metric: "throughput" }, { metric: "delivery" }],
});

export const EVERYDAY: readonly Preset[] = [
  VIBRATION_SENSORS,
  BUSY_COORDINATOR,
  HOMEWORK,
  BATTERY,
  TODAYS_SUITES,
  WIFI_VIDEO,
];
