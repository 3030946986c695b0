import type { Dialect } from "../csv";
import { latexWarning } from "../formats";
import { tableCsv } from "./csv";
import type { DesignTable } from "./designTable";
import { captionOf } from "./grid";
import { tableHtml } from "./html";
import { tableLatex } from "./latex";
import { tableMarkdown } from "./markdown";

interface TableFormat {
  mediaType: string;
  write(table: DesignTable, dialect?: Dialect): string;
}

/** By file extension. */
export const TABLE_FORMATS = {
  csv: { mediaType: "text/csv", write: tableCsv },
  tex: { mediaType: "application/x-tex", write: tableLatex },
  md: { mediaType: "text/markdown", write: tableMarkdown },
  html: { mediaType: "text/html", write: tableHtml },
} satisfies Record<string, TableFormat>;

export type TableExtension = keyof typeof TABLE_FORMATS;

/** What LaTeX cannot print of the table's text, if anything. */
export const tableLatexWarning = (table: DesignTable) =>
  latexWarning([captionOf(table), ...table.rows.map(({ name }) => name), ...table.footnotes].join(""));
