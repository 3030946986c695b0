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

const WIDTHS_MM = { min: 40, max: 500 };
/** Up to this width a figure stands in one column of two. */
const WIDEST_COLUMN_MM = 120;
/** The least width for each point of text that leaves room for a plot. */
const MM_PER_TEXT_POINT = 6.25;

/** The size, at the width that was typed for it if any was. A slide keeps its shape. */
export function paperOf({ size, widthMm }: Pick<ExportSettings, "size" | "widthMm">): PaperSize {
  const usual = SIZES[size];
  if (!widthMm) return usual;
  const scale = widthMm / usual.widthMm;
  const largestText = Math.min(usual.largestText, Math.floor(widthMm / MM_PER_TEXT_POINT));
  const slide = usual.heightMm && { heightMm: scale * usual.heightMm, marginMm: scale * usual.marginMm };
  return { ...usual, ...slide, widthMm, largestText };
}

export const isWide = (settings: ExportSettings) => paperOf(settings).widthMm > WIDEST_COLUMN_MM;

/** The same look at another of the usual sizes. */
export const resized = (settings: ExportSettings, size: ExportSize): ExportSettings => ({
  ...settings,
  ...usualSettings(size),
  widthMm: undefined,
});

/** At a typed width, with the proportions of the usual size that is most like it, and text that fits. */
export function withWidth(settings: ExportSettings, widthMm: number): ExportSettings {
  const like = widthMm > WIDEST_COLUMN_MM ? "full" : "column";
  const sized = settings.size === "slide" || settings.size === like ? settings : resized(settings, like);
  return { ...sized, widthMm, textPoints: Math.min(sized.textPoints, paperOf({ ...sized, widthMm }).largestText) };
}

/** A point is TeX's, so that what `\the\columnwidth` prints can be typed as it is. */
const UNITS_MM = new Map([
  ["", 1],
  ["mm", 1],
  ["cm", 10],
  ["pt", 25.4 / 72.27],
  ...["in", "inch", "inches", '"', "″"].map((inch) => [inch, 25.4] as const),
]);

/** "84", "84 mm" or "3,5 in" in millimetres; or else what would work. */
export function readWidth(typed: string): { widthMm: number; problem?: undefined } | { problem: string } {
  const [, digits = "", unit = ""] = /^(\d*[.,]?\d+)\s*(\D*)$/.exec(typed.trim().toLowerCase()) ?? [];
  const widthMm = Math.round(100 * Number(digits.replace(",", ".")) * (UNITS_MM.get(unit) ?? Number.NaN)) / 100;
  if (widthMm >= WIDTHS_MM.min && widthMm <= WIDTHS_MM.max) return { widthMm };
  return { problem: `Give a width from ${WIDTHS_MM.min} to ${WIDTHS_MM.max} mm, such as 84mm, 8.4cm, 3.3in or 240pt.` };
}

/** A plot narrower than this many ems has no room for names beside its lines. */
const NARROWEST_PANEL = 22;

/** How `count` charts share a sheet. */
export function panelGrid(settings: ExportSettings, count: number) {
  const { size, textPoints } = settings;
  const { widthMm } = paperOf(settings);
  const ems = (widthMm * PIXELS_PER_MM) / (textPoints * PIXELS_PER_POINT);
  const columns = count > 1 && ems >= 2 * NARROWEST_PANEL ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const panelWidthMm = widthMm / columns;
  const aspect = count === 1 && size === "column" ? 0.7 : count === 1 ? 0.5 : 0.62;
  return { columns, rows, panelHeightMm: aspect * panelWidthMm };
}
