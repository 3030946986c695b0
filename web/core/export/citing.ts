/** The texts that go with a figure in a report: its caption, its LaTeX snippet and its file's name. */

import type { Captions } from "../../chart";
import { printable, sentences } from "../../chart/draw/text";
import type { BibliographyEntry } from "../engine";
import { escapeLatex } from "./latex/escape";
import { type Sheet, sourceLine } from "./sheet";
import { isWide, paperOf } from "./sizes";

/** Safe in any file system, and in `\includegraphics`. */
export function fileStem({ title }: Captions): string {
  const unaccented = title
    .normalize("NFKD")
    .replace(/(\p{sc=Latin})\p{M}+/gu, "$1")
    .normalize("NFC");
  const words = unaccented.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["figure"];
  return [...words.join("-")].slice(0, 60).join("").replace(/-$/, "");
}

const description = ({ title, assumptions, notes = [] }: Captions) => sentences([title, assumptions, ...notes]);

export function caption(words: Captions, link?: string): string {
  return printable(`${description(words)} ${sourceLine(words)}${link ? ` Open in Airtoll: ${link}` : ""}`);
}

/** hyperref takes these with a backslash, and the rest of what TeX minds is percent-encoded. */
function escapeLink(link: string): string {
  const encoded = link.replace(/[^!-~]+|[\\{}^]/g, encodeURIComponent).replaceAll("~", "%7E");
  return encoded.replace(/[#%&]/g, "\\$&");
}

/** What `\ref` knows a figure or a table by. */
export const latexLabel = (words: Captions) =>
  fileStem(words).replace(/[^\w-]/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`);

/** A wide figure spans both columns of a page that has two. None is enlarged, and none overhangs its line. */
export function latexFigure(sheet: Sheet, link: string | undefined, file = `${fileStem(sheet)}.pdf`): string {
  const keys = sheet.sourceIds ?? [];
  const origin = link ? `\\href{${escapeLink(link)}}{Airtoll}` : "Airtoll";
  const cited = keys.length > 0 ? `, from~\\cite{${keys.join(",")}}` : "";
  const figure = isWide(sheet.settings) ? "figure*" : "figure";
  const width = `${paperOf(sheet.settings).widthMm}mm`;
  const isSource = /\.tex$/i.test(file);
  return [
    `% Needs ${isSource ? "pgfplots" : "graphicx"}${link ? ", and hyperref for the link" : ""}.`,
    `\\begin{${figure}}`,
    "  \\centering",
    "  \\providecommand{\\href}[2]{#2}",
    isSource
      ? `  \\input{${file}}`
      : `  \\includegraphics[width=\\ifdim\\linewidth<${width}\\linewidth\\else${width}\\fi]{${file}}`,
    `  \\caption[{${escapeLatex(sheet.title)}}]{${escapeLatex(description(sheet))}`,
    `    Computed with ${origin}${cited}.}`,
    `  \\label{fig:${latexLabel(sheet)}}`,
    `\\end{${figure}}\n`,
  ].join("\n");
}

export const bibtexOf = (sources: readonly BibliographyEntry[]) =>
  sources.map(({ bibtex }) => `${bibtex.trim()}\n`).join("\n");
