/** A sheet as a file. The libraries for PNG and PDF are fetched only when one is asked for. */

import { strToU8 } from "fflate";
import { type Dialect, toCsv } from "./csv";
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

/** What each of these formats cannot write of the sheet's text. */
export function characterWarnings(sheet: Sheet, extensions: readonly Extension[]): string[] {
  const texts = drawSheet(sheet).marks.map((mark) => ("text" in mark ? mark.text : ""));
  const lost = (isLost: (character: string) => boolean) =>
    [...new Set(texts.join("").normalize("NFC"))].filter(isLost).slice(0, 8).join(" ");
  const inFont = extensions.some((one) => one === "png" || one === "pdf") && lost((one) => BEYOND_FONT.test(one));
  const inLatex = extensions.includes("tex") && lost((one) => escapeLatex(one).includes("U+"));
  return [
    inFont && `The font of PNG and PDF may lack ${inFont}. SVG and CSV keep every character.`,
    inLatex && `Plain LaTeX lacks ${inLatex}, so the .tex file has codes such as [U+0105] in their place.`,
  ].filter((warning) => typeof warning === "string" && warning !== "") as string[];
}
