/** A heat map in pgfplots, with the cells, ticks, contours and markers of the other formats. */

import type { HeatChart } from "../../../chart";
import type { Xy } from "../../../chart/draw/marks";
import { spanOf } from "../../../chart/draw/scale";
import { colouringOf } from "../../../chart/heat/colours";
import { cellsAlong, type Grid } from "../../../chart/heat/grid";
import { emblemPlaces, fieldOf, filledCells } from "../../../chart/heat/kind";
import { contour, diagonals, type Level } from "../../../chart/heat/lines";
import type { Theme } from "../../../chart/theme";
import { labelList, legendEntry, markOf, type PgfAxis, pgfColour, plot } from "./axis";
import { escapeLatex } from "./escape";

/** The axes run over the pixels of a plot about as large as a column's, in ems. */
const [WIDTH_EMS, HEIGHT_EMS] = [24, 15];

const HATCHED_SAMPLE = "\\draw[gray, thin] (0em,-0.4em)--(0.8em,0.4em) (0.5em,-0.4em)--(1.3em,0.4em);";

const at = ([x, y]: Xy) => `(${x.toFixed(1)},${y.toFixed(1)})`;

function contourLines(chart: HeatChart, grid: Grid, position: (value?: number) => number | undefined, levels: Level[]) {
  const valueAt = fieldOf(chart);
  const traced = levels.flatMap(({ at: level, label, ink }) => {
    const pieces = contour(grid, (i, j) => position(valueAt(i, j)), level).sort(([a], [b]) => a[0] - b[0]);
    return pieces.length > 0 ? { pieces, label, ink } : [];
  });
  return [
    ...traced.map(
      ({ pieces, ink }) =>
        `\\draw[color=${pgfColour(ink)}] ${pieces.map((ends) => ends.map(at).join("--")).join("\n  ")};`,
    ),
    // Staggered, so that the labels of close lines miss one another.
    ...traced.map(({ pieces, label }, line) => {
      const [place] = pieces[Math.floor((pieces.length * (line + 1)) / (traced.length + 1))] as [Xy, Xy];
      return `\\node[fill=white, inner sep=0.1em] at ${at(place)} {${escapeLatex(label)}};`;
    }),
  ];
}

export function heatAxis(chart: HeatChart, theme: Theme): PgfAxis {
  const colouring = colouringOf(chart, theme);
  const [width, height] = [WIDTH_EMS * theme.fontSize, HEIGHT_EMS * theme.fontSize];
  const [xSpan, ySpan] = [spanOf(chart.x, chart.xs, "tight"), spanOf(chart.y, chart.ys, "tight")];
  const grid = {
    across: cellsAlong(xSpan, chart.xs, [0, width], theme),
    up: cellsAlong(ySpan, chart.ys, [height, 0], theme),
  };
  const axes = [
    { name: "x", title: xSpan.title, end: width, ticks: grid.across.ticks },
    { name: "y", title: ySpan.title, end: height, ticks: grid.up.ticks },
  ].map(
    ({ name, title, end, ticks }) =>
      `${name}label={${escapeLatex(title)}}, ${name}min=0, ${name}max=${end.toFixed(1)}, ` +
      `${name}tick={${ticks.map((tick) => tick.at.toFixed(1))}}, ${name}ticklabels={${labelList(ticks.map(({ label }) => label))}}`,
  );
  const cells = filledCells(chart, grid, colouring, theme);
  const painted = cells
    .filter(({ value }) => value !== null)
    .map(
      ({ box, fill }) =>
        `\\filldraw[color=${pgfColour(fill)}, very thin] ${at([box.left, box.top])} rectangle ${at([box.right, box.bottom])};`,
    );
  const empty = cells.filter(({ value }) => value === null).map(({ box }) => box);
  const hatched = diagonals(theme, empty).map((ends) => `\\draw[gray] ${ends.map(at).join("--")};`);
  const marker = (style: number) => `white, only marks, ${markOf(style)}`;
  const emblems = emblemPlaces(chart, cells, theme)
    .filter(({ style, places }) => style >= 0 && places.length > 0)
    .map(({ style, places }) => plot([marker(style), "forget plot"], places.map(at)));
  const key = ("categories" in chart.colour ? chart.colour.categories : []).flatMap(({ label, style }, value) => {
    const sample = `\\fill[color=${pgfColour(colouring.fill(value) ?? theme.grid)}] (0em,-0.4em) rectangle (1.2em,0.4em);`;
    const mark = style < 0 ? "" : `\\draw[${marker(style)}] plot coordinates {(0.6em,0em)};`;
    return cells.some((cell) => cell.value === value)
      ? legendEntry(`legend image code/.code={${sample}${mark}}`, label)
      : [];
  });
  const { scale } = colouring;
  return {
    options: [...axes, `title={${escapeLatex(colouring.title)}}, y dir=reverse, ymajorgrids=false`],
    body: [
      // An axis with no plot at all would ignore its limits.
      plot(["draw=none, forget plot"], ["(0,0)"]),
      ...painted,
      ...hatched,
      ...emblems,
      ...(scale ? contourLines(chart, grid, scale.position, scale.levels) : []),
      ...key,
      ...(scale
        ? scale.levels.map(({ label, fill }) => legendEntry(`area legend, draw=none, fill=${pgfColour(fill)}`, label))
        : []),
      ...(empty.length > 0 ? [legendEntry(`legend image code/.code={${HATCHED_SAMPLE}}`, "No value")] : []),
    ],
  };
}
