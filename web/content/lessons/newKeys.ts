import type { Overrides, Scene } from "../../core/engine";
import { bothEnds, designs } from "../presets/preset";
import { lesson } from "./lesson";

/** One sensor that sends every 100 seconds. */
function sensor(hardware: "atmega644" | "nrf52840", suite: Overrides["suite"]): Scene {
  return {
    scenario: {
      version: 1,
      suite: { id: "wpan-enc-mic-32", rekeyHours: 24, ...suite },
      ...bothEnds({ hardware }),
      network: { kind: "wpan", nodes: 1, capture: true },
      traffic: { payloadBytes: 60, packetsPerSecond: 0.01 },
    },
    designs: designs({}),
    linkEnds: true,
    x: { parameter: "suite.rekeyHours", min: 0.1, max: 1000 },
    figures: [
      { metric: "energy", scale: "log" },
      { metric: "batteryLife", min: 0 },
    ],
  };
}

export const NEW_KEYS = lesson(
  "How often can a sensor afford a new key?",
  "Agreeing a key can cost more than all the frames that it protects.",
  [
    {
      caption: "A key a day",
      scene: sensor("nrf52840", {}),
      question:
        "This nRF52840 sends every 100 seconds. If it agrees a new key each day by EDHOC, how many packets is one exchange worth?",
      choices: ["About three", "Hundreds", "Millions"],
      right: 1,
      task: "Change the key exchange to EDHOC.",
      control: "suite.keyExchange",
      target: "edhoc",
      explanation:
        "Hundreds: one exchange takes {keyExchangeEnergy 1 after}, and a packet {energy 1}. Its three messages are " +
        "short. What costs is the curve arithmetic, and listening while the other end does its own. Even so, the " +
        "battery lasts {batteryLife 1 after} instead of {batteryLife 1}, since sleep takes most of it.",
    },
    {
      caption: "A key an hour",
      scene: sensor("nrf52840", { keyExchange: "edhoc" }),
      question:
        "A stolen key is worth less the sooner it ends. What does a new key every hour do to the battery's life?",
      choices: ["Next to nothing", "Cuts it by about a third", "Leaves a few days"],
      right: 1,
      task: "Set the key life to 1 hour.",
      control: "suite.rekeyHours",
      target: 1,
      explanation:
        "It falls by about a third: {batteryLife 1 after} instead of {batteryLife 1}. Keys are now {keyShare 1 after} of " +
        "what a packet costs. Where the curve bends is as often as this sensor can afford.",
    },
    {
      caption: "Against a quantum computer",
      scene: sensor("nrf52840", { keyExchange: "edhoc", rekeyHours: 1 }),
      question: "ML-KEM's messages are more than twenty times as long as EDHOC's. Does its exchange cost more?",
      choices: ["Far more", "About the same", "Less"],
      right: 2,
      task: "Change the key exchange to ML-KEM-768.",
      control: "suite.keyExchange",
      target: "ml-kem-768",
      explanation:
        "Less: {keyExchangeEnergy 1 after} against {keyExchangeEnergy 1}. It fills two dozen frames, but its arithmetic " +
        "is far lighter than P-256 in plain C, which is an estimate with a wide range. With the fastest published " +
        "code, EDHOC is the cheaper again.",
    },
    {
      caption: "On a small chip",
      scene: {
        ...sensor("atmega644", {}),
        figures: [{ metric: "keyExchangeTime" }, { metric: "energy", scale: "log" }],
      },
      question: "On an 8 MHz ATmega644 at both ends, how long does the sensor wait for its first EDHOC key?",
      choices: ["A few milliseconds", "About a second", "Over half a minute"],
      right: 2,
      task: "Change the key exchange to EDHOC.",
      control: "suite.keyExchange",
      target: "edhoc",
      explanation:
        "Over half a minute: {keyExchangeTime 1 after}, and {keyExchangeEnergy 1 after}. A daily key takes " +
        "{keyShare 1 after} of each packet's energy. [See the exchange](#/frame/suite.keyExchange_edhoc).",
    },
  ],
);
