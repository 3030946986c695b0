export interface Limits {
  min?: number;
  max?: number;
  integer?: boolean;
}

export type TypedNumber = { value: number; problem?: undefined } | { value?: undefined; problem: string };

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** A thousand to an English reader, and one to a German reader. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const GROUPED = /^[+-]?\d{1,3}([.,]\d{3})+[.,]\d+$/;

const IN_FULL = new Intl.NumberFormat("en-GB", { useGrouping: false, maximumSignificantDigits: 12 });

/** A number as the field shows it: every digit that was typed, no binary residue, and an exponent only if it must. */
export function showNumber(value: number): string {
  const typed = Number(value.toPrecision(12));
  // Digits that never end, as in 1/3600, were not typed.
  const rounded = Math.abs(typed / value - 1) > 1e-14 ? Number(value.toPrecision(6)) : typed;
  return Math.abs(rounded) >= 1e-12 && Math.abs(rounded) < 1 ? IN_FULL.format(rounded) : String(rounded);
}

/** Reads what a person typed, with either decimal mark. It never guesses, and a refusal says what would work. */
export function readNumber(typed: string, limits: Limits = {}, unit = ""): TypedNumber {
  const trimmed = typed.trim();
  const bare = unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length).trim() : trimmed;
  const text = bare.replace("−", "-").replace(/(\d)\s(?=\d{3}(\D|$))/g, "$1");
  if (AMBIGUOUS.test(text)) {
    const [whole, decimal] = [text.replace(",", ""), Number(text.replace(",", "."))];
    return { problem: `Is ${text} meant as ${whole} or as ${decimal}? Type one of those.` };
  }
  if (GROUPED.test(text)) return { problem: "Leave out the thousands separators." };

  const wanted = describe(limits);
  if (!DECIMAL.test(text)) return { problem: text ? `That is not a number. Type ${wanted}.` : `Type ${wanted}.` };
  const value = Number(text.replace(",", "."));
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, integer } = limits;
  const fits = value >= min && value <= max && (!integer || Number.isInteger(value));
  return fits ? { value } : { problem: `Type ${wanted}.` };
}

function describe({ min, max, integer }: Limits): string {
  const kind = integer ? "a whole number" : "a number";
  if (min !== undefined && max !== undefined) return `${kind} from ${showNumber(min)} to ${showNumber(max)}`;
  if (min !== undefined) return `${kind} of at least ${showNumber(min)}`;
  return max === undefined ? kind : `${kind} of at most ${showNumber(max)}`;
}
