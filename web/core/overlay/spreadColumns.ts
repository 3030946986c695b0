/** Which columns hold the spread of a result, and of which. */

import type { Column, ColumnAnswer } from "./columns";
import { bracketedUnit, LONGEST_HEADING, type Quantity, readHeading } from "./headings";
import { findUnit } from "./units";

const INTERVAL = "(?:95 ?% ?)?(?:ci(?: ?95 ?%?)?|confidence interval)";
const end = (words: string) => `(?:${INTERVAL} )?(?:${words})(?: bound| limit)?(?: ${INTERVAL})?`;

/** The first whose words a heading has is its kind. `drawn` is what a key says of the bars. */
export const SPREAD_KINDS = {
  low: { label: "Low end", drawn: "low to high", words: end("low|lower|min|minimum") },
  high: { label: "High end", drawn: "low to high", words: end("high|upper|max|maximum") },
  se: { label: "Standard error", drawn: "± SE", words: "sem?|std ?err(?:or)?|standard error" },
  sd: { label: "Standard deviation", drawn: "± SD", words: "sd|st(?:d ?)?dev|std|sigma|σ|(?:standard )?deviation" },
  ci: { label: "Half a confidence interval", drawn: "confidence interval", words: INTERVAL },
  margin: { label: "Plus or minus", drawn: "± as given", words: "±|\\+/-|y?err|error(?: bars?)?|uncertainty|spread" },
};

export type SpreadKind = keyof typeof SPREAD_KINDS;

export interface Spread {
  kind: SpreadKind;
  /** The index of the result's column. */
  of: number;
}

const PATTERNS = Object.entries(SPREAD_KINDS).map(
  ([kind, { words }]) => [kind as SpreadKind, new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})(?: of )?`, "iu")] as const,
);

/** A heading's kind of spread, and what is left of it without those words. */
export function readSpreadHeading(title: string): { kind: SpreadKind; rest: string } | undefined {
  if (title.length > LONGEST_HEADING) return undefined;
  const text = title.replace(/[_. ]+/g, " ");
  const [kind, pattern] = PATTERNS.find(([, pattern]) => pattern.test(text)) ?? [];
  if (!kind || !pattern) return undefined;
  const rest = text.replace(pattern, "").replace(/±|\+\/-|[([]\s*[)\]]/g, "");
  return {
    kind,
    rest: rest
      .replace(/^[\s,:-]+|[\s,:-]+(?=$|[([])/g, " ")
      .replace(/ +/g, " ")
      .trim(),
  };
}

/** Marks the columns of spread. One that names no result belongs to the nearest on its left. */
export function withSpreads(
  columns: readonly Column[],
  quantities: readonly Quantity[],
  answers: Readonly<Record<number, ColumnAnswer>>,
): Column[] {
  const hasHighEnd = columns.some(({ title, quantity }) => !quantity && readSpreadHeading(title)?.kind === "high");
  // "Latency (SD)" has no unit of that name, and "latency_min" beside "latency_max" is not in minutes.
  const hasSpreadForUnit = ({ unit, answered }: Column) =>
    !answered && readSpreadHeading(unit)?.rest === "" && (unit.toLowerCase() !== "min" || hasHighEnd);
  const results = columns.filter((column) => column.quantity?.axis === "y" && !hasSpreadForUnit(column));

  return columns.map((column) => {
    if (column.quantity && !hasSpreadForUnit(column)) return column;
    const { index, title, answered, samples } = column;
    const written = readSpreadHeading(title);
    const kind = answered ? answers[index]?.spread : written?.kind;
    if (!kind || samples.length === 0) return column;

    const rest = written?.rest ?? title;
    const named = readHeading(rest, quantities);
    const owners = named ? results.filter(({ quantity }) => quantity === named.quantity) : results;
    const sameSeries = owners.filter(({ series }) => series === named?.series);
    const among = sameSeries.length > 0 ? sameSeries : owners;
    const owner = among.findLast((result) => result.index < index) ?? among[0];
    if (!owner?.quantity) return column;

    const unit = answers[index]?.unit || named?.unit || bracketedUnit(title) || (written && !named ? rest : "");
    const fits = findUnit(unit, owner.quantity.unit) !== undefined;
    // Any other word in the heading makes it something else, as in "Max temperature" or "Bit error rate".
    const isBare = written?.rest === "" || (fits && rest.replace(/[()[\]]/g, "") === unit);
    if (!answered && !named && !isBare) return column;
    const kept = fits || named?.unit ? unit : "";
    return { ...column, quantity: undefined, unit: kept, spread: { kind, of: owner.index } };
  });
}
