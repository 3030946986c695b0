import type { Scene } from "../../core/engine";
import { bothEnds, designs } from "../presets/preset";
import { lesson, star } from "./lesson";

function dmac(keys: number, cores: number, along: "suite.keys" | "sender.cores"): Scene {
  const design = (keys: number, cores: number) => ({
    suite: { id: "mkp-dmac" as const, keys },
    ...bothEnds({ cores }),
  });
  return {
    scenario: star(1),
    designs: designs(design(1, 1), design(keys, cores)),
    selected: 1,
    linkEnds: true,
    x: { parameter: along, min: 1, max: 6 },
    figures: [
      { metric: "cryptoTime", min: 0, max: 0.03 },
      { metric: "delivery", min: 0, max: 1 },
    ],
  };
}

export const KEYS_AND_CORES = lesson(
  "Keys, cores and Amdahl's law",
  "Split one tag among several cores, and see why twice the hardware is never twice as fast.",
  [
    {
      caption: "A second core",
      scene: { ...dmac(1, 1, "sender.cores"), designs: dmac(1, 1, "sender.cores").designs.slice(0, 1), selected: 0 },
      question:
        "A slow coordinator cannot keep up with checking each packet's CBC-MAC, which is what DMAC is with one key. " +
        "You give every node a second " +
        "core. How much faster is the crypto?",
      choices: ["Twice as fast", "Somewhat faster", "No faster"],
      right: 2,
      task: "Add a core, and watch the crypto time.",
      control: "sender.cores",
      target: 2,
      explanation:
        "No faster: {cryptoTime 1} on one core, and {cryptoTime 1 after} on two. A CBC-MAC is a chain, in which " +
        "each block needs the result of the block before it. The second core has nothing that it can start on, " +
        "and delivery stays at {delivery 1 after}. (Why DMAC is marked as broken comes in the last step.)",
    },
    {
      caption: "A second key",
      scene: dmac(1, 2, "sender.cores"),
      question:
        "DMAC cuts the message into groups, and chains each under a key of its own. With two keys on two cores, " +
        "how much faster is the crypto?",
      choices: ["Twice as fast", "Faster, but not twice", "No faster"],
      right: 1,
      task: "Add a key, so that each core has a chain.",
      control: "suite.keys",
      target: 2,
      explanation:
        "It is {cryptoTime 2 / cryptoTime 2 after} times as fast, not twice. Part of the work stays serial, and " +
        "more cores shorten only the rest: that is Amdahl's law. The size of that part is fitted to the DMAC " +
        "paper's timings. It still pays, as the coordinator is the bottleneck: delivery rises from {delivery 2} " +
        "to {delivery 2 after}.",
    },
    {
      caption: "A third key",
      scene: dmac(2, 2, "suite.keys"),
      question: "Two keys were better than one. What do three keys do, on the same two cores?",
      choices: ["Faster again", "The same as two", "Slower than two"],
      right: 2,
      task: "Add another key.",
      control: "suite.keys",
      target: 3,
      explanation:
        "They are slower: {cryptoTime 2 after} instead of {cryptoTime 2}. Three chains do not divide between two " +
        "cores. One core runs two of them, two thirds of the message, while the other finishes early and waits. " +
        "The busiest core sets the time, and delivery falls back to {delivery 2 after}.",
    },
    {
      caption: "A third core",
      scene: dmac(3, 2, "sender.cores"),
      question: "Now give the third chain its own core. Against one key on one core, how fast are three on three?",
      choices: ["Three times as fast", "About twice as fast", "No faster than two on two"],
      right: 1,
      task: "Add the third core.",
      control: "sender.cores",
      target: 3,
      explanation:
        "About twice: {cryptoTime 1 / cryptoTime 2 after} times as fast, for three times the hardware. The serial " +
        "part has not shrunk, so it fills more and more of the time that is left. Even so, the coordinator now " +
        "keeps up, and {delivery 2 after} of the packets arrive.",
    },
    {
      caption: "A core for every block",
      scene: dmac(6, 3, "sender.cores"),
      question: "This message has six blocks, so six keys are the most that it can use. Are six cores worth having?",
      choices: ["Yes, many more packets arrive", "Hardly"],
      right: 1,
      task: "Double the cores, and compare the two plots.",
      control: "sender.cores",
      target: 6,
      explanation:
        "Hardly. Six cores are only {cryptoTime 1 / cryptoTime 2 after} times as fast as one, and delivery creeps " +
        "from {delivery 2} to {delivery 2 after}, as the channel now causes the loss. Sealing takes " +
        "{cryptoEnergy 2 after vs cryptoEnergy 1} energy than on one core. And splitting a tag takes care: DMAC " +
        "as published [can be forged](#/frame/mkp-dmac/see_combine-tags).",
    },
  ],
);
