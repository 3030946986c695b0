import type { Figure, Scene } from "../../core/engine";
import { designs } from "../presets/preset";
import { lesson, loneSensor } from "./lesson";

function sensor(payloadBytes: number, ...figures: Figure[]): Scene {
  return {
    scenario: loneSensor(payloadBytes),
    designs: designs({ suite: { id: "none" } }, { suite: { id: "wpan-enc-mic-128" } }),
    selected: 1,
    x: { parameter: "traffic.payloadBytes", min: 1, max: 80 },
    figures,
  };
}

const ENERGY: Figure = { metric: "energy", min: 0 };
const PER_BIT: Figure = { metric: "energyPerBit", scale: "log" };
const TIME: Figure = { metric: "cryptoTime" };

export const SMALL_PACKETS = lesson(
  "Why small packets suffer",
  "Headers, tags and cipher blocks cost the same for four bytes as for many more.",
  [
    {
      caption: "Less to say",
      scene: sensor(80, ENERGY, PER_BIT),
      question: "A sensor cuts its secured payload to a twentieth. What does a packet cost now?",
      choices: ["A twentieth as much", "A fifth as much", "Nearly half as much"],
      right: 2,
      task: "Shrink the payload, and watch both plots.",
      control: "traffic.payloadBytes",
      target: 4,
      explanation:
        "Nearly half: {energy 2 after} instead of {energy 2}. Preamble, header, counter, MIC and ACK do not " +
        "shrink with the payload, so {traffic.payloadBytes 2 after} of data travel as {airBytes 2 after} on air. " +
        "Each useful bit costs {energyPerBit 2 after / energyPerBit 2} times as much. Security weighs more, too: " +
        "it now takes {energy 2 after vs energy 1 after} energy than none, where it took {energy 2 vs energy 1}.",
    },
    {
      caption: "One byte more",
      scene: sensor(16, TIME, ENERGY),
      question: "The payload grows by a single byte, from 16 to 17. How much longer does the crypto take?",
      choices: ["No longer", "About a sixteenth", "Over a third"],
      right: 2,
      task: "Add one byte. Then drag further, and look at the shape of the curve.",
      control: "traffic.payloadBytes",
      target: 17,
      explanation:
        "Over a third: it takes {cryptoTime 2 after vs cryptoTime 2} time. AES works on whole blocks of 16 bytes, " +
        "so the extra byte starts a new block, which CCM* passes through the cipher twice: once to encrypt it, and " +
        "once for the MIC. The next fifteen bytes then ride for nothing, which is why the curve is a staircase.",
    },
    {
      caption: "A shorter tag",
      scene: sensor(4, TIME, ENERGY),
      question: "The 128-bit MIC is four times as long as this payload. What does a 32-bit MIC save?",
      choices: ["Crypto time", "Radio energy", "Both"],
      right: 1,
      task: "Shorten the MIC, and see which plot moves.",
      control: "suite.id",
      target: "wpan-enc-mic-32",
      explanation:
        "Only radio energy. The chip computes the whole tag and throws the rest away, so sealing still takes " +
        "{cryptoTime 2 after}. But the frame drops from {airBytes 2} to {airBytes 2 after}, and the packet takes " +
        "{energy 2 after vs energy 2} energy. The price is that a forger's blind guess now succeeds once in 2³² " +
        "tries, instead of once in 2¹²⁸.",
    },
    {
      caption: "Saving up",
      scene: sensor(4, ENERGY, PER_BIT),
      question: "Keep the long MIC, but collect sixteen readings and send them as one packet. What does each cost now?",
      choices: ["Less than a fifth", "About half", "About the same"],
      right: 0,
      task: "Put sixteen readings in the payload, and watch the energy per bit.",
      control: "traffic.payloadBytes",
      target: 64,
      explanation:
        "Less than a fifth: the cost is {energyPerBit 2 after} instead of {energyPerBit 2}, since sixteen readings " +
        "share one header, one MIC and one ACK. A secured batch even beats small packets with no security, at " +
        "{energyPerBit 1}. The price does not show in these plots: the first reading waits for the other " +
        "fifteen, and one lost packet loses them all.",
    },
  ],
);
