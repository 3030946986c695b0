import type { Scene } from "../../core/engine";
import { designs } from "../presets/preset";
import { lesson, star } from "./lesson";

const BRISK: Scene = {
  scenario: star(8),
  designs: designs({ suite: { id: "none" } }, { suite: { id: "wpan-mic-128" } }),
  selected: 1,
  linkEnds: true,
  x: { parameter: "traffic.packetsPerSecond", min: 0.5, max: 20 },
  figures: [
    { metric: "delivery", min: 0, max: 1 },
    { metric: "latency", scale: "log", min: 0.003, max: 3 },
  ],
};
const SLOW: Scene = { ...BRISK, scenario: star(1), linkEnds: false };

export const FASTER_CRYPTO = lesson(
  "When does faster crypto deliver more packets?",
  "Find the bottleneck of a busy network, and see which upgrades are wasted.",
  [
    {
      caption: "Twice the speed",
      scene: BRISK,
      question:
        "A star of sensors sends authenticated packets to one coordinator, and some are lost. If every node does " +
        "its crypto twice as fast, how many more arrive?",
      choices: ["Nearly all of the lost ones", "About half of them", "Next to none"],
      right: 2,
      task: "Double the clock of every node, and watch the delivery curve.",
      control: "sender.clockMhz",
      target: 16,
      explanation:
        "Next to none: delivery was {delivery 2}, and is {delivery 2 after}. Packets do arrive sooner, in " +
        "{latency 2 after} instead of {latency 2}. But the lost ones were never waiting for crypto. They collided " +
        "or found the air busy, since the limit here is {bottleneck 2}. Even with no security, only {delivery 1} arrive.",
    },
    {
      caption: "Slow chips",
      scene: BRISK,
      question: "If speed buys nothing, a much slower clock should cost nothing. Does delivery hold?",
      choices: ["Yes, packets only take longer", "No, it collapses"],
      right: 1,
      task: "Slow every node down, and watch where the two curves part.",
      control: "sender.clockMhz",
      target: 1,
      explanation:
        "It collapses, to {delivery 2 after}. Checking one packet now takes {receiverCryptoTime 2 after}, and the " +
        "coordinator checks those of all {network.nodes 2} sensors. It is offered {load 2 after} of what it can " +
        "do, so its queue overflows. The bottleneck has moved from {bottleneck 2} to {bottleneck 2 after}.",
    },
    {
      caption: "Faster sensors",
      scene: SLOW,
      question: "All of the chips are slow. You replace those of the sensors, but not the coordinator's. Does it help?",
      choices: ["Delivery does not move", "About half of the loss goes", "Most of the loss goes"],
      right: 0,
      task: "Speed up the senders alone.",
      control: "sender.clockMhz",
      target: 8,
      explanation:
        "Delivery does not move: {delivery 2} before, {delivery 2 after} after. A sensor seals only its own " +
        "packets, and had time to spare. They now reach the coordinator's full queue a little sooner, and " +
        "{receiverLoss 2 after} of all packets are still dropped there. A pipeline runs at the pace of its " +
        "slowest stage.",
    },
    {
      caption: "A longer queue",
      scene: SLOW,
      question: "Packets are dropped because the coordinator's queue is full. What does a longer queue bring?",
      choices: ["More packets", "More delay", "Both"],
      right: 1,
      task: "Lengthen the coordinator's queue, and watch both plots.",
      control: "receiver.queue",
      target: 32,
      explanation:
        "Only delay. Delivery stays at {delivery 2 after}, while latency grows from {latency 2} to " +
        "{latency 2 after}. A queue smooths out bursts, but it does no work. When packets arrive faster than they " +
        "are served, a queue of any length fills up, and each packet that gets in waits behind all of it.",
    },
    {
      caption: "A faster coordinator",
      scene: SLOW,
      question: "Leave every sensor slow, and upgrade one chip: the coordinator's. How much of the loss goes?",
      choices: ["Most of it", "About half of it", "Next to none"],
      right: 0,
      task: "Speed up the receiver alone.",
      control: "receiver.clockMhz",
      target: 8,
      explanation:
        "Most of it: one chip lifts delivery from {delivery 2} to {delivery 2 after}, and the limit is " +
        "{bottleneck 2 after} again. So faster crypto delivers more packets only at the stage that is the " +
        "bottleneck, and only until another stage takes its place. The read-out below the plots always names it.",
    },
  ],
);
