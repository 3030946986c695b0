/** A key exchange as a sequence diagram, with the words that must travel with it. */

import { formatQuantity, type SequenceChart, type SequenceStep } from "../../chart";
import { describeKeys } from "../../ui/protection";
import type { ExchangeReading, ExchangeTurn } from "../engine";
import { cautioned } from "./captions";

const time = (seconds?: number | null) => formatQuantity(seconds, "s");

function stepsOf({ by: end, does, computingSeconds, holds, message, frames, carryingSeconds }: ExchangeTurn) {
  const computing = { end, label: does, seconds: computingSeconds };
  const sending = { end, label: holds, seconds: carryingSeconds, message: { bytes: message, frames } };
  return [computing, sending].filter(({ seconds }) => seconds > 0) as SequenceStep[];
}

/** What one exchange costs and buys, a sentence each. */
export function exchangeFacts({ report, secondsRange, protection }: ExchangeReading): string[] {
  const { messages, bytes, frames, seconds, firstPacketSeconds, joules, ramBytes, once } = report;
  const range = secondsRange ? ` (${secondsRange.map(time).join(" to ")}, by the estimates’ ranges)` : "";
  return [
    `${messages} messages, of ${bytes} bytes in ${frames} frames, take ${time(seconds)}${range}.`,
    firstPacketSeconds && `The first packet arrives after ${time(firstPacketSeconds)}.`,
    `The sender spends ${formatQuantity(joules, "J")}, and needs about ${formatQuantity(ramBytes, "B")} of RAM.`,
    once &&
      `Once only, it turns the passphrase into a master key: ${time(once.seconds)} and ${formatQuantity(once.joules, "J")}.`,
    protection.keyExchange && `It gives ${describeKeys(protection.keyExchange)}.`,
  ].filter((fact) => typeof fact === "string");
}

export function exchangeChart(exchange: ExchangeReading): SequenceChart {
  return {
    kind: "sequence",
    title: `One key exchange: ${exchange.name}`,
    assumptions: exchange.assumptions.join(", "),
    ...cautioned(exchange.cautions, [], [exchangeFacts(exchange).join(" "), "Steps are not drawn to scale."]),
    sourceIds: exchange.sources,
    ends: exchange.ends,
    steps: exchange.turns.flatMap(stepsOf),
  };
}
