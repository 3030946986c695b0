/** A sheet as pgfplots source, which sets the figure in the report's own font. */

import type { Chart, SequenceChart } from "../../../chart";
import { sequenceKind } from "../../../chart/sequence/kind";
import type { Theme } from "../../../chart/theme";
import { type Sheet, themeOf, wordsOn } from "../sheet";
import { PIXELS_PER_MM, panelGrid, paperOf } from "../sizes";
import { barAxis, histogramAxis, scatterAxis } from "./areas";
import type { PgfAxis } from "./axis";
import { escapeLatex } from "./escape";
import { heatAxis } from "./heat";
import { lineAxis } from "./lines";
import { toTikz } from "./tikz";

const OPENING = String.raw`% A figure from Airtoll. Compile this file alone with pdflatex,
% or \input it in a document that loads pgfplots.
\ifdefined\pgfplotsset
  \def\airtollfinish{}
\else
  \documentclass{article}
  \usepackage{pgfplots}\pgfplotsset{compat=1.16}
  \begin{document}
  \def\airtollfinish{\egroup\hoffset=-1in\voffset=-1in\pdfpagewidth=\wd0
    \pdfpageheight=\dimexpr\ht0+\dp0\relax\shipout\box0\end{document}}
  \setbox0=\hbox\bgroup
\fi`;

/** Widths are shares of the line, and everything else follows the size of the text. */
const STYLE = String.raw`\pgfplotsset{compat=1.16, airtoll/.style={
  scale only axis, width=\dimexpr\linewidth-6em\relax, axis lines*=left, tick align=outside, scaled ticks=false,
  ymajorgrids, grid style={black!12}, axis line style={gray}, major tick length=0.3em, unbounded coords=jump,
  every axis plot/.append style={line width=0.1em}, mark size=0.19em, mark options={solid},
  legend cell align=left, legend style={draw=none, fill=none, at={(1,0)}, anchor=north east, yshift=-3.2em,
    inner sep=0pt, row sep=0.15em, nodes={inner ysep=0.1em, text depth=, text width=\dimexpr\linewidth-8.5em\relax, align=flush left}}}}%`;

function axisOf(chart: Exclude<Chart, SequenceChart>, theme: Theme): PgfAxis {
  switch (chart.kind) {
    case "line":
      return lineAxis(chart, theme);
    case "heat":
      return heatAxis(chart, theme);
    case "scatter":
      return scatterAxis(chart, theme);
    case "bars":
      return barAxis(chart, theme);
    case "histogram":
      return histogramAxis(chart, theme);
  }
}

const MM_PER_POINT = 25.4 / 72;

function picture(sheet: Sheet, chart: Chart): string {
  if (chart.kind === "sequence") {
    const box = { left: 0, top: 0, right: (paperOf(sheet.settings).widthMm - 2) * PIXELS_PER_MM, bottom: 0 };
    return toTikz(sequenceKind.draw(chart, { box, theme: themeOf(sheet.settings) }).marks);
  }
  const { columns, panelHeightMm } = panelGrid(sheet.settings, sheet.charts.length);
  const { options, body, lines = 0 } = axisOf(chart, themeOf(sheet.settings));
  const height = Math.max(0.7 * panelHeightMm, 1.2 * lines * sheet.settings.textPoints * MM_PER_POINT);
  return [
    `\\begin{minipage}[t]{${columns > 1 ? "0.495" : ""}\\linewidth}\\vspace{0.6em}`,
    "\\begin{tikzpicture}",
    `\\begin{axis}[airtoll, height=${height.toFixed(0)}mm,\n  ${options.join(",\n  ")}]`,
    ...body,
    "\\end{axis}",
    "\\end{tikzpicture}",
    "\\end{minipage}\\hspace{0pt plus 1fil}%",
  ].join("\n");
}

export function toPgfplots(sheet: Sheet): string {
  const { textPoints } = sheet.settings;
  const { title, assumptions, footnotes } = wordsOn(sheet);
  const fontSize = (scale: number) =>
    `\\fontsize{${scale * textPoints}}{${(1.2 * scale * textPoints).toFixed(1)}}\\selectfont`;
  const paragraph = (text = "") => `${escapeLatex(text)}\\par`;
  return [
    OPENING,
    `\\begin{minipage}{${paperOf(sheet.settings).widthMm}mm}\\raggedright${fontSize(1)}`,
    STYLE,
    ...(title === undefined ? [] : [`{${fontSize(1.25)}\\bfseries ${paragraph(title)}}`, paragraph(assumptions)]),
    ...sheet.charts.map((chart) => picture(sheet, chart)),
    "\\par\\vspace{0.6em}",
    ...footnotes.map(paragraph),
    "\\end{minipage}\\airtollfinish\n",
  ].join("\n");
}
