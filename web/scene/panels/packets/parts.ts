import type { LatencyParts, Losses, NetworkReading } from "../../../core/engine";

export interface Part<Id> {
  id: Id;
  label: string;
  explanation: string;
  /** One of the `--part-N` colours: crypto and its queues, the channel, or a relay. */
  colour: number;
  /** Rows depend on the network, or on whether a part is counted at all, so that they stay put during a drag. */
  exists?(network: NetworkReading, value: number): boolean;
}

const CRYPTO = 1;
const CHANNEL = 2;
const QUEUE = 3;
const RELAY = 4;
const OVERHEAD = 6;

const isCounted = (_: NetworkReading, value: number) => value > 0;

export const LOSSES: readonly Part<keyof Losses>[] = [
  {
    id: "senderQueue",
    label: "Sender or MAC queue",
    explanation: "The sender's crypto queue or its MAC queue was full.",
    colour: QUEUE,
  },
  {
    id: "channelAccess",
    label: "Channel access",
    explanation: "The sender found the channel busy too many times in a row, and gave up.",
    colour: CHANNEL,
    exists: ({ givesUpOnBusyChannel }) => givesUpOnBusyChannel,
  },
  {
    id: "retries",
    label: "Collisions, retries spent",
    explanation: "The last transmission that the protocol allows overlapped another.",
    colour: CHANNEL,
  },
  {
    id: "bitErrors",
    label: "Bit errors",
    explanation: "The last transmission that the protocol allows was hit by a bit error. Longer frames are hit more.",
    colour: CHANNEL,
  },
  {
    id: "relayQueue",
    label: "Relay queue",
    explanation: "The access point or a relay had no room for it, after it had already used the channel once.",
    colour: RELAY,
    exists: ({ relays }) => relays,
  },
  {
    id: "receiverQueue",
    label: "Receiver queue",
    explanation: "It arrived intact, but the receiver's crypto queue was full.",
    colour: QUEUE,
  },
];

export const DELAYS: readonly Part<keyof LatencyParts>[] = [
  {
    id: "waking",
    label: "Waking",
    explanation: "Starting the processor, crystal and radio, for packets that find the sender asleep.",
    colour: OVERHEAD,
    exists: isCounted,
  },
  {
    id: "stack",
    label: "Stack",
    explanation: "The protocol software at both ends.",
    colour: OVERHEAD,
    exists: isCounted,
  },
  {
    id: "bus",
    label: "Bus",
    explanation: "Moving bytes between processor and radio, at both ends.",
    colour: OVERHEAD,
    exists: isCounted,
  },
  {
    id: "senderQueue",
    label: "Sender queue",
    explanation: "Waiting for the sender to seal earlier packets.",
    colour: QUEUE,
  },
  { id: "senderCrypto", label: "Sealing", explanation: "The sender's crypto on this packet.", colour: CRYPTO },
  {
    id: "macQueue",
    label: "MAC queue",
    explanation: "Waiting for the radio to finish with earlier frames.",
    colour: QUEUE,
  },
  {
    id: "transfer",
    label: "Transfer",
    explanation: "Moving the frame from the processor to the radio.",
    colour: CHANNEL,
    exists: ({ waitsForTransfer }) => waitsForTransfer,
  },
  {
    id: "channelAccess",
    label: "Channel access",
    explanation: "Backoff, listening for a clear channel, failed attempts, and any wait for the next beacon.",
    colour: CHANNEL,
    exists: ({ listensFirst }) => listensFirst,
  },
  { id: "transmission", label: "Sending", explanation: "The transmission that gets through.", colour: CHANNEL },
  {
    id: "relay",
    label: "Relaying",
    explanation: "Everything from the end of the first hop to the end of the last.",
    colour: RELAY,
    exists: ({ relays }) => relays,
  },
  {
    id: "receiverQueue",
    label: "Receiver queue",
    explanation: "Waiting for the receiver to open earlier packets.",
    colour: QUEUE,
  },
  { id: "receiverCrypto", label: "Opening", explanation: "The receiver's crypto on this packet.", colour: CRYPTO },
];
