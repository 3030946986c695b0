/** The one place where numbers become text, so that plots, read-outs, tables and CSV agree to the digit. */

import { type DisplayUnit, displayUnit } from "./units";

/** Stands in for a value that does not exist. */
export const NO_VALUE = "–";

const SIGNIFICANT_DIGITS = 3;
/** Enough to repeat what a user typed, and few enough to drop floating-point dust. */
const SETTING_DIGITS = 6;
/** A difference below this share of its value is left by floating-point sums, and means nothing. */
const DUST = 1e-9;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** Whole numbers of these are counted, not measured: 1,024 B is not rounded to 1,020 B. */
const COUNTED = new Set(["", "B", "bytes", "bits", "cycles", "packets"]);

type Value = number | null | undefined;

/** Finite, and with room to spare for rounding and for a change of unit. */
export function isNumber(value: Value): value is number {
  return typeof value === "number" && Math.abs(value) < 1e100;
}

/** Rounds to decimal digits first, so that the digits are the same under every prefix. */
function inUnit(value: number, unit: DisplayUnit, digits: number): number {
  const decimal = Number.isInteger(Math.log10(unit.size));
  return Number(((decimal ? Number(value.toPrecision(digits)) : value) / unit.size).toPrecision(digits));
}

function powerOfTen(value: number, digits: number | undefined): string {
  const [mantissa, exponent] = value.toExponential(digits && digits - 1).split("e");
  const raised = `${Number(exponent)}`.replace("-", "⁻").replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)] ?? "");
  return mantissa === "1" ? `10${raised}` : `${mantissa}×10${raised}`;
}

/** Writes a rounded number, padded with zeros to `digits` if they are given. */
function write(value: number, digits?: number): string {
  if (value === 0) return "0";
  if (value < 0) return `−${write(-value, digits)}`;
  if (value < 1e-4 || value >= 1e9) return powerOfTen(value, digits);
  const text = digits && value < 10 ** digits ? value.toPrecision(digits) : `${value}`;
  return value < 999 ? text : text.replace(/^\d{4,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

function withSymbol(text: string, { symbol }: DisplayUnit): string {
  return symbol === "" || symbol === "%" || symbol === "×" ? text + symbol : `${text} ${symbol}`;
}

const isCount = (value: number, unit: string) => COUNTED.has(unit) && Number.isInteger(value) && Math.abs(value) < 1e9;

/** A result, to three significant digits: `formatQuantity(4.27e-5, "J")` is "42.7 µJ". */
export function formatQuantity(value: Value, unit = "", digits = SIGNIFICANT_DIGITS): string {
  return formatIn(value, unit, displayUnit(unit, value ?? 0), digits);
}

/** A result in the unit of its plot's axis, whatever its own size: "0.0427 mJ". */
export function formatIn(value: Value, unit: string, shown: DisplayUnit, digits = SIGNIFICANT_DIGITS): string {
  if (!isNumber(value)) return NO_VALUE;
  if (isCount(value, unit)) return withSymbol(write(value), shown);
  return withSymbol(write(inUnit(value, shown, digits), digits), shown);
}

/** A result beside a limit that it misses, with as many digits as it takes to tell them apart. */
export function formatBeside(value: Value, limit: number, unit: string): string {
  const differs = (digits: number) => formatQuantity(value, unit, digits) !== formatQuantity(limit, unit, digits);
  return formatQuantity(value, unit, [3, 4, 5, 6, 7, 8, 9].find(differs));
}

/** Half of an interval round `value`: "± 1.20 ms". */
export function formatMargin(margin: Value, value: Value, unit: string): string {
  if (!isNumber(margin)) return NO_VALUE;
  return margin <= DUST * Math.abs(value ?? 0) ? "± 0" : `± ${formatQuantity(margin, unit)}`;
}

/** An input, as it was typed and with no padding: "0.5 packets/s", "1,024 B". */
export function formatSetting(value: Value, unit = ""): string {
  if (!isNumber(value)) return NO_VALUE;
  const shown = displayUnit(unit, value);
  return withSymbol(write(isCount(value, unit) ? value : inUnit(value, shown, SETTING_DIGITS)), shown);
}

/** A change in percent, with its sign: "+12.3%". */
export function formatChange(percent: Value): string {
  if (isNumber(percent) && Math.abs(percent) < 100 * DUST) return "0%";
  return (isNumber(percent) && percent > 0 ? "+" : "") + formatQuantity(percent, "%");
}

/** A tick's number, in the unit that its axis names. */
export function formatTick(value: number, unit: DisplayUnit): string {
  return write(inUnit(value, unit, 12));
}

/** A result as a bare number in a column's unit, with the digits that `formatQuantity` shows. */
export function roundResult(value: number, unit: string, column: DisplayUnit): number {
  return isCount(value, unit) ? value : inUnit(value, column, SIGNIFICANT_DIGITS);
}

/** An input as a bare number in a column's unit, with the digits that `formatSetting` shows. */
export function roundSetting(value: number, unit: string, column: DisplayUnit): number {
  return isCount(value, unit) ? value : inUnit(value, column, SETTING_DIGITS);
}

/** "Latency (ms)". */
export function labelWithUnit(label: string, { symbol }: DisplayUnit): string {
  return symbol ? `${label} (${symbol})` : label;
}
