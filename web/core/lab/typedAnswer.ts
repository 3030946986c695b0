/** A number as a student types it: `0,5`, `12 ms`, `1.2e-3`, `3 × 10^-4 J`. */

import { type DisplayUnit, displayUnits } from "../../chart/units";
import { readNumber, type TypedNumber } from "../../ui/typedNumber";
import { findUnit } from "../overlay/units";

/** The core's units that have others beside them. */
const BASE_UNITS = ["s", "J", "J/b", "W", "b/s", "ratio", "Hz"];
const BESIDE_BYTES: DisplayUnit[] = [
  { symbol: "bits", size: 1 / 8 },
  { symbol: "kB", size: 1e3 },
];
/** Words that may follow a number which has no unit. */
const COUNTED = /^(x|×|times|(packet|frame|message|key|core|chain|node|sensor|block|hop)s?)$/i;

/** The base unit in which `symbol`, such as "ms", is measured, and its size there. */
export function unitOf(symbol: string): DisplayUnit & { base: string } {
  for (const base of BASE_UNITS) {
    const unit = displayUnits(base).find((one) => one.symbol === symbol);
    if (unit) return { ...unit, base };
  }
  return { symbol, size: 1, base: symbol };
}

/** In the base unit. A bare number is in `usual`, the unit that the question names. */
export function readAnswer(typed: string, usual: string): TypedNumber {
  const { base, size } = unitOf(usual);
  const text = typed
    .normalize("NFC")
    .replace(/^\s*(≈|~|about|ca\.)/i, "")
    .replace(/\s*[×x*·]\s*10\s*\^\s*([-+−]?\d+)/i, "e$1")
    .replaceAll("−", "-")
    .trim();
  const [, digits = "", written = ""] = /^([-+]?[\d.,\s]*(?:e[-+]?\d+)?)(.*?)\.?$/is.exec(text) ?? [];
  const number = readNumber(digits);
  if (number.problem !== undefined) return digits.trim() || !text ? number : { problem: "That is not a number." };
  const symbol = written.trim();
  if (!symbol || (!base && COUNTED.test(symbol))) return { value: number.value * size };
  const unit = findUnit(symbol, base) ?? (base === "B" && BESIDE_BYTES.find((one) => one.symbol === symbol));
  if (!unit)
    return {
      problem: usual ? `“${symbol}” is not a unit like ${usual}.` : `Type the number alone, without “${symbol}”.`,
    };
  return { value: number.value * unit.size };
}
