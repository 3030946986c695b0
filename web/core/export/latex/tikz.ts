/** A chart that has no axes, as TikZ. */

import type { Mark } from "../../../chart/draw/marks";
import { PIXELS_PER_POINT } from "../sizes";
import { pgfColour } from "./axis";
import { escapeLatex } from "./escape";

const ANCHORS = { start: "base west", middle: "base", end: "base east" };

const colour = (hex = "#000000") => pgfColour(hex);

/** Only straight segments. */
function pathOf(svgPath: string): string {
  let [x, y] = [0, 0];
  const steps = [...svgPath.matchAll(/([MLHVZ])([^MLHVZ]*)/g)].map(([, command, numbers = ""]) => {
    const [first = 0, second = 0] = numbers.split(/[ ,]/).map(Number);
    if (command === "Z") return "-- cycle";
    [x, y] = command === "H" ? [first, y] : command === "V" ? [x, first] : [first, second];
    return `${command === "M" ? "" : "-- "}(${x},${y})`;
  });
  return steps.join(" ");
}

function command(mark: Mark): string {
  if ("text" in mark) {
    const options = `anchor=${ANCHORS[mark.anchor ?? "start"]}, text=${colour(mark.fill)}`;
    const text = `${mark.bold ? "\\bfseries " : ""}${escapeLatex(mark.text)}`;
    return `\\node[${options}] at (${mark.x.toFixed(1)},${mark.y.toFixed(1)}) {${text}};`;
  }
  return `\\path[${mark.fill ? `fill=${colour(mark.fill)}` : `draw=${colour(mark.stroke)}`}] ${pathOf(mark.path)};`;
}

export function toTikz(marks: readonly Mark[]): string {
  const pixel = `${1 / PIXELS_PER_POINT}bp`;
  const opening = `\\begin{tikzpicture}[x=${pixel}, y=-${pixel}, inner sep=0pt]`;
  return ["\\vspace{0.6em}", opening, ...marks.map(command), "\\end{tikzpicture}"].join("\n");
}
