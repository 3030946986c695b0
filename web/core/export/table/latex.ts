/** The designs' table as LaTeX that needs only booktabs, and fits a page of one column or of two. */

import { max, sum } from "d3-array";
import { clamp } from "../../../chart/draw/marks";
import { STATUS_NAMES } from "../../../ui/protection";
import { latexLabel } from "../citing";
import { escapeLatex } from "../latex/escape";
import type { DesignTable, TableColumn } from "./designTable";
import { captionOf } from "./grid";

/** Widths are in ems of \footnotesize Computer Modern, the widest of the usual fonts. These are `article`'s. */
const COLUMN_EMS = 27;
const PAGE_EMS = 40.5;
/** The names get at least enough for their longest word, within these bounds. */
const NAME_EMS = [7.5, 16] as const;
/** On each side of a cell. */
const PADDING_EMS = 0.3;
/** A float cannot break across pages. */
const LINES_IN_A_FLOAT = 46;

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

/** Fills each group in turn with as many items as fit, and at least one. */
function packed<Item>(items: readonly Item[], fits: (group: Item[], isFirst: boolean) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && fits([...last, item], groups.length === 1)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** As many metrics side by side as a page is wide, and as many such blocks in a float as it is tall. */
function layOut(table: DesignTable): { floats: TableColumn[][][]; isWide: boolean } {
  const { rows, columns, footnotes } = table;
  const nameEms = clamp(widest(rows.flatMap(({ name }) => name.split(/[ -]/))) + 1.5, ...NAME_EMS);
  const blocks = packed(columns, (block) => totalWidth(block) + nameEms <= PAGE_EMS);
  const linesOf = (texts: readonly string[], ems: number) => sum(texts, (text) => Math.ceil(emsOf(text) / ems));
  const names = rows.map(({ name, protection }) => `${name}; ${protection.status}`);
  const heightOf = (block: TableColumn[]) => 5 + linesOf(names, PAGE_EMS - totalWidth(block));
  const words = linesOf([captionOf(table), ...footnotes], PAGE_EMS);
  return {
    floats: packed(blocks, (float, isFirst) => sum(float, heightOf) + (isFirst ? words : 0) <= LINES_IN_A_FLOAT),
    isWide: totalWidth(columns) + nameEms > COLUMN_EMS,
  };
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
  const { floats, isWide } = layOut(table);
  const float = isWide ? "table*" : "table";
  const lines = floats.flatMap((blocks, at) => [
    `\\begin{${float}}`,
    at === 0
      ? `  \\caption{${escapeLatex(captionOf(table))}}\\label{tab:${latexLabel(table)}}`
      : `  \\caption{Table~\\ref{tab:${latexLabel(table)}}, continued.}`,
    `  \\footnotesize\\raggedright\\setlength{\\tabcolsep}{${PADDING_EMS}em}\\smallskip`,
    ...blocks.flatMap((block) => tabular(table, block)),
    ...(at === 0 ? table.footnotes.map((note) => `  ${escapeLatex(note)}\\par`) : []),
    `\\end{${float}}`,
  ]);
  return `% Needs booktabs.\n${lines.join("\n")}\n`;
}

const OPENING = String.raw`% A table from Airtoll. Compile this file alone with pdflatex, or \input it.
\ifdefined\section
  \def\airtollfinish{}
\else
  \documentclass{article}\usepackage{booktabs}\begin{document}
  \def\airtollfinish{\end{document}}
\fi`;

export const tableLatex = (table: DesignTable) => `${OPENING}\n${tableFloats(table)}\\airtollfinish\n`;
