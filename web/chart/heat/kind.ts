/** Heat maps: a quantity, or a winner, over two parameters. */

import { bisectCenter, minIndex } from "d3-array";
import { heading, plotBottom, xAxis, xAxisHeight, yLabels } from "../draw/axes";
import { emblem } from "../draw/fills";
import { fullestOf, keyOf } from "../draw/key";
import { type Box, type Mark, rectangle, type Xy } from "../draw/marks";
import type { Canvas, ChartKind, Panel, Probe, Spot } from "../draw/panel";
import { spanOf } from "../draw/scale";
import { lineHeight, sentences, textAt, textWidth } from "../draw/text";
import { formatSetting, isNumber } from "../format";
import type { Theme } from "../theme";
import type { HeatChart } from "../types";
import { type Colouring, cellWriter, colouringOf, inkOn } from "./colours";
import { type Cells, cellsAlong } from "./grid";
import { heatSummary, heatTable } from "./words";

interface Grid {
  across: Cells;
  up: Cells;
}

function boxOf({ across, up }: Grid, i: number, j: number): Box {
  const [left = 0, right = 0] = across.edges.slice(i, i + 2);
  const [bottom = 0, top = 0] = up.edges.slice(j, j + 2);
  return { left, top, right, bottom };
}

const middleOf = ({ left, top, right, bottom }: Box): Xy => [(left + right) / 2, (top + bottom) / 2];

function filledCells(chart: HeatChart, grid: Grid, colouring: Colouring, theme: Theme) {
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

/** Winners carry their markers, on as many cells as there is room for. */
function emblems(chart: HeatChart, cells: Filled, theme: Theme): Mark[] {
  const first = cells[0]?.box;
  if (!first || !("categories" in chart.colour)) return [];
  const [across = 1, up = 1] = [first.right - first.left, first.bottom - first.top].map((size) =>
    Math.ceil((1.8 * theme.fontSize) / Math.max(size, 1)),
  );
  const spaced = cells.filter(({ i, j }) => i % across === across >> 1 && j % up === up >> 1);
  return chart.colour.categories.map(({ style }, index) =>
    emblem(
      theme,
      style,
      spaced.filter(({ value }) => value === index).map(({ box }) => middleOf(box)),
    ),
  );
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

function currentOutline({ current, xs, ys }: HeatChart, grid: Grid, theme: Theme): Mark[] {
  const covers = (values: readonly number[], value: number) =>
    value >= Math.min(...values) && value <= Math.max(...values);
  if (!current || !covers(xs, current.x) || !covers(ys, current.y)) return [];
  return outline(theme, boxOf(grid, bisectCenter(xs, current.x), bisectCenter(ys, current.y)));
}

function draw(chart: HeatChart, canvas: Canvas): Panel {
  const { box, theme } = canvas;
  const xSpan = spanOf({ ...chart.x, range: undefined }, chart.xs, "tight");
  const ySpan = spanOf({ ...chart.y, range: undefined }, chart.ys, "tight");
  const colouring = colouringOf(chart, theme);
  const key = colouring.key(canvas);
  const gap = chart.cells.find((cell) => cell?.value === null);
  const wordings = (gap ? [gap.note && `For example: ${gap.note}`, undefined] : []).map((example) => [
    { label: sentences(["Empty cells have no value", example]) },
  ]);
  const notes = keyOf(canvas, fullestOf(canvas, wordings));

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
  const bottom = plotBottom(canvas, top, notes.height);
  const up = cellsAlong(ySpan, chart.ys, [bottom, top], theme);
  const labels = yLabels(canvas, up.ticks);
  const area = { left: labels.right, top, right: Math.max(box.right - 2 * theme.lineWidth, labels.right + 1), bottom };
  const grid = { up, across: cellsAlong(xSpan, chart.xs, [area.left, area.right], theme) };
  const cells = filledCells(chart, grid, colouring, theme);
  return {
    marks: [
      ...head.marks,
      ...key.draw(keyTop),
      ...side.marks,
      ...labels.marks,
      ...paint(cells),
      ...emblems(chart, cells, theme),
      ...numbers(colouring, cells, theme),
      ...xAxis(canvas, area, grid.across.ticks, xSpan.title),
      ...currentOutline(chart, grid, theme),
      ...notes.draw(bottom + xAxisHeight(theme)),
    ],
    bottom: bottom + xAxisHeight(theme) + notes.height,
    probe: heatProbe(chart, grid, theme),
  };
}

export const heatKind: ChartKind<HeatChart> = { draw, summary: heatSummary, table: heatTable };
