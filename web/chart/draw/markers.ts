/** The shapes that tell series apart without colour, and points from curves. */

import { colourOf, dashOf, STYLE_COUNT, type Theme } from "../theme";
import type { PointSet } from "../types";
import { type PathMark, polygon, round, segment, type Xy } from "./marks";

type Shape = (x: number, y: number, radius: number) => string;

export const circle: Shape = (x, y, radius) => {
  const r = round(radius);
  return `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
};

/** Corners at even angles, the first `turn` of a revolution clockwise from the top, with radii taken in turn. */
function radial(corners: number, turn: number, ...radii: number[]): Shape {
  const outline = Array.from({ length: corners }, (_, index): Xy => {
    const angle = 2 * Math.PI * (turn + index / corners);
    const reach = radii[index % radii.length] ?? 1;
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
  return (x, y, radius) => polygon(outline.map(([dx, dy]) => [x + dx * radius, y + dy * radius]));
}

const diamond = radial(4, 0, 1.3);
const SHAPES = [
  circle,
  radial(4, 1 / 8, 1.25),
  radial(3, 0, 1.4),
  diamond,
  radial(3, 1 / 2, 1.4),
  radial(10, 0, 1.55, 0.7),
  radial(3, 1 / 4, 1.4),
  radial(8, 1 / 8, 1.6, 0.6),
];

export const markerRadius = (theme: Theme) => 0.23 * theme.fontSize;

function markerPath(style: number, x: number, y: number, radius: number): string {
  return (SHAPES[style % STYLE_COUNT] ?? circle)(x, y, radius);
}

/** A series' marker at each of `places`, as one path. */
export function markers(theme: Theme, style: number, places: readonly Xy[], scale = 1): PathMark {
  const path = places.map(([x, y]) => markerPath(style, x, y, scale * markerRadius(theme))).join("");
  return { path, fill: colourOf(theme, style) };
}

/** A larger marker, cut out from what lies beneath. */
export function highlight(theme: Theme, style: number, place: Xy, scale = 1.65): PathMark {
  return { ...markers(theme, style, [place], scale), stroke: theme.background, width: 0.7 * theme.lineWidth };
}

export function stroke(theme: Theme, style: number, path: string, weight = 1): PathMark {
  return { path, stroke: colourOf(theme, style), width: weight * theme.lineWidth, dash: dashOf(theme, style) };
}

/** A piece of a series' line with its marker, for a key. */
export function swatch(theme: Theme, style: number, left: number, y: number, width: number): PathMark[] {
  return [stroke(theme, style, segment(left, y, left + width, y)), markers(theme, style, [[left + width / 2, y]])];
}

const cross: Shape = (x, y, r) => segment(x - r, y - r, x + r, y + r) + segment(x - r, y + r, x + r, y - r);
const plus: Shape = (x, y, r) => segment(x - 1.3 * r, y, x + 1.3 * r, y) + segment(x, y - 1.3 * r, x, y + 1.3 * r);
const STROKES: Shape[] = [cross, plus, (x, y, r) => cross(x, y, 0.9 * r) + plus(x, y, r)];
const OUTLINES = SHAPES.slice(1);
/** One for each set that a scene can hold. The plain circle is the simulator's. */
const MEASURED: Shape[] = [
  ...STROKES,
  ...OUTLINES,
  ...SHAPES.slice(0, 3).flatMap((outline) =>
    [cross, plus].map(
      (inner): Shape =>
        (x, y, r) =>
          outline(x, y, 1.2 * r) + inner(x, y, 0.7 * r),
    ),
  ),
];

/** Always in outline, where our curves' markers are solid. `variant` tells sets of measurements apart. */
export function pointMarkers(
  theme: Theme,
  set: Omit<PointSet, "points">,
  variant: number,
  places: readonly Xy[],
): PathMark {
  const shapes: Record<PointSet["kind"], Shape> = {
    measured: MEASURED[variant % MEASURED.length] ?? cross,
    simulated: circle,
    published: (x, y, r) => diamond(x, y, 1.35 * r) + circle(x, y, 0.2 * r),
  };
  return {
    path: places.map(([x, y]) => shapes[set.kind](x, y, 1.15 * markerRadius(theme))).join(""),
    fill: set.kind === "measured" ? undefined : theme.background,
    stroke: colourOf(theme, set.style),
    width: 0.8 * theme.lineWidth,
  };
}
