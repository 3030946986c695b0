import type { PointSet } from "../../chart";
import type { Overlay } from "../engine";

/** An overlay as a chart draws it. Its line in the key says what the error bars show. */
export function pointSetOf({ name, points, errorBars, spread }: Overlay): PointSet {
  return {
    label: spread ? `${name}, ${spread}` : name,
    kind: "measured",
    points: points.map(([x, y], at) => ({ x, y, low: errorBars?.[at]?.[0], high: errorBars?.[at]?.[1] })),
  };
}
