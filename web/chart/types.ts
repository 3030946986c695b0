/** What a chart is: plain data in base units (seconds, joules), with no pixels and no prefixes. */

export interface Axis {
  /** Without the unit: "Latency". The chart adds "(ms)". */
  label: string;
  /** See `units.ts`. "ratio" is a fraction shown as a percentage, and "" a bare count. */
  unit: string;
  scale?: "linear" | "log";
  /** The scale was picked to suit the data. The unit stays that of a linear axis, and so do a file's headings. */
  automatic?: boolean;
  /** For a data file, where that differs from the label. */
  heading?: string;
  /** Fixes either end, or both. Whatever lies beyond is cut off. */
  range?: readonly [number | undefined, number | undefined];
  /** Only whole numbers exist here, so curves are drawn as points or steps. */
  whole?: boolean;
}

export interface Point {
  x: number;
  /** `null` breaks the line, and `note` then says why. */
  y: number | null;
  /** An estimate's band on a curve, or an interval on a point. */
  low?: number;
  high?: number;
  /** The reason for a gap, or a remark for the read-out such as the bottleneck. */
  note?: string;
}

export interface Series {
  label: string;
  /** 0 to 7: a colour, a dash and a marker. */
  style: number;
  /** In rising order of x. */
  points: readonly Point[];
  /** The series' value at the chart's current x. */
  current?: Point;
  /** Drawn heavier and on top, and the only one with its band shaded. */
  selected?: boolean;
  /** A word that stays beside the label: "estimate", "broken". */
  tag?: string;
}

/** Points that are not ours to join: each kind has a look of its own and a line in the key. */
export interface PointSet {
  label: string;
  kind: "measured" | "simulated" | "published";
  /** The style of the series that the points belong to; without one they are drawn in ink. */
  style?: number;
  points: readonly Point[];
}

/** Where two series change places: at `x`, or several times between `x` and `until`. */
export interface Crossover {
  x: number;
  until?: number;
  y: number;
  /** "A overtakes B", for the summary. */
  description: string;
}

export interface Rule {
  axis: "x" | "y";
  value: number;
  label: string;
}

export interface CautionNote {
  message: string;
  /** It explains a result, and casts no doubt on it. */
  quiet?: boolean;
}

/** The words round a chart. A page shows the title; an exported figure carries them all. */
export interface Captions {
  title: string;
  assumptions?: string;
  /** Estimates, the suites' protection, and other caveats: a sentence each. */
  notes?: readonly string[];
  /** Those of the notes that must go wherever the numbers go, even into a CSV file. */
  cautions?: readonly CautionNote[];
  /** Without the word "Sources". */
  source?: string;
  /** The bibliography's ids of the sources used, for BibTeX. */
  sourceIds?: readonly string[];
}

export interface LineChart extends Captions {
  kind: "line";
  x: Axis;
  y: Axis;
  series: readonly Series[];
  /** Which of a scene's figures this is, if it is one. */
  figure?: number;
  /** The x of the current point. */
  current?: number;
  pointSets?: readonly PointSet[];
  crossovers?: readonly Crossover[];
  rules?: readonly Rule[];
}

export interface Category {
  label: string;
  /** As a series', or -1 for a neutral grey. */
  style: number;
}

export interface HeatCell {
  /** A quantity, or an index into the categories. `null` is impossible, and `note` then says why. */
  value: number | null;
  /** The quantity that decided the category. */
  amount?: number | null;
  note?: string;
}

export interface HeatChart extends Captions {
  kind: "heat";
  x: Axis;
  y: Axis;
  /** The cells' centres, rising. */
  xs: readonly number[];
  ys: readonly number[];
  /** The cell at `xs[i]`, `ys[j]` is `cells[j * xs.length + i]`; `undefined` is not computed yet. */
  cells: readonly (HeatCell | undefined)[];
  colour: Axis | { label: string; categories: readonly Category[]; amount?: Axis };
  current?: { x: number; y: number };
}

export interface ScatterPoint {
  label: string;
  x: number;
  y: number;
  /** On the Pareto front: joined, filled, and labelled where there is room. */
  front?: boolean;
  /** Drawn faintly: it misses a need, say. */
  muted?: boolean;
  selected?: boolean;
  /** An index into the chart's categories. */
  category?: number;
  note?: string;
}

export interface ScatterChart extends Captions {
  kind: "scatter";
  x: Axis;
  y: Axis;
  points: readonly ScatterPoint[];
  categories?: readonly Category[];
  rules?: readonly Rule[];
}

export interface BarSeries extends Category {
  /** One for each group; `null` leaves the bar out. */
  values: readonly (number | null)[];
  /** How far each bar's end could move. In a stack, the last series has those of the whole. */
  ranges?: readonly (readonly [number, number] | null | undefined)[];
  /** The group whose bar is the selected design, and so the one whose range is drawn. */
  selected?: number;
  /** Each bar's own, in place of `style`. */
  styles?: readonly number[];
  /** Drawn hollow, so that a paper's figures never look like ours. */
  published?: boolean;
}

export interface BarChart extends Captions {
  kind: "bars";
  /** The names of the groups of bars. */
  groups: readonly string[];
  /** What the groups are: "Platform". */
  groupLabel: string;
  value: Axis;
  series: readonly BarSeries[];
  stacked?: boolean;
  /** Which of a scene's figures this is, if it is one. */
  figure?: number;
}

export interface HistogramChart extends Captions {
  kind: "histogram";
  x: Axis;
  y: Axis;
  /** The bins' edges: one more than each series has values. */
  edges: readonly number[];
  series: readonly BarSeries[];
  rules?: readonly Rule[];
}

export interface SequenceStep {
  /** Which of the two ends computes, or sends. */
  end: number;
  label: string;
  seconds: number;
  /** Without one, the step is a computation. */
  message?: { bytes: readonly number[]; frames: number };
}

/** Steps that follow one another, from the top down. They are not drawn to scale. */
export interface SequenceChart extends Captions {
  kind: "sequence";
  ends: readonly [string, string];
  steps: readonly SequenceStep[];
}

export type Chart = LineChart | HeatChart | ScatterChart | BarChart | HistogramChart | SequenceChart;

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}
