import type { Scene } from "../../core/engine";
import { bothEnds, designs } from "../presets/preset";
import { lesson } from "./lesson";

/** Two boards of one make, both with the engine as given. */
function pair(hardware: "atmega644" | "nrf52840" | "samr21", engine = false): Scene {
  return {
    scenario: {
      version: 1,
      ...bothEnds({ hardware, engine, overheads: true }),
      network: { kind: "wpan", nodes: 1 },
      traffic: { payloadBytes: 70, packetsPerSecond: 1 },
    },
    designs: designs({ suite: { id: "wpan-enc-mic-64" } }),
    linkEnds: true,
    x: { parameter: "traffic.payloadBytes", max: 90 },
    figures: [
      { metric: "cryptoTime", min: 0 },
      { metric: "energy", min: 0 },
    ],
  };
}

const SWITCH_ON = { task: "Switch the engine on.", control: "sender.engine", target: true } as const;

export const HARDWARE_AES = lesson(
  "Does hardware AES matter?",
  "Most boards have an AES engine. It does not always help.",
  [
    {
      caption: "An 8-bit mote",
      scene: pair("atmega644"),
      question:
        "This mote seals in software, although its CC2420 radio can do it. What does the radio's engine save of a packet's energy?",
      choices: ["Next to nothing", "About a quarter", "Nearly all"],
      right: 1,
      ...SWITCH_ON,
      explanation:
        "About a quarter: {energy 1 after} instead of {energy 1}. Sealing falls from {cryptoTime 1} to " +
        "{cryptoTime 1 after}, and latency from {latency 1} to {latency 1 after}. A slow processor gains most, " +
        "but the radio's own share stays.",
    },
    {
      caption: "A 32-bit board",
      scene: {
        ...pair("nrf52840"),
        figures: [
          { metric: "cryptoTime", min: 0 },
          { metric: "batteryLife", min: 0 },
        ],
      },
      question:
        "An nRF52840 has an engine too, and a far faster processor. How much longer does its coin cell last with the engine?",
      choices: ["Hardly longer", "A quarter longer", "Twice as long"],
      right: 0,
      ...SWITCH_ON,
      explanation:
        "Hardly longer: {batteryLife 1 after} against {batteryLife 1}. Sealing takes {cryptoTime 1 after} instead of " +
        "{cryptoTime 1}, but it was only {cryptoShare 1} of a packet's energy. Waking, the stack and backoff cost " +
        "{overheadEnergy 1}, against {cryptoEnergy 1} for AES in software.",
    },
    {
      caption: "An engine behind a bus",
      scene: pair("samr21"),
      question:
        "The SAM R21's engine is in its radio, and takes one block at a time over a serial bus. Is it faster than software?",
      choices: ["Far faster", "About the same", "Slower"],
      right: 2,
      ...SWITCH_ON,
      explanation:
        "Slower: {cryptoTime 1 after} against {cryptoTime 1}. The engine itself is quick, but every block crosses the " +
        "bus twice. The bus's speed is an estimate, as the shaded band shows.",
    },
    {
      caption: "Another cipher",
      scene: pair("nrf52840", true),
      question:
        "Back on the nRF52840, with its engine on. Ascon cannot use the engine. Is it slower than AES-CCM, which can?",
      choices: ["Far slower", "Slightly slower", "Faster"],
      right: 2,
      task: "Change the suite to Ascon.",
      control: "suite.id",
      target: "ascon",
      explanation:
        "Faster: {cryptoTime 1 after} in software, against {cryptoTime 1} on the engine, whose driver works on every " +
        "block. Yet the packet costs {energy 1 after vs energy 1}, since its frame has {securityBytes 1 after} of " +
        "security instead of {securityBytes 1}. On today's boards, bytes on the air matter more than the cipher.",
    },
  ],
);
