/** Heat maps: a quantity, or a winner, over two parameters. */

import { bisectCenter, minIndex } from "d3-array";
import { heading, plotBottom, xAxis, xAxisHeight, yLabels } from "../draw/axes";
import { emblem } from "../draw/fills";
import { fullestOf, type KeyEntry, keyOf } from "../draw/key";
import { type Box, type Mark, rectangle, type Xy } from "../draw/marks";
import type { Canvas, ChartKind, Panel, Probe, Spot } from "../draw/panel";
import { spanOf } from "../draw/scale";
import { lineHeight, sentences, textAt, textWidth } from "../draw/text";
import { formatSetting, isNumber } from "../format";
import type { Theme } from "../theme";
import type { HeatChart } from "../types";
import { type Colouring, cellWriter, colouringOf, inkOn } from "./colours";
import { boxOf, type Cells, cellsAlong, type Grid } from "./grid";
import { borders, contours, type Field, hatching } from "./lines";
import { heatSummary, heatTable } from "./words";

const middleOf = ({ left, top, right, bottom }: Box): Xy => [(left + right) / 2, (top + bottom) / 2];

export function filledCells(chart: HeatChart, grid: Grid, colouring: Colouring, theme: Theme) {
  return chart.cells.flatMap((cell, index) => {
    if (!cell) return [];
    const [i, j] = [index % chart.xs.length, Math.floor(index / chart.xs.length)];
    const fill = isNumber(cell.value) ? colouring.fill(cell.value) : undefined;
    return [{ i, j, box: boxOf(grid, i, j), value: fill ? cell.value : null, fill: fill ?? theme.background }];
  });
}

type Filled = ReturnType<typeof filledCells>;

function paint(cells: Filled): Mark[] {
  const paths = new Map<string, string>();
  for (const { box, fill } of cells) paths.set(fill, (paths.get(fill) ?? "") + rectangle(box));
  // The outline closes the seams that smoothing would leave between cells.
  return [...paths].map(([fill, path]) => ({ path, fill, stroke: fill, width: 0.6 }));
}

/** Winners carry their markers: in rows where a region is large, and once at least wherever one fits. */
export function emblemPlaces(chart: HeatChart, cells: Filled, theme: Theme): { style: number; places: Xy[] }[] {
  const first = cells[0]?.box;
  if (!first || !("categories" in chart.colour)) return [];
  const spanning = (ems: number) =>
    [first.right - first.left, first.bottom - first.top].map((size) => (ems * theme.fontSize) / Math.max(size, 1));
  const [across = 1, up = 1] = spanning(1.8).map(Math.ceil);
  const [wide = 0, tall = 0] = spanning(0.2).map(Math.round);
  const valueAt = fieldOf(chart);
  const hasRoom = ({ i, j, value }: Filled[number]) =>
    [i - wide, i, i + wide].every((column) => [j - tall, j, j + tall].every((row) => valueAt(column, row) === value));
  return chart.colour.categories.map(({ style }, index) => {
    const roomy = cells.filter((cell) => cell.value === index && hasRoom(cell));
    const marked = roomy.filter(({ i, j }) => i % across === across >> 1 && j % up === up >> 1);
    for (const cell of roomy) {
      if (!marked.some(({ i, j }) => Math.abs(i - cell.i) < across && Math.abs(j - cell.j) < up)) marked.push(cell);
    }
    return { style, places: marked.map(({ box }) => middleOf(box)) };
  });
}

export function fieldOf({ cells, xs }: HeatChart): Field {
  return (i, j) => (i >= 0 && i < xs.length ? (cells[j * xs.length + i]?.value ?? undefined) : undefined);
}

/** What print adds in place of a cursor. A map that has its values written in needs no contours. */
function printLines(chart: HeatChart, grid: Grid, area: Box, { scale }: Colouring, theme: Theme): Mark[] {
  const valueAt = fieldOf(chart);
  if (!scale) return [borders(theme, grid, valueAt)];
  const field: Field = (i, j) => scale.position(valueAt(i, j));
  const current = currentBox(chart, grid);
  return contours(theme, grid, area, field, scale.levels, current ? [current] : []);
}

/** The values themselves, if every one fits its cell. */
function numbers({ brief }: Colouring, cells: Filled, theme: Theme): Mark[] {
  if (!brief) return [];
  const fits = ({ box, value }: Filled[number]) =>
    box.bottom - box.top > lineHeight(theme) && textWidth(theme, `${brief(value)} `) < box.right - box.left;
  if (!cells.every(fits)) return [];
  return cells.map(({ box, value, fill }) =>
    textAt(theme, brief(value), ...middleOf(box), { anchor: "middle", fill: inkOn(fill) }),
  );
}

function outline(theme: Theme, box: Box): Mark[] {
  const path = rectangle(box);
  return [
    { path, stroke: theme.background, width: 2.2 * theme.lineWidth },
    { path, stroke: theme.ink, width: theme.lineWidth },
  ];
}

/** Rows count down from the top, as the arrow keys do. */
export const yIndex = (chart: HeatChart, row: number) => chart.ys.length - 1 - row;

