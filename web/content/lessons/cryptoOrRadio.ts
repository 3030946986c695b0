import type { Scene } from "../../core/engine";
import { designs } from "../presets/preset";
import { lesson, loneSensor } from "./lesson";

const SENSOR: Scene = {
  scenario: loneSensor(70),
  designs: designs({ suite: { id: "none" } }, { suite: { id: "wpan-enc-mic-64" } }),
  selected: 1,
  x: { parameter: "traffic.payloadBytes", min: 4, max: 100 },
  figures: [
    { metric: "energy", min: 0, max: 7e-4 },
    { metric: "cryptoShare", min: 0, max: 1 },
  ],
};

export const CRYPTO_OR_RADIO = lesson(
  "Crypto or radio: which costs more?",
  "Follow the energy of one packet, and find out how much of it is spent on security.",
  [
    {
      caption: "One packet's bill",
      scene: { ...SENSOR, designs: designs({ suite: { id: "none" } }), selected: 0 },
      question:
        "A battery sensor with an 8-bit chip sends a reading every second. It is about to encrypt and authenticate " +
        "each packet with AES. Which will take more energy?",
      choices: ["The cryptography", "The radio", "About the same"],
      right: 1,
      task: "Turn security on, and watch crypto's share of the energy.",
      control: "suite.id",
      target: "wpan-enc-mic-64",
      explanation:
        "The radio. Sending the packet and listening for its ACK take {radioEnergy 1 after}; sealing it takes " +
        "{cryptoEnergy 1 after}, or {cryptoShare 1 after} of the bill. That is the smaller part, but it is far " +
        "from free: a secured packet takes {energy 1 after vs energy 1} energy than a plain one.",
    },
    {
      caption: "An older chip",
      scene: SENSOR,
      question:
        "Engineers like to say that sending a bit costs far more than computing on it. Does the radio still " +
        "cost more if the sensor is built on an 8051, a much older design?",
      choices: ["No, crypto now costs more", "Yes, narrowly", "Yes, by far"],
      right: 0,
      task: "Swap the chip, and see whether crypto's share passes one half.",
      control: "sender.hardware",
      target: "ds80c323",
      explanation:
        "No. The suite and the frame are the same, but this chip spends {cryptoEnergy 2 after} on sealing, " +
        "{cryptoEnergy 2 after / cryptoEnergy 2} times as much as the last one, while the radio takes " +
        "{radioEnergy 2 after}. Crypto is now an estimated {cryptoShare 2 after} of the bill. The saying describes particular " +
        "hardware: it is no law of nature.",
    },
    {
      caption: "Crypto for nothing",
      scene: SENSOR,
      question: "An ASIC does AES in dedicated circuits, for almost no energy. Does that make security free?",
      choices: ["Yes, to within 1%", "No, something else still costs"],
      right: 1,
      task: "Swap the chip, and watch the gap between the two energy curves.",
      control: "sender.hardware",
      target: "asic",
      explanation:
        "No. Sealing falls to an estimated {cryptoEnergy 2 after}, just {cryptoShare 2 after} of the bill, yet a " +
        "secured packet still takes {energy 2 after vs energy 1 after} energy than a plain one. Security adds a " +
        "counter and a MIC to each frame, {securityBytes 2} in all, and the radio has to send them. No processor " +
        "can remove that cost.",
    },
    {
      caption: "A better radio",
      scene: SENSOR,
      question: "Keep the 8-bit chip, and fit a newer, more frugal radio. What happens to crypto's share of the bill?",
      choices: ["It falls", "It stays the same", "It rises"],
      right: 2,
      task: "Swap the radio, and compare the two plots.",
      control: "network.radio",
      target: "nrf52840",
      explanation:
        "It rises, from {cryptoShare 2} to {cryptoShare 2 after}. Sealing costs what it did, but the radio's part " +
        "has dropped from {radioEnergy 2} to {radioEnergy 2 after}. So “crypto or radio?” has no general answer. " +
        "It depends on the pair of chips, and each time that one improves, the other matters more.",
    },
  ],
);
