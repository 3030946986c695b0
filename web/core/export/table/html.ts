/** The designs' table as HTML. Every style is inline, since a word processor drops the rest when it pastes. */

import { escapeXml } from "../svg";
import type { DesignTable } from "./designTable";
import { captionOf, gridOf, linesOf } from "./grid";

const RULE = "1px solid #000";

/** The table between its caption and its notes, for a page that is someone else's. */
export function tableFragment(table: DesignTable): string {
  const grid = gridOf(table);
  const lines = linesOf(grid, escapeXml).map((cells, line, all) => {
    const [tag, scope] = line === 0 ? ["th", ' scope="col"'] : ["td", ""];
    const top = line === 0 ? `; border-top: ${RULE}` : "";
    const bottom = line === 0 || line === all.length - 1 ? `; border-bottom: ${RULE}` : "";
    const style = `font-size: 9pt; padding: 2pt 4pt${top}${bottom}`;
    const written = cells.map((text, at) => {
      const layout = grid[at]?.isNumeric ? `align="right"${line > 0 ? " nowrap" : ""}` : 'align="left"';
      return `<${tag}${scope} ${layout} style="${style}">${text}</${tag}>`;
    });
    return `<tr>${written.join("")}</tr>`;
  });
  return [
    `<p>${escapeXml(captionOf(table))}</p>`,
    '<table cellspacing="0" cellpadding="4" style="border-collapse: collapse">',
    `<thead>${lines[0]}</thead>`,
    `<tbody>\n${lines.slice(1).join("\n")}\n</tbody>`,
    "</table>",
    `<p style="font-size: 8pt">${table.footnotes.map(escapeXml).join("<br>\n")}</p>`,
  ].join("\n");
}

export function tableHtml(table: DesignTable): string {
  const head = `<head><meta charset="utf-8"><title>${escapeXml(table.title)}</title></head>`;
  return `<!doctype html>\n<html lang="en-GB">\n${head}\n<body>\n${tableFragment(table)}\n</body>\n</html>\n`;
}
