import type { ErrorClass } from "../../core/engine";
import type { ModelId } from "../../scene/panels/packets/network";

export type Witness = "ns-3" | "simulator";

export interface Model {
  name: string;
  title: string;
  summary: string;
  /** The reasoning, a step at a time. */
  steps: readonly string[];
  limits: readonly string[];
  /** Each part of the model, and the best thing that it has been compared with. */
  checks: readonly (readonly [part: string, Witness])[];
  errors: readonly (readonly [ErrorClass, label: string])[];
}

const ONE_ROOM = "Every node hears every other, at the same power. There are no hidden nodes, fading or interference.";
const NO_CAPTURE =
  "Frames that overlap are all lost. Real receivers often capture the stronger one, so under load the model is the pessimistic case.";
const OTHER_CONSTANTS = ["wpan-other-constants", "Another band, other constants, or no ACKs"] as const;

export const MODELS: Record<ModelId, Model> = {
  wpan: {
    name: "802.15.4",
    title: "An 802.15.4 star without beacons",
    summary:
      "Sensors send to one coordinator by unslotted CSMA/CA: back off at random, listen briefly, and send if the channel is clear.",
    steps: [
      "For each number of contending sensors, find how often a CCA meets a busy channel and how often a frame or its ACK collides.",
      "Follow one packet through its backoffs and retries, for its chance of arriving and the time that it takes.",
      "Let the number of contenders rise and fall as packets come and go, and average over it.",
      "Solve the MAC queue with that service time, and repeat until the queue and the contention agree.",
    ],
    limits: [
      ONE_ROOM,
      NO_CAPTURE,
      "A CCA senses only its last instant, as in ns-3, so the gap before an ACK looks idle.",
      "Successive CCAs are taken as independent. At moderate load this makes delivery up to three points too low.",
    ],
    checks: [
      ["2.4 GHz, standard constants, ACKs on, crypto at both ends", "ns-3"],
      ["868 and 915 MHz, other CSMA/CA constants, ACKs off", "simulator"],
      ["Bit errors", "simulator"],
    ],
    errors: [["wpan-standard", "Standard constants"], OTHER_CONSTANTS],
  },
  beacons: {
    name: "With beacons",
    title: "An 802.15.4 star with beacons",
    summary:
      "A beacon opens each active period, in which sensors contend by slotted CSMA/CA. They then sleep until the next, and wake together with whatever has piled up.",
    steps: [
      "Solve contention as without beacons, but in backoff slots and with two CCAs before each frame.",
      "Fill one sensor's queue while the channel is closed.",
      "Serve it a packet at a time through the active period. Contention starts high and eases as the others empty.",
      "Repeat until one beacon interval leaves the queue as it found it.",
    ],
    limits: [
      ONE_ROOM,
      NO_CAPTURE,
      "Beacons are never lost, and there are no guaranteed time slots.",
      "At superframe orders 0 and 1 only a few frames fit between beacons, and the model can be far too hopeful.",
      "The sender's crypto is not taken to smooth its packets, which overstates the loss from a MAC queue of one or two.",
    ],
    checks: [
      ["Slotted CSMA/CA, always active", "simulator"],
      ["An inactive period of up to seven eighths of the interval", "simulator"],
    ],
    errors: [
      ["beacons-always-active", "Always active"],
      OTHER_CONSTANTS,
      ["beacons-often-closed", "An inactive period, or superframe order 0 or 1"],
    ],
  },
  wifi: {
    name: "Wi-Fi",
    title: "One 802.11 cell",
    summary:
      "Stations send to an access point, which may open, reseal and relay each frame. They count down a random backoff while the channel is idle, and double it after every failure.",
    steps: [
      "For each number of backlogged stations, find the time from one frame's departure to the next.",
      "Track the number of frames in all stations together, since stations tend to be backlogged at the same time.",
      "A frame that finds the cell idle is sent at once, with no backoff.",
      "A relaying access point carries every flow on one contender's share of the channel, so it has a queue of its own.",
    ],
    limits: [
      ONE_ROOM,
      NO_CAPTURE,
      "802.11a at one fixed rate, with no RTS/CTS, aggregation, priorities or beacons.",
      "Between 80% and 100% of capacity, latency can be up to a quarter too low.",
      "A large cell near collapse has two stable states. The plots then say so, and which one they show.",
    ],
    checks: [
      ["Uplink, with crypto at both ends, at 6, 24 and 54 Mb/s", "ns-3"],
      ["Relaying, without crypto", "ns-3"],
      ["Crypto at a relaying access point, and the other rates", "simulator"],
      ["Bit errors", "simulator"],
    ],
    errors: [
      ["wifi-uplink", "Uplink"],
      ["wifi-relayed-or-noisy", "Relayed, or with bit errors"],
    ],
  },
  kilavi: {
    name: "KILAVI",
    title: "KILAVI's sensors and relays",
    summary:
      "Sensors report to a master over a 50 kb/s radio, through relays that do not decrypt. The paper times one message on one hop; what happens when messages meet is our choice.",
    steps: [
      "A message costs its crypto, its transfer to the radio, and 1.33 ms plus 0.16 ms a byte of sending.",
      "A sensor sends without listening. Its message survives if no other starts within one message's length of it.",
      "A relay is deaf while it forwards, so the first one misses what arrives meanwhile.",
      "Bit errors can strike on every hop, and nothing is sent again.",
    ],
    limits: [
      "No carrier sense, ACK or retry: the paper mentions none, so this is pure ALOHA.",
      "All sensors share one chain of relays, and each hop is heard only by the next node.",
      "The paper's 32 bytes and their tag do not fit the radio's frame. We follow the paper unless you choose two frames.",
      "As in the paper, waking the radio from power-down costs nothing.",
    ],
    checks: [
      ["Collisions among sensors", "simulator"],
      ["Several hops, two frames, bit errors", "simulator"],
    ],
    errors: [["kilavi", "Any number of hops"]],
  },
};
