import type { Overrides, Scene } from "../../core/engine";
import { bothEnds, designs } from "../presets/preset";
import { lesson, loneSensor } from "./lesson";

function sensor(suite: Overrides["suite"]): Scene {
  return {
    scenario: loneSensor(70),
    designs: designs({ suite: { id: "none" } }, { suite }),
    selected: 1,
    x: { parameter: "traffic.payloadBytes", min: 4, max: 90 },
    figures: [
      { metric: "cryptoTime", min: 0, max: 0.01 },
      { metric: "energy", min: 0, max: 4e-4 },
    ],
  };
}

const WIFI: Scene = {
  ...sensor({ id: "ccmp" }),
  scenario: {
    version: 1,
    ...bothEnds({ hardware: "arm9" }),
    network: { kind: "wifi", nodes: 1 },
    traffic: { payloadBytes: 1500, packetsPerSecond: 10 },
  },
  x: { parameter: "traffic.payloadBytes", min: 100, max: 1500 },
  figures: [
    { metric: "cryptoTime", min: 0, max: 1e-3 },
    { metric: "energy", min: 0, max: 8e-4 },
  ],
};

export const PROTECTION = lesson(
  "What the cheapest suite fails to protect",
  "Trim a suite four ways, then watch an attacker to see what each saving gave away.",
  [
    {
      caption: "Encryption alone",
      scene: sensor({ id: "wpan-enc-mic-64" }),
      question:
        "The cheapest 802.15.4 suite encrypts, and sends no MIC. An attacker cannot read its packets. Can they " +
        "change one to say what they want?",
      choices: ["Not without the key", "Only into random noise", "Yes, bit by bit"],
      right: 2,
      task: "Drop the MIC. Note the saving, and the line on protection under the control.",
      control: "suite.id",
      target: "wpan-enc",
      explanation:
        "Yes. CTR mode XORs the data with a keystream, so flipping a bit on air flips that very bit of the " +
        "message. An attacker who knows the layout can turn “off” into “on”, and nothing at the receiver notices. " +
        "That is the price of {energy 2 after vs energy 2} energy. " +
        "[See the attack run](#/frame/wpan-enc/see_flip-bit) on the Frame page, then go back to carry on.",
    },
    {
      caption: "A tag alone",
      scene: sensor({ id: "wpan-enc-mic-64" }),
      question: "Try the opposite: keep the MIC, and drop the encryption. What can an attacker do now?",
      choices: ["Read packets", "Forge packets", "Both"],
      right: 0,
      task: "Drop the encryption.",
      control: "suite.id",
      target: "wpan-mic-64",
      explanation:
        "Read them, and no more: forgeries and replays are still refused. Sealing takes {cryptoTime 2 after} " +
        "instead of {cryptoTime 2}, and a packet takes {energy 2 after vs energy 2} energy. For an outdoor " +
        "thermometer that may be a fair trade; for a sensor that shows who is at home, it is not. " +
        "[See the payload in the clear](#/frame/wpan-mic-64/see_repeated-blocks).",
    },
    {
      caption: "No counter",
      scene: sensor({ id: "wpan-mic-64" }),
      question:
        "The 2003 edition of this suite is cheaper still, as it sends no frame counter. Every packet has a valid " +
        "MIC. Can an attacker with no key get one accepted?",
      choices: ["No, the MIC stops them", "Yes"],
      right: 1,
      task: "Go back to the older edition.",
      control: "suite.edition",
      target: 2003,
      explanation:
        "Yes, by recording a packet and sending it again. A MIC shows who made a message, but not when: " +
        "yesterday's “unlock” is as genuine as today's. The counter, which must rise with each frame, is what " +
        "exposes a replay. This edition adds {securityBytes 2 after} to a frame instead of {securityBytes 2}. " +
        "[See a replay get through](#/frame/wpan-mic-64/suite.edition_2003/see_replay).",
    },
    {
      caption: "A checksum for a tag",
      scene: WIFI,
      question:
        "On Wi-Fi, WEP is much cheaper than CCMP. In place of a MIC it sends a checksum, hidden by the " +
        "encryption. Does that catch a changed packet?",
      choices: ["It catches noise, but not an attacker", "Yes, since it is encrypted"],
      right: 0,
      task: "Swap CCMP for WEP.",
      control: "suite.id",
      target: "wep",
      explanation:
        "Only noise. The checksum is linear, so an attacker who flips bits of the message can work out which bits " +
        "of the checksum to flip, without decrypting either. [See it done](#/frame/wep/see_mend-crc). " +
        "WEP seals {cryptoTime 2 / cryptoTime 2 after} times as fast here, and keeps none of its promises. First decide what " +
        "must be protected; then compare costs, among the suites that protect it.",
    },
  ],
);
