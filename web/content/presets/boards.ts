import { bothEnds, designs, type Preset, preset } from "./preset";

const THREAD_SENSOR = preset("A Thread sensor on a coin cell", "An nRF52840, with all that happens around a frame", {
  scenario: {
    version: 1,
    ...bothEnds({ hardware: "nrf52840" }),
    network: { kind: "wpan", nodes: 10, capture: true },
    traffic: { payloadBytes: 60, packetsPerSecond: 0.5 },
  },
  designs: designs({ suite: { id: "none" } }, { suite: { id: "wpan-enc-mic-32" } }),
  selected: 1,
  linkEnds: true,
  x: { parameter: "traffic.packetsPerSecond", min: 0.1, max: 20 },
  figures: [
    { metric: "batteryLife", scale: "log" },
    { metric: "energy" },
    { metric: "latency" },
    { metric: "delivery" },
  ],
});

const ESP32 = preset("An ESP32 on Wi-Fi", "Stay awake, sleep lightly, or sleep deeply and join again", {
  scenario: {
    version: 1,
    suite: { id: "ccmp" },
    sender: { hardware: "esp32" },
    receiver: { hardware: "host-aesni" },
    network: { kind: "wifi", nodes: 1 },
    traffic: { payloadBytes: 100, packetsPerSecond: 0.1 },
    battery: { kind: "two-aa" },
  },
  designs: designs(...(["awake", "light", "deep"] as const).map((wifiSleep) => ({ sender: { wifiSleep } }))),
  selected: 1,
  x: { parameter: "traffic.packetsPerSecond", min: 0.001, max: 200 },
  figures: [
    { metric: "batteryLife", scale: "log" },
    { metric: "averagePower", scale: "log" },
    { metric: "latency", scale: "log" },
    { metric: "delivery" },
  ],
});

const ENGINE = preset("AES engine against software", "What an nRF52840's AES hardware saves", {
  scenario: {
    version: 1,
    suite: { id: "wpan-enc-mic-64" },
    ...bothEnds({ hardware: "nrf52840" }),
    network: { kind: "wpan", nodes: 1, capture: true },
    traffic: { payloadBytes: 70, packetsPerSecond: 1 },
  },
  designs: designs(bothEnds({ engine: false }), bothEnds({ engine: true })),
  selected: 1,
  linkEnds: true,
  x: { parameter: "traffic.payloadBytes", max: 100 },
  figures: [{ metric: "cryptoTime" }, { metric: "latency" }, { metric: "energy" }, { metric: "batteryLife" }],
});

const ONE_FRAME = { framing: "wpan", tagBits: 128 } as const;

const NEW_KEYS = preset("What a new key costs", "An hourly sensor, with classical and post-quantum key exchange", {
  scenario: {
    version: 1,
    suite: { id: "wpan-enc-mic-32", rekeyHours: 24 },
    ...bothEnds({ hardware: "nrf52840" }),
    network: { kind: "wpan", nodes: 10, capture: true },
    traffic: { payloadBytes: 60, packetsPerSecond: 1 / 3600 },
  },
  designs: designs(
    ...(["pre-shared", "edhoc", "ml-kem-768"] as const).map((keyExchange) => ({ suite: { keyExchange } })),
  ),
  selected: 1,
  linkEnds: true,
  x: { parameter: "suite.rekeyHours", min: 1, max: 10_000 },
  figures: [{ metric: "energy", scale: "log" }, { metric: "batteryLife" }],
});

const CIPHERS = preset("Four ciphers in one frame", "The same header and tag, and the fastest published code", {
  scenario: {
    version: 1,
    ...bothEnds({ hardware: "nrf52840", engine: false }),
    network: { kind: "wpan", nodes: 1, capture: true },
    traffic: { payloadBytes: 70, packetsPerSecond: 1 },
    prices: "best",
  },
  designs: designs(
    ...(["ccmp", "gcmp", "chacha20-poly1305", "ascon"] as const).map((id) => ({ suite: { id, ...ONE_FRAME } })),
  ),
  selected: 3,
  linkEnds: true,
  x: { parameter: "traffic.payloadBytes", max: 90 },
  figures: [{ metric: "cryptoTime" }, { metric: "energy" }, { metric: "codeBytes" }, { metric: "stateBytes" }],
});

export const ON_BOARDS: readonly Preset[] = [THREAD_SENSOR, ESP32, ENGINE, CIPHERS, NEW_KEYS];
