/** A sheet as a file. The libraries for PNG and PDF are fetched only when one is asked for. */

import { strToU8 } from "fflate";
import { toCsv } from "./chartCsv";
import type { Dialect } from "./csv";
import { escapeLatex } from "./latex/escape";
import { toPgfplots } from "./latex/pgfplots";
import { altText, drawSheet, type Sheet } from "./sheet";
import { embeddedFont, toSvg } from "./svg";

interface Format {
  mediaType: string;
  write(sheet: Sheet, dialect?: Dialect): Promise<Uint8Array>;
}

/** By file extension. */
export const FORMATS = {
  svg: {
    mediaType: "image/svg+xml",
    write: async (sheet) =>
      strToU8(
        toSvg(drawSheet(sheet), { title: sheet.title, description: altText(sheet), style: await embeddedFont() }),
      ),
  },
  png: { mediaType: "image/png", write: async (sheet) => (await import("./png")).toPng(drawSheet(sheet)) },
  pdf: {
    mediaType: "application/pdf",
    write: async (sheet) => (await import("./pdf")).toPdf(drawSheet(sheet), sheet.title),
  },
  tex: { mediaType: "application/x-tex", write: async (sheet) => strToU8(toPgfplots(sheet)) },
  csv: { mediaType: "text/csv", write: async (sheet, dialect) => strToU8(toCsv(sheet.charts, dialect)) },
} satisfies Record<string, Format>;

export type Extension = keyof typeof FORMATS;

/** Source Sans covers Latin, Greek and Cyrillic. A browser finds other scripts elsewhere; PNG and PDF cannot. */
const BEYOND_FONT = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\u0020-\u036f\u2000-\u22ff]/u;

const lost = (text: string, isLost: (character: string) => boolean) =>
  [...new Set(text.normalize("NFC"))].filter(isLost).slice(0, 8).join(" ");

function fontWarning(text: string): string[] {
  const lacking = lost(text, (one) => BEYOND_FONT.test(one));
  return lacking ? [`The font of PNG and PDF may lack ${lacking}. SVG and CSV keep every character.`] : [];
}

export function latexWarning(text: string): string[] {
  const lacking = lost(text, (one) => escapeLatex(one).includes("U+"));
  return lacking ? [`Plain LaTeX lacks ${lacking}, so the .tex file has codes such as [U+0105] in their place.`] : [];
}

/** What each of these formats cannot write of the sheet's text. */
export function characterWarnings(sheet: Sheet, extensions: readonly Extension[]): string[] {
  const text = drawSheet(sheet)
    .marks.map((mark) => ("text" in mark ? mark.text : ""))
    .join("");
  return [
    ...(extensions.some((one) => one === "png" || one === "pdf") ? fontWarning(text) : []),
    ...(extensions.includes("tex") ? latexWarning(text) : []),
  ];
}
