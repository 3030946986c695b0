/** Units as people write them in a heading or a cell, and what they come to in the core's own. */

import { type DisplayUnit, displayUnits } from "../../chart/units";

/** Parameters whose own unit is a multiple of another. */
const BASES: Record<string, string> = { ms: "s", MHz: "Hz", "Mb/s": "b/s" };

const FURTHER: Record<string, DisplayUnit[]> = {
  ratio: [{ symbol: "ratio", size: 1 }],
  "b/s": [
    { symbol: "B/s", size: 8 },
    { symbol: "kB/s", size: 8e3 },
    { symbol: "MB/s", size: 8e6 },
  ],
  "packets/s": [
    { symbol: "packets/min", size: 1 / 60 },
    { symbol: "packets/h", size: 1 / 3600 },
  ],
};

/** Applied in order, to lower-case text. */
const SPELLINGS: [RegExp, string][] = [
  [/\s*\bper\b\s*/g, "/"],
  [/\s+/g, ""],
  [/^(micro|u|âμ|î¼)/, "μ"],
  [/^milli/, "m"],
  [/^nano/, "n"],
  [/^kilo/, "k"],
  [/^mega/, "m"],
  [/(seconds?|secs?)$/, "s"],
  [/(minutes?|mins)$/, "min"],
  [/(hours?|hrs?)$/, "h"],
  [/^(d|day)$/, "days"],
  [/^(y|yrs?|year)$/, "years"],
  [/joules?/, "j"],
  [/watts?$/, "w"],
  [/bps$|bits?\/s$/, "b/s"],
  [/\/bit$/, "/b"],
  [/^(bytes?|octets?)$/, "b"],
  [/^(pps|(packet|pkts?|frames?|p|1)?\/s)$/, "packets/s"],
  [/^(\/cent|percent|pct)$/, "%"],
  [/^(fraction|share|0[-–]1)$/, "ratio"],
];

function respelt(symbol: string): string {
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), symbol.normalize("NFKC").toLowerCase());
}

/** The units in which a quantity measured in `unit` may be given, each with its size in `unit`. */
export function unitsFor(unit: string): DisplayUnit[] {
  const base = BASES[unit] ?? unit;
  const all = [...displayUnits(base), ...(FURTHER[base] ?? [])];
  const own = all.find(({ symbol }) => symbol === unit)?.size ?? 1;
  return all.map(({ symbol, size }) => ({ symbol, size: size / own }));
}

/**
 * The unit that `written` stands for. Letter case counts only in telling bytes from bits a second, and not even there
 * in "KB/S", whose capital S shows that case was lost.
 */
export function findUnit(written: string, unit: string): DisplayUnit | undefined {
  const offered = unitsFor(unit);
  const bytes = /^([kKM]?)(?:B\/s|Bps|[bB]ytes\/s)$/.exec(written);
  if (bytes) return offered.find(({ symbol }) => symbol === `${bytes[1]?.replace("K", "k")}B/s`);
  const spelt = respelt(written);
  if (unit === "" && /^(count|n|#|-)$/.test(spelt)) return offered[0];
  const meant = unit === "packets/s" && spelt === "hz" ? unit : spelt;
  return offered.find(({ symbol }) => respelt(symbol) === meant);
}
