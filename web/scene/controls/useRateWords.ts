import { formatQuantity } from "../../chart";
import type { Words } from "../../ui/NumberField";
import { readRate, sayRate } from "../../ui/spokenRate";
import { useNetwork, useReading } from "../state";

/** The ways to type a packet rate, and a line that offers them. On a fast network people think in Mb/s. */
export function useRateWords(rate: number): { words: Words; hint: string } {
  const bitsPerPacket = 1e6 * (useReading().value?.megabitsPerPacket ?? Number.NaN);
  const isFast = useNetwork()?.ratesInBits;
  const example = isFast ? "3 Mb/s" : "once a minute";
  const each = isFast ? `${formatQuantity(rate * bitsPerPacket, "b/s")} per node` : "Per node";
  return {
    words: {
      read: (text) => readRate(text, bitsPerPacket),
      // 0.5 stays as it was typed, but 1/60 has no end.
      say: (value) => (value === Number(value.toPrecision(6)) ? undefined : sayRate(value)),
      example,
    },
    hint: `${each}. You can type “${example}”.`,
  };
}
