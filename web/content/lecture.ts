import type { AirtollDocument, AttackMove, Scene } from "../core/engine";
import { bothEnds, designs } from "./presets/preset";

const FLIP: AttackMove = { kind: "flip", part: "payload", byte: 12, bit: 0 };
const MEND: AttackMove = { kind: "rewrite", text: "DOOR=7;OPEN=1", mend: true };
const REPLAY: AttackMove = { kind: "replay" };
const [WEP, CCMP] = [1, 2];

function scene(caption: string, selected: number, own: Partial<Scene>): Scene {
  return {
    caption,
    scenario: {
      version: 1,
      ...bothEnds({ hardware: "arm9" }),
      network: { kind: "wifi", nodes: 1 },
      traffic: { payloadBytes: 100, packetsPerSecond: 10 },
      battery: { kind: "two-aa" },
    },
    designs: designs({ suite: { id: "none" } }, { suite: { id: "wep" } }, { suite: { id: "ccmp" } }),
    selected,
    linkEnds: true,
    x: { parameter: "traffic.packetsPerSecond" },
    figures: [{ metric: "energy" }],
    ...own,
  };
}

const attack = (...moves: AttackMove[]): Partial<Scene> => ({ view: "attack", attack: { moves }, hideResult: true });

const bars = (metric: "latency" | "energy"): Partial<Scene> => ({
  x: { parameter: "design" },
  figures: [{ metric, stacked: true }],
  controls: { shown: ["sender.hardware", "traffic.payloadBytes"] },
  hideResult: true,
});

/** Ten scenes of two minutes. All but the frames start hidden, so that the room can guess. */
export const LECTURE: AirtollDocument & { title: string } = {
  format: 1,
  model: 2,
  title: "From an attack to its price",
  scenes: [
    scene("WEP encrypts a message and its checksum", WEP, { view: "frame" }),
    scene("Flip one bit. Does the receiver notice?", WEP, attack(FLIP)),
    scene("Mend the checksum too, without the key", WEP, attack(FLIP, MEND)),
    scene("Or simply send an old frame again", WEP, attack(FLIP, MEND, REPLAY)),
    scene("CCMP adds a counter and a keyed tag", CCMP, { view: "frame" }),
    scene("The same three moves, against CCMP", CCMP, attack(FLIP, REPLAY, MEND)),
    scene("What if the sender forgets its counter?", CCMP, attack({ kind: "repeat-nonce", text: "PIN=4711;OK=1" })),
    scene("And who protects the acknowledgement?", CCMP, attack({ kind: "forge-ack" })),
    scene("What does the sound suite cost in time?", CCMP, bars("latency")),
    scene("And in energy? Try an ESP32, with its AES engine", CCMP, bars("energy")),
  ],
};
