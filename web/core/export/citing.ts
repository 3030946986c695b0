/** The texts that go with a figure in a report: its caption, its LaTeX snippet and its file's name. */

import type { Captions } from "../../chart";
import { printable, sentences } from "../../chart/draw/text";
import { escapeLatex } from "./latex/escape";
import { sourceLine } from "./sheet";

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

export function latexFigure(words: Captions, link: string | undefined, wide: boolean): string {
  const stem = fileStem(words);
  const keys = words.sourceIds ?? [];
  const origin = link ? `\\href{${escapeLink(link)}}{Airtoll}` : "Airtoll";
  const cited = keys.length > 0 ? `, from~\\cite{${keys.join(",")}}` : "";
  return [
    "% Needs graphicx, and hyperref for the link.",
    "\\begin{figure}",
    "  \\centering",
    "  \\providecommand{\\href}[2]{#2}",
    `  \\includegraphics${wide ? "[width=\\linewidth]" : ""}{${stem}.pdf}`,
    `  \\caption[{${escapeLatex(words.title)}}]{${escapeLatex(description(words))}`,
    `    Computed with ${origin}${cited}.}`,
    `  \\label{fig:${stem.replace(/[^\w-]/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`)}}`,
    "\\end{figure}\n",
  ].join("\n");
}
