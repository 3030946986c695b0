import type { ExportSettings, ExportSize } from "../engine";

export const PIXELS_PER_MM = 96 / 25.4;
export const PIXELS_PER_POINT = 96 / 72;

interface PaperSize {
  label: string;
  widthMm: number;
  /** Without one, the sheet is as tall as its words need. */
  heightMm?: number;
  marginMm: number;
  /** The usual size of text, and the largest that leaves room for a plot. */
  textPoints: number;
  largestText: number;
}

export const SMALLEST_TEXT = 6;

export const SIZES: Record<ExportSize, PaperSize> = {
  column: { label: "Column, 88 mm", widthMm: 88, marginMm: 1, textPoints: 8, largestText: 14 },
  full: { label: "Full width, 180 mm", widthMm: 180, marginMm: 2, textPoints: 9, largestText: 24 },
  slide: { label: "Slide, 16:9", widthMm: 338.67, heightMm: 190.5, marginMm: 10, textPoints: 14, largestText: 32 },
};

export function usualSettings(size: ExportSize = "full"): ExportSettings {
  return { size, textPoints: SIZES[size].textPoints };
}

/** A plot narrower than this many ems has no room for names beside its lines. */
const NARROWEST_PANEL = 22;

/** How `count` charts share a sheet. */
export function panelGrid({ size, textPoints }: ExportSettings, count: number) {
  const { widthMm } = SIZES[size];
  const ems = (widthMm * PIXELS_PER_MM) / (textPoints * PIXELS_PER_POINT);
  const columns = count > 1 && ems >= 2 * NARROWEST_PANEL ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const panelWidthMm = widthMm / columns;
  const aspect = count === 1 && size === "column" ? 0.7 : count === 1 ? 0.5 : 0.62;
  return { columns, rows, panelHeightMm: aspect * panelWidthMm };
}
