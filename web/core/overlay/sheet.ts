/** Finds the table in a CSV file or in pasted cells: its separator, its header and its rows. */

import { greatest } from "d3-array";
import Papa from "papaparse";
import { MAX_FILE_BYTES } from "../document/textFile";
import { type Quantity, readHeading } from "./headings";
import { readWritten } from "./numbers";
import { MeasurementProblem } from "./problem";

export interface Row {
  /** Where it starts in the file, counting from 1. */
  line: number;
  cells: readonly string[];
}

export interface Sheet {
  separator: string;
  /** One for each column; empty where a column, or the whole table, has none. */
  headings: readonly string[];
  rows: readonly Row[];
}

const SEPARATORS = ["\t", ";", ",", "|"];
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

  const tried = (declared ? [declared] : SEPARATORS).map((separator) => {
    return { separator, ...findHeader(parse(body, separator, OPENING_ROWS).rows, quantities) };
  });
  const best = greatest(tried, ({ merit }) => merit);
  if (!best?.merit) {
    throw new MeasurementProblem(
      "There is no table of numbers here.",
      "It needs at least two columns, parted by commas, semicolons or tabs.",
    );
  }
  return { separator: best.separator, ...below(best.header, parse(body, best.separator, MOST_ROWS + 1)) };
}

/** NumPy and gnuplot put the header itself in a comment. */
function uncomment(quantities: readonly Quantity[]) {
  let seen = 0;
  return (mark: string, rest: string) => {
    const isHeader = (separator: string) => recognised(rest.split(separator), quantities) >= 2;
    return seen++ < OPENING_ROWS && SEPARATORS.some(isHeader) ? "" : mark;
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
      if (cells.some(Boolean) && !COMMENT.test(cells[0] ?? "")) rows.push({ line, cells });
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === "\n") line++;
      if (rows.length >= most) parser.abort();
    },
  });
  return { rows, unclosedQuote };
}

const countNumbers = ({ cells }: Row) => cells.filter((cell) => readWritten(cell)).length;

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
  if (parsed.rows.length > MOST_ROWS) {
    throw new MeasurementProblem(`There are too many rows: the limit is ${MOST_ROWS.toLocaleString("en-GB")}.`);
  }
  const start = header ? header.line + 1 : (parsed.rows.find((row) => countNumbers(row) >= 2)?.line ?? 0);
  const repeatsHeader = ({ cells }: Row) => cells.join().toLowerCase() === header?.cells.join().toLowerCase();
  const rows = parsed.rows.filter((row) => row.line >= start && !repeatsHeader(row));
  const width = ((header ?? rows[0])?.cells.findLastIndex(Boolean) ?? 0) + 1;
  if (width > MOST_COLUMNS) throw new MeasurementProblem(`There are too many columns: the limit is ${MOST_COLUMNS}.`);
  return { headings: Array.from({ length: width }, (_, column) => header?.cells[column] ?? ""), rows };
}
