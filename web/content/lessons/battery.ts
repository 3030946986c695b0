import type { Overrides, Scene } from "../../core/engine";
import { designs } from "../presets/preset";
import { lesson, loneSensor } from "./lesson";

type Chip = "ds80c323" | "fpga";

function sealedOn(hardware: Chip, settings?: Overrides["sender"]): Overrides {
  return { suite: { id: "wpan-enc-mic-64" }, sender: { hardware, ...settings } };
}

function sensors(packetsPerSecond: number, ...chips: Chip[]): Scene {
  return {
    scenario: { ...loneSensor(70), traffic: { payloadBytes: 70, packetsPerSecond } },
    designs: designs(...chips.map((chip) => sealedOn(chip))),
    selected: chips.length - 1,
    x: { parameter: "traffic.packetsPerSecond", min: 0.01, max: 100 },
    figures: [
      { metric: "batteryLife", scale: "log", min: 1e4, max: 1e9 },
      { metric: "averagePower", scale: "log", min: 1e-5, max: 1 },
    ],
  };
}

export const BATTERY = lesson(
  "When efficient hardware drains the battery",
  "A chip that is cheap to run can be dear to keep waiting.",
  [
    {
      caption: "An upgrade",
      scene: sensors(1, "ds80c323"),
      question:
        "A sensor on a coin cell seals a packet every second on an 8051. An FPGA does the same work for a tiny " +
        "part of the energy. What does it do to battery life?",
      choices: ["Far longer", "A little longer", "A little shorter", "Far shorter"],
      right: 3,
      task: "Fit the FPGA, and read the battery life.",
      control: "sender.hardware",
      target: "fpga",
      explanation:
        "Far shorter: {batteryLife 1 after} instead of {batteryLife 1}. Sealing did get cheaper, from " +
        "{cryptoEnergy 1} to {cryptoEnergy 1 after}. But it is over in {cryptoTime 1 after}, and for the rest of " +
        "the second the FPGA waits, and leaks. That standby costs {standbyEnergy 1 after} for each " +
        "packet, and an energy-per-block figure leaves it out.",
    },
    {
      caption: "Keeping it busy",
      scene: sensors(1, "ds80c323", "fpga"),
      question: "More packets share the same standby. Does the FPGA win at a hundred times the traffic?",
      choices: ["Yes, easily", "Not yet"],
      right: 1,
      task: "Raise the packet rate, and watch the two curves close in.",
      control: "traffic.packetsPerSecond",
      target: 100,
      explanation:
        "Not yet: the FPGA's sensor draws {averagePower 2 after}, and the 8051's {averagePower 1 after}. They would " +
        "break even at {breakEven 1}, which the 8051 cannot reach: it is already offered {load 1 after} of what it " +
        "can seal. So the reason to choose this FPGA is speed. At any rate that both can handle, it uses more energy.",
    },
    {
      caption: "Switching it off",
      scene: {
        ...sensors(0.01, "ds80c323", "fpga"),
        // A setting of its own keeps the switch from reaching the 8051.
        designs: designs(sealedOn("ds80c323"), sealedOn("fpga", { powerGating: false })),
      },
      question: "Packets are now rare, so the FPGA could be switched off between them. Does it then outlast the 8051?",
      choices: ["Yes", "No, but it gets within reach", "No, it changes little"],
      right: 1,
      task: "Turn on power gating, and see at which rates it helps.",
      control: "sender.powerGating",
      target: true,
      explanation:
        "It gets within reach: from {batteryLife 2} to {batteryLife 2 after}, against {batteryLife 1} for an 8051 that " +
        "stays on. Each packet must now pay to wake the FPGA, and that outweighs all that it saves on sealing. " +
        "Towards the right of the plot, waking would cost more than waiting, and gating gains nothing. Their ranges " +
        "overlap, though: these figures rest on estimates, and real chips could finish in either order.",
    },
    {
      caption: "The best chip there is",
      scene: sensors(1, "ds80c323", "fpga"),
      question:
        "An ASIC seals for even less than the FPGA, and hardly leaks. How much longer than the 8051 does it last?",
      choices: ["About twice as long", "Twenty times", "A thousand times"],
      right: 0,
      task: "Replace the FPGA with the ASIC.",
      control: "sender.hardware",
      target: "asic",
      explanation:
        "About twice: {batteryLife 2 after} against {batteryLife 1}, although its estimated sealing energy is " +
        "{cryptoEnergy 1 / cryptoEnergy 2 after} times smaller. The radio still takes {radioEnergy 2 after} a " +
        "packet. A battery pays for everything, all of the time, so judge a chip by the whole sensor's average " +
        "power at your own packet rate.",
    },
  ],
);
