/** Rates as people say them: "every 10 s", "once a minute", "5/min". */

import { readNumber, showNumber } from "./typedNumber";

const PERIODS = [
  { name: "week", short: "weeks", seconds: 604_800, spelt: /^weeks?$/ },
  { name: "day", short: "days", seconds: 86_400, spelt: /^(d|days?)$/ },
  { name: "hour", short: "h", seconds: 3600, spelt: /^(h|hrs?|hours?)$/ },
  { name: "minute", short: "min", seconds: 60, spelt: /^(m|mins?|minutes?)$/ },
  { name: "second", short: "s", seconds: 1, spelt: /^(s|secs?|seconds?)$/ },
  { name: "millisecond", short: "ms", seconds: 1e-3, spelt: /^(ms|milliseconds?)$/ },
];
const COUNTS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const BITS: Record<string, number> = { "": 1, k: 1e3, m: 1e6, g: 1e9 };

const NUMBER = String.raw`([\d.,]+(?:e[+-]?\d+)?)`;
/** "5 packets every 2 min". Either number may be left out. */
const PER_PERIOD = new RegExp(
  `^${NUMBER}? ?(?:times?|x|packets?|pkts?)? ?(?:/|per|every|each|an?|in) ?${NUMBER}? ?([a-z]*)$`,
);
/** A bare "10 s" is the time between packets. */
const INTERVAL = new RegExp(`^()${NUMBER} ?([a-z]+)$`);
const IN_BITS = new RegExp(`^${NUMBER} ?([kmg]?)b(?:its?)?(?:/s|ps)$`);

const numberIn = (digits?: string) => (digits ? (readNumber(digits).value ?? Number.NaN) : 1);

/** In packets a second, or nothing if `typed` is no such phrase. */
export function readRate(typed: string, bitsPerPacket: number): number | undefined {
  const text = typed
    .toLowerCase()
    .replace(/\bonce\b|^\s*a (?=packet)/, "1 ")
    .replace(/\b(twice|other)\b/, "2")
    .replace(/\bhalf(?: an?)?\b/, "0.5")
    .replace(/[a-z]+/g, (word) => (COUNTS.includes(word) ? `${COUNTS.indexOf(word)}` : word))
    .replace("hourly", "/h")
    .replace("daily", "/d")
    .replace(/(hz|pps)\s*$/, "/s")
    .replace(/\s+/g, " ")
    .trim();
  const [, amount, prefix] = IN_BITS.exec(text) ?? [];
  // A capital B would be bytes.
  if (amount && !/B(\/|ps)/.test(typed)) return finite((numberIn(amount) * (BITS[prefix ?? ""] ?? 1)) / bitsPerPacket);

  const [, count, periods, unit] = PER_PERIOD.exec(text) ?? INTERVAL.exec(text) ?? [];
  const period = PERIODS.find(({ spelt }) => spelt.test(unit || (periods ? "s" : "")));
  return period && finite(numberIn(count) / (numberIn(periods) * period.seconds));
}

const finite = (rate: number) => (Number.isFinite(rate) ? rate : undefined);

/** "once a minute" or "every 90 s", for a rate below one a second whose interval is a round time. */
export function sayRate(rate: number): string | undefined {
  if (!(rate < 1)) return undefined;
  for (const { name, short, seconds } of PERIODS.slice(0, -1)) {
    const count = 1 / (rate * seconds);
    if (Math.abs(count / Math.round(count) - 1) > 1e-9) continue;
    return count < 1.5
      ? `once ${name === "hour" ? "an" : "a"} ${name}`
      : `every ${showNumber(Math.round(count))} ${short}`;
  }
}
