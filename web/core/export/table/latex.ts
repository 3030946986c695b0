/** The designs' table as LaTeX that needs only booktabs, and fits a page of one column or of two. */

import { max, sum } from "d3-array";
import { STATUS_NAMES } from "../../../ui/protection";
import { latexLabel } from "../citing";
import { escapeLatex } from "../latex/escape";
import type { DesignTable, TableColumn } from "./designTable";
import { captionOf } from "./grid";

/** Widths are in ems of \footnotesize Computer Modern, the widest of the usual fonts. These are `article`'s. */
const COLUMN_EMS = 27;
const PAGE_EMS = 40.5;
const LEAST_NAME_EMS = 7.5;
/** On each side of a cell. */
const PADDING_EMS = 0.3;
/** A float cannot break across pages. */
const LINES_IN_A_FLOAT = 40;

/** Never less than TeX's own measure of a number or a heading. */
function emsOf(text: string): number {
  const characterEms = (one: string) =>
    /[.,'’ ilft()]|\u00a0/.test(one) ? 0.36 : /[\da-ln-vx-z/]/.test(one) ? 0.53 : 0.84;
  return sum([...text], characterEms);
}

const widest = (texts: readonly string[]) => max(texts, emsOf) ?? 0;
const unitOf = ({ symbol }: TableColumn) => symbol && `(${symbol})`;

/** A metric's value and change together. Its heading wraps between words. */
function widthOf(column: TableColumn): number {
  const change = column.changes ? widest([...column.changes, "change"]) + 2 * PADDING_EMS : 0;
  return Math.max(widest([...column.values, unitOf(column)]) + change, widest(column.label.split(" ")));
}

const totalWidth = (columns: readonly TableColumn[]) => sum(columns, (column) => widthOf(column) + 2 * PADDING_EMS);

/** As many metrics side by side as a page holds, and the rest in further blocks beneath. */
function blocksOf(columns: readonly TableColumn[]): TableColumn[][] {
  const blocks: TableColumn[][] = [];
  for (const column of columns) {
    const last = blocks.at(-1);
    if (last && totalWidth([...last, column]) + LEAST_NAME_EMS <= PAGE_EMS) last.push(column);
    else blocks.push([column]);
  }
  return blocks;
}

function headingOf(column: TableColumn): string {
  const width = widthOf(column);
  const label = escapeLatex(column.label);
  const text = emsOf(column.label) > width ? `\\parbox[b]{${width.toFixed(1)}em}{\\centering ${label}}` : label;
  return `\\multicolumn{${column.changes ? 2 : 1}}{c}{${text}}`;
}

function tabular({ rows }: DesignTable, columns: readonly TableColumn[]): string[] {
  const cellsOf = (text: (column: TableColumn) => (string | undefined)[]) =>
    columns.flatMap((column) => text(column).slice(0, column.changes ? 2 : 1)).map((cell = "") => escapeLatex(cell));
  const line = (first: string, cells: readonly string[]) => `    ${[first, ...cells].join(" & ")} \\\\`;
  let next = 2;
  const rules = columns.map(({ changes }) => {
    const first = next;
    next += changes ? 2 : 1;
    return `\\cmidrule(lr){${first}-${next - 1}}`;
  });
  const names = `p{\\dimexpr\\linewidth-${(totalWidth(columns) + PADDING_EMS).toFixed(1)}em\\relax}`;
  return [
    `  \\begin{tabular*}{\\linewidth}{@{}${names}@{\\extracolsep{\\fill}\\hspace{${PADDING_EMS}em}}${"r".repeat(next - 2)}}`,
    "    \\toprule",
    line("", columns.map(headingOf)),
    `    ${rules.join("")}`,
    line(
      "\\raggedright Design; \\emph{protection}",
      cellsOf((column) => [unitOf(column), "change"]),
    ),
    "    \\midrule",
    ...rows.map(({ name, protection }, row) =>
      line(
        `\\raggedright\\hangindent=1em\\relax ${escapeLatex(name)}; \\emph{${STATUS_NAMES[protection.status].toLowerCase()}}`,
        cellsOf(({ values, changes }) => [values[row], changes?.[row]]),
      ),
    ),
    "    \\bottomrule",
    "  \\end{tabular*}\\par\\smallskip",
  ];
}

/** A float, or several if there are too many metrics for a page. Only one that needs to spans both columns. */
export function tableFloats(table: DesignTable): string {
  const blocks = blocksOf(table.columns);
  const float = blocks.every((block) => totalWidth(block) + LEAST_NAME_EMS <= COLUMN_EMS) ? "table" : "table*";
  const each = Math.max(1, Math.floor(LINES_IN_A_FLOAT / (2 * table.rows.length + 4)));
  const floats = Array.from({ length: Math.ceil(blocks.length / each) }, (_, at) => [
    `\\begin{${float}}`,
    at === 0
      ? `  \\caption{${escapeLatex(captionOf(table))}}\\label{tab:${latexLabel(table)}}`
      : `  \\caption{Table~\\ref{tab:${latexLabel(table)}}, continued.}`,
    `  \\footnotesize\\raggedright\\setlength{\\tabcolsep}{${PADDING_EMS}em}\\smallskip`,
    ...blocks.slice(at * each, (at + 1) * each).flatMap((block) => tabular(table, block)),
    ...(at === 0 ? table.footnotes.map((note) => `  ${escapeLatex(note)}\\par`) : []),
    `\\end{${float}}`,
  ]);
  return `% Needs booktabs.\n${floats.flat().join("\n")}\n`;
}

const OPENING = String.raw`% A table from Airtoll. Compile this file alone with pdflatex, or \input it.
\ifdefined\section
  \def\airtollfinish{}
\else
  \documentclass{article}\usepackage{booktabs}\begin{document}
  \def\airtollfinish{\end{document}}
\fi`;

export const tableLatex = (table: DesignTable) => `${OPENING}\n${tableFloats(table)}\\airtollfinish\n`;
