/** A drawing is a flat list of paths and texts, which the page, SVG, PNG and PDF all paint alike. */

import { line } from "d3-shape";
import type { Size } from "../types";

export type Xy = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: readonly number[];
  opacity?: number;
}

export interface PathMark extends Paint {
  path: string;
}

export interface TextMark {
  text: string;
  x: number;
  /** Of the baseline. */
  y: number;
  size: number;
  fill: string;
  bold?: boolean;
  anchor?: "middle" | "end";
}

export type Mark = PathMark | TextMark;

export interface Drawing extends Size {
  marks: readonly Mark[];
}

export const FONT_FAMILY =
  "'Source Sans 3', 'Source Sans Pro', Calibri, Carlito, Arial, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif";

export const round = (pixels: number) => Math.round(pixels * 100) / 100;

const joined = line<Xy>().digits(2);

export const polyline = (points: readonly Xy[]) => joined(points) ?? "";

export const polygon = (points: readonly Xy[]) => `${polyline(points)}Z`;

export const segment = (x1: number, y1: number, x2: number, y2: number) =>
  polyline([
    [x1, y1],
    [x2, y2],
  ]);

export function rectangle({ left, top, right, bottom }: Box): string {
  return `M${round(left)} ${round(top)}H${round(right)}V${round(bottom)}H${round(left)}Z`;
}

export function contains(box: Box, x: number, y: number, margin = 0.01): boolean {
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** A mark's SVG attributes. Every mark of a kind has the same names. */
export function attributes(mark: Mark): Record<string, string | number | undefined> {
  if ("text" in mark) {
    const { x, y, size, fill, bold, anchor } = mark;
    return {
      x: round(x),
      y: round(y),
      "font-size": round(size),
      fill,
      "font-weight": bold ? 600 : undefined,
      "text-anchor": anchor,
    };
  }
  return {
    d: mark.path,
    fill: mark.fill ?? "none",
    stroke: mark.stroke,
    "stroke-width": mark.width && round(mark.width),
    "stroke-dasharray": mark.dash?.map(round).join(" ") || undefined,
    opacity: mark.opacity,
  };
}
