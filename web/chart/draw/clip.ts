import { type Box, contains, type Xy } from "./marks";

/** The shares of the way from `a` to `b` between which the segment is inside the box (Liang and Barsky). */
function insideShares(box: Box, a: Xy, b: Xy): Xy | undefined {
  if (Math.max(a[0], b[0]) < box.left - 0.01 || Math.min(a[0], b[0]) > box.right + 0.01) return undefined;
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const left = (box.left - 0.01 - a[0]) / dx;
  const right = (box.right + 0.01 - a[0]) / dx;
  const top = (box.top - 0.01 - a[1]) / dy;
  const bottom = (box.bottom + 0.01 - a[1]) / dy;
  const enter = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leave = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return enter <= leave ? [enter, leave] : undefined;
}

const along = (a: Xy, b: Xy, share: number): Xy => [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];

/** The pieces of a line inside a box. Cut here, since office programs mishandle SVG's own clipping. */
export function clip(box: Box, line: readonly Xy[]): (readonly Xy[])[] {
  if (line.length > 1 && line.every((at) => contains(box, at[0], at[1]))) return [line];
  const pieces: Xy[][] = [];
  let piece: Xy[] | undefined;
  for (let index = 1; index < line.length; index++) {
    const a = line[index - 1] as Xy;
    const b = line[index] as Xy;
    const shares = insideShares(box, a, b);
    if (shares && !piece) {
      piece = [along(a, b, shares[0])];
      pieces.push(piece);
    }
    if (shares) piece?.push(along(a, b, shares[1]));
    if (shares?.[1] !== 1) piece = undefined;
  }
  return pieces;
}
