/** What each kind of chart provides: a drawing, a way to explore it, a summary and a table. */

import type { Theme } from "../theme";
import type { Axis, Chart } from "../types";
import type { Box, Mark, Xy } from "./marks";

export interface Canvas {
  box: Box;
  theme: Theme;
  /** The panel may pass the box's bottom rather than shorten a name. */
  grows?: boolean;
  /** Pixels left free for buttons at the top right. */
  reserved?: number;
  /** A title stands above the panel, so its own heading is quiet. */
  subordinate?: boolean;
}

/** A place in a chart's data. Left and right change the column, and up and down the row. */
export interface Spot {
  column: number;
  row: number;
}

export interface ReadingLine {
  label: string;
  value: string;
  style?: number;
  note?: string;
  active?: boolean;
}

export interface Reading {
  heading: string;
  lines: ReadingLine[];
  anchor: Xy;
  marks: Mark[];
}

export interface Probe {
  columns: number;
  rows: number;
  /** Where the keyboard starts. */
  start: Spot;
  nearest(x: number, y: number): Spot;
  read(spot: Spot): Reading;
  /** What to draw when the cursor is in this column of another chart. */
  echo?(column: number): Mark[];
}

export interface Panel {
  marks: Mark[];
  /** Drawn only while there is no cursor. */
  resting?: Mark[];
  bottom: number;
  probe: Probe;
}

export interface Column {
  label: string;
  /** Absent for a column of words. */
  axis?: Axis;
  /** The numbers are inputs, and are not rounded. */
  setting?: boolean;
  /** Writes a result as the plot does. */
  write?(value: number): string;
}

export type Cell = number | string | null;

export interface Table {
  columns: Column[];
  rows: Cell[][];
}

export interface ChartKind<C extends Chart> {
  draw(chart: C, canvas: Canvas): Panel;
  /** A few sentences, for a screen reader and for alt text. */
  summary(chart: C): string;
  table(chart: C): Table;
}
