/** Vector PDF, with its text still text and its fonts embedded. */

import PdfDocument from "pdfkit";
import type { Drawing, PathMark, TextMark } from "../../chart/draw/marks";
import { printable } from "../../chart/draw/text";
import { loadFonts } from "./fonts";
import { PIXELS_PER_POINT } from "./sizes";

/** The same figure must give the same bytes, so it has no date of its own. */
const NO_DATE = new Date(0);

function paintPath(pdf: PDFKit.PDFDocument, { path, fill, stroke, width = 1, dash = [], opacity = 1 }: PathMark): void {
  pdf.save().lineWidth(width);
  if (opacity < 1) pdf.opacity(opacity);
  if (dash.length > 0) pdf.addContent(`[${dash.map((length) => length.toFixed(2)).join(" ")}] 0 d`);
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke);
  pdf.path(path);
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
  pdf.restore();
}

function paintText(pdf: PDFKit.PDFDocument, { text, x, y, size, fill, bold, anchor }: TextMark): void {
  const line = printable(text);
  pdf.font(bold ? "semibold" : "regular", size).fillColor(fill);
  const before = pdf.widthOfString(line) * (anchor === "end" ? 1 : anchor === "middle" ? 0.5 : 0);
  pdf.text(line, x - before, y, { baseline: "alphabetic", lineBreak: false });
}

export async function toPdf({ width, height, marks }: Drawing, title: string): Promise<Uint8Array> {
  const fonts = await loadFonts();
  const pdf = new PdfDocument({
    size: [width / PIXELS_PER_POINT, height / PIXELS_PER_POINT],
    margin: 0,
    pdfVersion: "1.4",
    // Names no font, since the default one is a file that a browser does not have.
    font: "",
    info: { Title: printable(title), Creator: "Airtoll", CreationDate: NO_DATE },
  });
  const chunks: BlobPart[] = [];
  const ended = new Promise((resolve, reject) => {
    pdf.on("data", (chunk) => chunks.push(chunk));
    pdf.on("end", resolve);
    pdf.on("error", reject);
  });
  for (const [name, bytes] of Object.entries(fonts)) pdf.registerFont(name, bytes);
  pdf.scale(1 / PIXELS_PER_POINT).lineJoin("round");
  for (const mark of marks) {
    if ("text" in mark) paintText(pdf, mark);
    else paintPath(pdf, mark);
  }
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