function heatProbe(chart: HeatChart, grid: Grid, theme: Theme): Probe {
  const { xs, ys, current } = chart;
  const closest = ({ centres }: Cells, pixel: number) => minIndex(centres, (centre) => Math.abs(centre - pixel));
  return {
    columns: ys.length > 0 ? xs.length : 0,
    rows: ys.length,
    start: { column: bisectCenter(xs, current?.x ?? 0), row: yIndex(chart, bisectCenter(ys, current?.y ?? 0)) },
    nearest: (x, y) => ({ column: closest(grid.across, x), row: yIndex(chart, closest(grid.up, y)) }),
    read({ column, row }: Spot) {
      const j = yIndex(chart, row);
      const cell = chart.cells[j * xs.length + column];
      const box = boxOf(grid, column, j);
      return {
        heading: `${chart.x.label}: ${formatSetting(xs[column], chart.x.unit)}; ${chart.y.label}: ${formatSetting(ys[j], chart.y.unit)}`,
        lines: [
          {
            label: chart.colour.label,
            value: cellWriter(chart)(cell?.value),
            note: cell ? cell.note : "Not computed yet",
          },
        ],
        anchor: middleOf(box),
        marks: outline(theme, box),
      };
    },
  };
}

/** An axis that ends at the current point may end at that rounded. */
const ROUNDING = 1e-3;

function coversCurrent({ current, xs, ys }: HeatChart): boolean {
  const covers = (values: readonly number[], value: number) =>
    value >= Math.min(...values) * (1 - ROUNDING) && value <= Math.max(...values) * (1 + ROUNDING);
  return current !== undefined && covers(xs, current.x) && covers(ys, current.y);
}

function currentBox(chart: HeatChart, grid: Grid): Box | undefined {
  const { current, xs, ys } = chart;
  if (!current || !coversCurrent(chart)) return undefined;
  return boxOf(grid, bisectCenter(xs, current.x), bisectCenter(ys, current.y));
}

/** What the empty cells mean and, in print, the outlined one. */
function notesOf(chart: HeatChart, canvas: Canvas): KeyEntry[] {
  const { theme, grows } = canvas;
  const gap = chart.cells.find((cell) => cell?.value === null);
  const wordings = (gap ? [gap.note && `For example: ${gap.note}`, undefined] : []).map((example) => [
    { label: sentences([grows ? "No value" : "Empty cells have no value", example]) },
  ]);
  const empty = fullestOf(canvas, wordings);
  if (!grows) return empty;
  const sampled = (label: string, marks: (box: Box) => Mark[]): KeyEntry => ({
    label,
    sample: (left, y, width) => marks({ left, right: left + width, top: y - 0.35 * width, bottom: y + 0.35 * width }),
  });
  return [
    ...(coversCurrent(chart) ? [sampled("Current point", (box) => outline(theme, box))] : []),
    ...empty.map(({ label }) => sampled(label, (box) => [hatching(theme, [box])])),
  ];
}

function draw(chart: HeatChart, canvas: Canvas): Panel {
  const { box, theme } = canvas;
  const xSpan = spanOf({ ...chart.x, range: undefined }, chart.xs, "tight");
  const ySpan = spanOf({ ...chart.y, range: undefined }, chart.ys, "tight");
  const colouring = colouringOf(chart, theme);
  const key = colouring.key(canvas);
  const notes = keyOf(canvas, notesOf(chart, canvas));

  // The colours are what the map is about, so they come first and the y axis' title second.
  const head = heading(canvas, colouring.title);
  const keyTop = head.bottom - 0.8 * theme.fontSize;
  const below = {
    ...canvas,
    subordinate: true,
    reserved: 0,
    box: { ...box, top: keyTop + key.height + 0.4 * theme.fontSize },
  };
  const side = heading(below, ySpan.title);
  const top = side.bottom - 0.6 * theme.fontSize;
  // In print, the key adds to the height and takes none from the cells.
  const bottom = plotBottom(canvas, top, notes.height) + (canvas.grows ? key.height : 0);
  const up = cellsAlong(ySpan, chart.ys, [bottom, top], theme);
  const labels = yLabels(canvas, up.ticks);
  const area = { left: labels.right, top, right: Math.max(box.right - 2 * theme.lineWidth, labels.right + 1), bottom };
  const grid = { up, across: cellsAlong(xSpan, chart.xs, [area.left, area.right], theme) };
  const cells = filledCells(chart, grid, colouring, theme);
  const written = numbers(colouring, cells, theme);
  const current = currentBox(chart, grid);
  const empty = cells.filter(({ value }) => value === null).map(({ box }) => box);
  return {
    marks: [
      ...head.marks,
      ...key.draw(keyTop),
      ...side.marks,
      ...labels.marks,
      ...paint(cells),
      ...emblemPlaces(chart, cells, theme).map(({ style, places }) => emblem(theme, style, places)),
      ...(canvas.grows ? [hatching(theme, empty)] : []),
      ...(canvas.grows && written.length === 0 ? printLines(chart, grid, area, colouring, theme) : written),
      ...xAxis(canvas, area, grid.across.ticks, xSpan.title),
      ...(current ? outline(theme, current) : []),
      ...notes.draw(bottom + xAxisHeight(theme)),
    ],
    bottom: bottom + xAxisHeight(theme) + notes.height,
    probe: heatProbe(chart, grid, theme),
  };
}

export const heatKind: ChartKind<HeatChart> = { draw, summary: heatSummary, table: heatTable };
