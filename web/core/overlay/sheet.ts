/** Finds the table in a CSV file or in pasted cells: its separator, its header and its rows. */

import { greatest } from "d3-array";
import Papa from "papaparse";
import { MAX_FILE_BYTES } from "../document/textFile";
import { type Quantity, readHeading } from "./headings";
import { countNumbers, hasRowNames, joinHeadings } from "./layouts";
import { MeasurementProblem } from "./problem";

export interface Row {
  /** Where it starts in the file, counting from 1. */
  line: number;
  cells: readonly string[];
  /** Its first cell is in quotation marks, and its last is not. */
  startsQuoted?: boolean;
}

export interface Sheet {
  separator: string;
  /** One for each column; empty where a column, or the whole table, has none. */
  headings: readonly string[];
  rows: readonly Row[];
  /** The first column was taken for R's row names. */
  hasRowNames: boolean;
}

const SEPARATORS = ["\t", ";", ",", "|"];
/** Columns may also be lined up with spaces: two or more, or else any that do not lead to a unit in brackets. */
const SPACINGS = [/ {2,}/g, / +(?![ ([])/g];
/** How many filled rows, from the top, are searched for the header. */
const OPENING_ROWS = 60;
const MOST_COLUMNS = 256;
const MOST_ROWS = 50_000;
/** A spreadsheet's errors, such as #DIV/0!, start like a comment, and so does a column of row numbers. */
const COMMENT = /^#(?!$|n\/a$|nv$|[a-z/0]+[!?]$)/i;

export function readSheet(text: string, quantities: readonly Quantity[]): Sheet {
  if (text.length > MAX_FILE_BYTES) {
    throw new MeasurementProblem(`This is too much text: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  }
  // Excel's "sep=" line is blanked rather than cut, so that lines keep their numbers.
  const lines = text.replace(/^\ufeff+/, "").replace(/\r+\n?/g, "\n");
  const declared = /^"?sep=(.)/i.exec(lines)?.[1];
  const body = lines.replace(/^"?sep=.*/i, "").replace(/^#[ \t]*(?=(.*))/gm, uncomment(quantities));

  const spaced = SPACINGS.map((spacing) => ({ separator: "\t", text: () => tabbed(body, spacing) }));
  const ways = (declared ? [declared] : SEPARATORS).map((separator) => ({ separator, text: () => body }));
  const attempt = (way: (typeof ways)[number]) => ({
    ...way,
    ...findHeader(parse(way.text(), way.separator, OPENING_ROWS).rows, quantities),
  });
  const parted = greatest(ways.map(attempt), ({ merit }) => merit);
  const best =
    parted?.merit && (parted.header || declared)
      ? parted
      : greatest([...ways, ...spaced].map(attempt), ({ merit }) => merit);
  if (!best?.merit) {
    throw new MeasurementProblem(
      "There is no table of numbers here.",
      "It needs at least two columns, parted by commas, semicolons, tabs or spaces.",
    );
  }
  return {
    separator: best.separator,
    ...below(best.header, parse(best.text(), best.separator, MOST_ROWS + OPENING_ROWS + 1)),
  };
}

/** Spaces within quotation marks stay. */
function tabbed(text: string, spacing: RegExp): string {
  const pieces = text.replace(/^ +|(?<! ) +$/gm, "").split(/("[^"\n]*")/);
  return pieces.map((piece, at) => (at % 2 ? piece : piece.replace(spacing, "\t"))).join("");
}

/** NumPy and gnuplot put the header itself in a comment. */
function uncomment(quantities: readonly Quantity[]) {
  let seen = 0;
  return (mark: string, rest: string) => {
    const isHeader = (separator: string | RegExp) => recognised(rest.split(separator), quantities) >= 2;
    // A sentence may name two quantities too, but among other words.
    const isAllNames = (spacing: RegExp) =>
      isHeader(spacing) && recognised(rest.split(spacing), quantities) > rest.split(spacing).length / 2;
    return seen++ < OPENING_ROWS && (SEPARATORS.some(isHeader) || SPACINGS.some(isAllNames)) ? "" : mark;
  };
}

/** Full-width characters and spaces become plain; invisible marks and Excel's ways of marking text go. */
function tidy(cell: string): string {
  const narrow = cell.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
  const spaced = narrow.replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, "").replace(/\s+/g, " ");
  return spaced.trim().replace(/^=?"(.*)"$|^'(.*?)'?$/, (_, inner, marked) => (inner ?? marked).trim());
}

function parse(text: string, separator: string, most: number) {
  const rows: Row[] = [];
  let [line, cursor] = [1, 0];
  let unclosedQuote: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      const cells = data.slice(0, MOST_COLUMNS + 1).map(tidy);
      if (errors.length > 0) unclosedQuote ??= line;
      if (cells.some(Boolean) && !COMMENT.test(cells[0] ?? "")) {
        rows.push({ line, cells, startsQuoted: /^".*[^"]\n?$/.test(text.slice(cursor, meta.cursor)) });
      }
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === "\n") line++;
      if (rows.length >= most) parser.abort();
    },
  });
  return { rows: joinHeadings(rows), unclosedQuote, isCut: rows.length >= most };
}

function recognised(cells: readonly string[], quantities: readonly Quantity[]): number {
  return cells.slice(0, MOST_COLUMNS).filter((cell) => cell && readHeading(cell.trim(), quantities)).length;
}

/** The row that names most quantities; failing that, the words above the first numbers, if there are any. */
function findHeader(rows: readonly Row[], quantities: readonly Quantity[]): { header?: Row; merit: number } {
  const wordy = rows.filter((row) => countNumbers(row) < 2);
  const named = greatest(wordy, ({ cells }) => recognised(cells, quantities));
  const names = named ? recognised(named.cells, quantities) : 0;
  const numeric = rows.filter((row) => countNumbers(row) >= 2);
  if (names >= 2) return { header: named, merit: names * OPENING_ROWS + numeric.length };

  const above = rows.findLast((row) => row.line < (numeric[0]?.line ?? 0) && row.cells.filter(Boolean).length >= 2);
  return { header: above, merit: numeric.length };
}

function below(header: Row | undefined, parsed: ReturnType<typeof parse>): Omit<Sheet, "separator"> {
  if (parsed.unclosedQuote) {
    throw new MeasurementProblem(`Line ${parsed.unclosedQuote} has a quotation mark that is not closed properly.`);
  }
  const start = header ? header.line + 1 : (parsed.rows.find((row) => countNumbers(row) >= 2)?.line ?? 0);
  const repeatsHeader = ({ cells }: Row) => cells.join().toLowerCase() === header?.cells.join().toLowerCase();
  const rows = parsed.rows.filter((row) => row.line >= start && !repeatsHeader(row));
  if (parsed.isCut || rows.length > MOST_ROWS) {
    throw new MeasurementProblem(`There are too many rows: the limit is ${MOST_ROWS.toLocaleString("en-GB")}.`);
  }
  const isNamed = header !== undefined && hasRowNames(header, rows);
  const width = ((header ?? rows[0])?.cells.findLastIndex(Boolean) ?? 0) + 1;
  if (width > MOST_COLUMNS) throw new MeasurementProblem(`There are too many columns: the limit is ${MOST_COLUMNS}.`);
  return {
    headings: Array.from({ length: width }, (_, column) => header?.cells[column] ?? ""),
    rows: isNamed ? rows.map((row) => ({ ...row, cells: row.cells.slice(1) })) : rows,
    hasRowNames: isNamed,
  };
}
