/** Sets charts on a sheet with all the words that must travel with them. SVG, PNG, PDF and the preview show this. */

import type { Captions, Chart } from "../../chart";
import { type Box, type Drawing, type Mark, rectangle } from "../../chart/draw/marks";
import { lineHeight, sentences, type TextStyle, textBlock, wrap } from "../../chart/draw/text";
import { kindOf } from "../../chart/kinds";
import { PALETTES, type Theme } from "../../chart/theme";
import type { ExportSettings } from "../engine";
import { PIXELS_PER_MM, PIXELS_PER_POINT, panelGrid, paperOf } from "./sizes";

/** What is exported: one chart, or several that share their words. */
export interface Sheet extends Captions {
  charts: readonly Chart[];
  settings: ExportSettings;
}

/** Room for the widest font that we name for a program which ignores the embedded one: DejaVu Sans Condensed. */
const FONT_SLACK = { regular: 1.14, bold: 1.24 };

export function themeOf({ textPoints, greyscale }: ExportSettings): Theme {
  const fontSize = textPoints * PIXELS_PER_POINT;
  return { ...PALETTES[greyscale ? "greyscale" : "light"], fontSize, lineWidth: fontSize / 7.5, fontSlack: FONT_SLACK };
}

export const sourceLine = ({ source }: Captions) => sentences([`Source: Airtoll${source ? `, from ${source}` : ""}`]);

/** The words above and below the plots. A bare sheet leaves them all to the report's own caption. */
export function wordsOn(sheet: Sheet): { title?: string; assumptions?: string; footnotes: string[] } {
  const { title, assumptions, notes = [], settings } = sheet;
  return settings.bare ? { footnotes: [] } : { title, assumptions, footnotes: [...notes, sourceLine(sheet)] };
}

/** Paragraphs, one under another, and their height. */
function paragraphs(theme: Theme, box: Box, texts: readonly [string | undefined, TextStyle][]) {
  let top = box.top;
  const marks = texts.flatMap(([text = "", style]) => {
    const lines = wrap(theme, text, box.right - box.left, style);
    const block = textBlock(theme, lines, box.left, top, style);
    if (lines.length > 0) top += lines.length * lineHeight(theme, style.scale) + 0.2 * theme.fontSize;
    return block;
  });
  return { marks, height: top - box.top };
}

/** Rows of panels, each as tall as `panelHeight` or as its names need. */
function panels(sheet: Sheet, theme: Theme, box: Box, panelHeight: number): { marks: Mark[]; bottom: number } {
  const { columns, rows } = panelGrid(sheet.settings, sheet.charts.length);
  const gap = 1.5 * theme.fontSize;
  const width = (box.right - box.left - (columns - 1) * gap) / columns;
  const marks: Mark[] = [];
  let top = box.top;
  for (let row = 0; row < rows; row++) {
    const drawn = sheet.charts.slice(row * columns, (row + 1) * columns).map((chart, column) => {
      const left = box.left + column * (width + gap);
      const place = { left, top, right: left + width, bottom: top + panelHeight };
      return kindOf(chart).draw(chart, { box: place, theme, grows: true, subordinate: sheet.charts.length === 1 });
    });
    marks.push(...drawn.flatMap((panel) => [...panel.marks, ...(panel.resting ?? [])]));
    top = Math.max(...drawn.map(({ bottom }) => bottom)) + 0.6 * theme.fontSize;
  }
  return { marks, bottom: top };
}

export function drawSheet(sheet: Sheet): Drawing {
  const theme = themeOf(sheet.settings);
  const size = paperOf(sheet.settings);
  const { rows, panelHeightMm } = panelGrid(sheet.settings, sheet.charts.length);
  const [width, margin] = [size.widthMm * PIXELS_PER_MM, size.marginMm * PIXELS_PER_MM];
  const from = (top: number): Box => ({ left: margin, top, right: width - margin, bottom: Infinity });
  const { title, assumptions, footnotes } = wordsOn(sheet);
  const head = paragraphs(theme, from(margin), [
    [title, { bold: true, scale: 1.25, fill: theme.ink }],
    [assumptions, {}],
  ]);
  const withPanels = (panelHeight: number) => {
    const body = panels(sheet, theme, from(margin + (head.height && head.height + 0.7 * theme.fontSize)), panelHeight);
    const foot = paragraphs(
      theme,
      from(body.bottom),
      footnotes.map((text) => [text, {}]),
    );
    return { marks: [...head.marks, ...body.marks, ...foot.marks], height: body.bottom + foot.height + margin };
  };

  let drawn = withPanels(panelHeightMm * PIXELS_PER_MM);
  const fixedHeight = (size.heightMm ?? 0) * PIXELS_PER_MM;
  // A slide keeps its shape: its panels give up, or take, whatever the words leave.
  if (fixedHeight) drawn = withPanels(panelHeightMm * PIXELS_PER_MM + (fixedHeight - drawn.height) / rows);
  const height = Math.max(drawn.height, fixedHeight);
  const paper = { path: rectangle({ left: 0, top: 0, right: width, bottom: height }), fill: theme.background };
  return { width, height, marks: [paper, ...drawn.marks.filter((mark) => ("text" in mark ? mark.text : mark.path))] };
}

/** Says in words what the sheet shows. */
export function altText({ charts }: Sheet): string {
  return charts.map((chart) => kindOf(chart).summary(chart)).join(" ");
}
