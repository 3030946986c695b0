import { formatQuantity } from "../../../chart";
import type { LossCause, PacketActivity, Timeline, TimelineLane, TimelineStep } from "../../../core/engine";

/** How a step is drawn. The spans are listed in the key. */
export type Look = keyof typeof SPAN_LOOKS | "created" | "delivered" | "dropped";

export const SPAN_LOOKS = {
  queue: "Queue",
  crypto: "Crypto",
  transfer: "Waking, stack or transfer",
  backoff: "Backoff",
  listening: "Listening",
  busy: "Channel busy",
  sending: "Sending",
  ack: "ACK",
  spoilt: "Collision or bit error",
} as const;

interface Words {
  node: string;
  packet: string;
  duration: string;
  age: string;
  cause: string;
}

const ACTIVITIES: Record<PacketActivity, [Look, (words: Words) => string]> = {
  created: ["created", (w) => `${w.node} creates ${w.packet}.`],
  waking: ["transfer", (w) => `${w.node} is asleep, and takes ${w.duration} to wake for ${w.packet}.`],
  stack: ["transfer", (w) => `${w.node} takes ${w.duration} to pass ${w.packet} through its protocol stack.`],
  bus: ["transfer", (w) => `${w.node} takes ${w.duration} to move ${w.packet} between processor and radio.`],
  "crypto-queue": ["queue", (w) => `${w.node} is not ready, so ${w.packet} waits ${w.duration}.`],
  sealing: ["crypto", (w) => `${w.node} seals ${w.packet}, which takes ${w.duration}.`],
  "mac-queue": ["queue", (w) => `${w.node} has earlier frames to send, so ${w.packet} waits ${w.duration}.`],
  transfer: ["transfer", (w) => `${w.node} takes ${w.duration} to move ${w.packet} to its radio and start it up.`],
  backoff: ["backoff", (w) => `${w.node} waits ${w.duration} for its turn to send ${w.packet}.`],
  "channel-clear": ["listening", (w) => `${w.node} listens before sending ${w.packet}, and the channel seems clear.`],
  "channel-busy": ["busy", (w) => `${w.node} listens before sending ${w.packet}, and the channel is busy.`],
  sending: ["sending", (w) => `${w.node} sends ${w.packet}, which is on the air for ${w.duration}.`],
  collision: ["spoilt", (w) => `${w.node} sends ${w.packet}, but it collides with another frame and both are lost.`],
  "bit-error": ["spoilt", (w) => `${w.node} sends ${w.packet}, but a bit error spoils it.`],
  ack: ["ack", (w) => `${w.node} acknowledges ${w.packet}.`],
  "ack-lost": ["spoilt", (w) => `${w.node} has ${w.packet}, but its ACK is lost, so the sender does not know.`],
  "ack-timeout": ["listening", (w) => `${w.node} listens ${w.duration} for the ACK of ${w.packet}, and hears none.`],
  resealing: ["crypto", (w) => `${w.node} opens and reseals ${w.packet}, which takes ${w.duration}.`],
  opening: ["crypto", (w) => `${w.node} opens ${w.packet}, which takes ${w.duration}.`],
  delivered: ["delivered", (w) => `${w.node} delivers ${w.packet}, ${w.age} after it was created.`],
  dropped: ["dropped", (w) => `${w.node} loses ${w.packet} for good: ${w.cause}.`],
};

const CAUSES: Record<LossCause, string> = {
  "sender-crypto-queue": "its crypto queue is full",
  "mac-queue": "its MAC queue is full",
  "channel-access": "the channel was busy every time it listened",
  collision: "it collided, and will not be sent again",
  "bit-errors": "it met a bit error, and will not be sent again",
  "relay-queue": "it is still busy with earlier packets",
  "receiver-queue": "the receiver's crypto queue is full",
};

const NODES = { sender: "Sender", "access-point": "Access point", relay: "Relay", receiver: "Receiver" } as const;

export function laneName({ node, number }: TimelineLane): string {
  return number ? `${NODES[node]} ${number}` : NODES[node];
}

export function packetLetter(packet: number): string {
  return String.fromCharCode("A".charCodeAt(0) + packet);
}

export function lookOf(step: TimelineStep): Look {
  return ACTIVITIES[step.activity][0];
}

export function narrate(timeline: Timeline, step: TimelineStep): string {
  const lane = timeline.lanes[step.lane] as TimelineLane;
  return ACTIVITIES[step.activity][1]({
    node: lane.number ? laneName(lane) : `The ${laneName(lane).toLowerCase()}`,
    packet: `packet ${packetLetter(step.packet)}`,
    duration: formatQuantity(step.endSeconds - step.startSeconds, "s"),
    age: formatQuantity(step.ageSeconds, "s"),
    cause: step.cause ? CAUSES[step.cause] : "",
  });
}
