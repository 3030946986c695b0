/** The numbers in a spreadsheet's cells, whichever marks they are written with. */

export type DecimalMark = "." | ",";

export interface Written {
  /** Its value under each decimal mark with which it is a number at all. */
  readings: Partial<Record<DecimalMark, number>>;
  /** What follows the digits: "ms", "%", or nothing. */
  unit: string;
}

const MISSING = /^(|[-–—?.]|n\/?a|n\.a\.|#n\/a|#nv|nan|null|none)$/i;
const PARTS = /^([+-]?)([\d.,' ]*\d[.,]?)(e[+-]?\d+)? ?([\p{L}%][\p{L}/ ]*)?$/iu;
/** "12.2 ± 0.4 ms" and "12.2 ms ± 0.4 ms" are both 12.2 ms. */
const SPREAD = /(?<=\d) ?(?:±|\+\/?-) ?[\d.,]+(?:e[+-]?\d+)?( ?\D*)$| ?(?:±|\+\/?-) ?[\d.,]+\D*$/i;
const LONGEST = 60;

/** Whether the cell says that nothing was measured. */
export const isMissing = (cell: string) => MISSING.test(cell);

/** Thousands come in threes, or in twos before the last three as in India, and never after a leading zero. */
const SHAPES: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}([,' ])(?:\d{2,3}\2)*\d{3})(?:\.(\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.' ])(?:\d{3}\2)*\d{3})(?:,(\d*))?$/,
};

export function readWritten(cell: string): Written | undefined {
  const parts =
    cell.length <= LONGEST && PARTS.exec(cell.replace(SPREAD, "$1").replace(/[−–]/g, "-").replace(/[’ʼ]/g, "'"));
  if (!parts) return undefined;
  const [, sign, digits = "", exponent = "", unit = ""] = parts;
  const readings: Written["readings"] = {};
  for (const mark of [".", ","] as const) {
    const [matched, whole = "", grouping, fraction = ""] = SHAPES[mark].exec(digits) ?? [];
    if (matched === undefined || (grouping && exponent)) continue;
    readings[mark] = Number(`${sign}0${whole.replace(/\D/g, "")}.${fraction}0${exponent}`);
  }
  return Object.keys(readings).length > 0 ? { readings, unit: unit.trim() } : undefined;
}

/** The "0.4 ms" of "12.2 ± 0.4 ms" or "12.2 ms ± 0.4"; empty for a cell without a spread. */
export function marginOf(cell: string): string {
  const margin = /\d.*?(?:±|\+\/?-) ?([\d.,].*)$/.exec(cell.slice(0, LONGEST))?.[1] ?? "";
  return readWritten(margin)?.unit === "" ? `${margin} ${readWritten(cell)?.unit ?? ""}`.trim() : margin;
}

/** The decimal mark that these numbers show, if those that show one agree. */
export function markShownBy(numbers: readonly Written[]): DecimalMark | undefined {
  const shown = new Set(numbers.map(({ readings }) => Object.keys(readings).join("")).filter((marks) => !marks[1]));
  return shown.size === 1 ? ([...shown][0] as DecimalMark) : undefined;
}
