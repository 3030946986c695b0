/** A scene and the core's answers, as charts. The page, embeds, exports and the command line all come through here. */

import type { Axis, Crossover, LineChart, Point, PointSet, Series } from "../../chart";
import { flawOf } from "../../ui/protection";
import type { Catalog, DesignCurve, FigureData, Scene, ScenePlot, SeriesData } from "../engine";
import { pointSetOf } from "../overlay/pointSet";
import { inSentence, metricAxis, parameterAxis } from "./axes";
import { limitNote } from "./bottlenecks";
import { cautioned, estimateNote, protectionNote } from "./captions";
import { unplottedNotes } from "./unplotted";

export interface SceneAnswers {
  scene: Scene;
  catalog: Catalog;
  plot: ScenePlot;
  /** The simulator's points, by metric. */
  simulated?: Readonly<Record<string, readonly PointSet[] | undefined>>;
}

/** More marks than this hide the curves that they are about. */
const MOST_CROSSOVERS = 6;
/** Beyond this many, a status that all designs share is left to the note. */
const FEW_DESIGNS = 3;

/** A value below this share of the axis is a few pixels from zero. */
const FLAT_SHARE = 0.05;

/** One for each x, and last one for the current point. */
type Notes = readonly (string | undefined)[];

function pointsOf(xs: readonly number[], data: SeriesData, notes: Notes): Point[] {
  const gaps = new Map(data.gaps as [number, string][]);
  return xs.map((x, index) => ({
    x,
    y: data.values[index] ?? null,
    low: data.band?.[0]?.[index] ?? undefined,
    high: data.band?.[1]?.[index] ?? undefined,
    note: gaps.get(index) ?? notes[index],
  }));
}

function seriesOf({ scene, plot }: SceneAnswers, figure: FigureData, limitNotes: readonly Notes[]): Series[] {
  // When every curve rests on an estimate the word tells none apart, and the note says it once.
  const marksEstimates = figure.series.some(({ estimated }) => !estimated);
  const statuses = new Set(plot.curves.map(({ protection }) => protection.status));
  const marksStatus = statuses.size > 1 || plot.curves.length <= FEW_DESIGNS;
  return plot.curves.flatMap(({ design, name, currentX, problem, protection }, index) => {
    const [data, style] = [figure.series[index], scene.designs[design]?.style];
    if (!data || style === undefined) return [];
    const tags = [
      marksStatus && flawOf(protection.status),
      marksEstimates && data.estimated && "estimate",
      data.simulated && "simulated",
    ];
    const [low, high] = data.currentBand ?? [];
    const notes = limitNotes[index] ?? [];
    const note = problem?.message ?? notes.at(-1);
    return {
      label: name,
      style,
      tag: tags.filter((tag) => tag && !name.includes(tag)).join(", "),
      selected: design === (scene.selected ?? 0) && plot.curves.length > 1,
      points: pointsOf(plot.x.values, data, notes),
      current: typeof currentX === "number" ? { x: currentX, y: data.current ?? null, low, high, note } : undefined,
    };
  });
}

/** Where a cell has two stable states, each is a curve of its own. */
function statesOf({ scene, plot }: SceneAnswers, figure: FigureData): Series[] {
  return plot.curves.flatMap(({ design, name }, index) =>
    ["calm", "congested"].flatMap((state, place) => {
      const values = figure.series[index]?.states[place] ?? [];
      const points = values.flatMap((y, at) => (y === null ? [] : { x: plot.x.values[at] ?? 0, y }));
      return points.length > 0 ? { label: `${name}, ${state}`, style: scene.designs[design]?.style ?? 0, points } : [];
    }),
  );
}

const nameIn = ({ curves }: ScenePlot, design: number) => curves.find((curve) => curve.design === design)?.name;

function crossoversOf({ scene, plot }: SceneAnswers, { crossovers }: FigureData): Crossover[] {
  const concernsSelected = ({ designs }: (typeof crossovers)[number]) => Number(designs.includes(scene.selected ?? 0));
  return crossovers
    .toSorted((a, b) => concernsSelected(b) - concernsSelected(a))
    .slice(0, MOST_CROSSOVERS)
    .map(({ designs, from, to, y }) => ({
      x: from,
      until: to,
      y,
      description: `${designs.map((design) => nameIn(plot, design)).join(" and ")} cross`,
    }));
}

function pointSetsOf({ scene, plot, simulated }: SceneAnswers, { metric, relative }: FigureData): PointSet[] {
  // Measurements are absolute, so a plot of percentages has no place for them.
  const measured = (relative ? [] : (scene.overlays ?? []))
    .filter((overlay) => overlay.metric === metric && overlay.parameter === plot.x.parameter)
    .map(pointSetOf);
  return [...(simulated?.[metric] ?? []), ...measured];
}

/** Whether a linear axis would press most of some curve against zero. */
function flattensCurve({ series }: FigureData): boolean {
  const curves = series.map(({ values }) => values.filter((value) => value !== null));
  const least = Math.min(...curves.map((values) => Math.min(...values)));
  const most = Math.max(...curves.map((values) => Math.max(...values)));
  const isLow = (value: number) => value < FLAT_SHARE * most;
  return least > 0 && curves.some((values) => values.filter(isLow).length > values.length / 2);
}

function yAxisOf({ scene, catalog, plot }: SceneAnswers, figure: FigureData, index: number): Axis {
  const axis = metricAxis(catalog, figure.metric);
  const { scale, min, max } = scene.figures[index]?.metric === figure.metric ? scene.figures[index] : {};
  const range = [min ?? undefined, max ?? undefined] as const;
  if (figure.relative) {
    const [label = "", heading] = plot.baseline.map((name) => `${axis.label}, change over ${name}`);
    return { label, heading, unit: "ratio", range };
  }
  const isOpen = !scale && range.every((end) => end === undefined) && axis.unit !== "ratio";
  if (isOpen && flattensCurve(figure)) return { ...axis, scale: "log", automatic: true };
  return { ...axis, scale: scale ?? undefined, range };
}

/** The design whose estimates are shaded, if any is. */
export function shadedName(scene: Scene, { curves }: ScenePlot, { series }: FigureData): string | undefined {
  const isShaded = ({ design }: DesignCurve, at: number) =>
    (design === (scene.selected ?? 0) || curves.length === 1) && series[at]?.estimated && series[at].band;
  return curves.find(isShaded)?.name;
}

/** One chart for each of the scene's figures. */
export function sceneCharts(answers: SceneAnswers): LineChart[] {
  const { scene, catalog, plot } = answers;
  const { parameter, scale, min, max } = plot.x;
  const protection = protectionNote(plot.curves);
  const limitNotes = plot.curves.map(({ limits }) => limits.map((stages) => limitNote(catalog, stages)));
  const placed = plot.curves.filter(({ currentX }) => typeof currentX === "number");
  const current = (placed.find(({ design }) => design === (scene.selected ?? 0)) ?? placed[0])?.currentX ?? undefined;
  const x: Axis = { ...parameterAxis(catalog, parameter), scale, range: [min, max] };
  return plot.figures.map((figure, index) => {
    const y = yAxisOf(answers, figure, index);
    const series = [...seriesOf(answers, figure, limitNotes), ...statesOf(answers, figure)];
    const banded = plot.curves.filter((_, at) => figure.series[at]?.estimated).map(({ name }) => name);
    const unplotted = unplottedNotes(scene, plot, figure, index).map((message) => ({ message }));
    return {
      assumptions: plot.assumptions.join(", "),
      sourceIds: plot.sources,
      kind: "line",
      figure: index,
      title: `${y.label}${figure.relative ? "," : ""} against ${inSentence(x.label)}`,
      ...cautioned([...figure.cautions, ...unplotted], plot.unsaid, [
        ...estimateNote(banded, shadedName(scene, plot, figure)),
        protection,
      ]),
      x,
      y,
      series,
      current,
      crossovers: crossoversOf(answers, figure),
      pointSets: pointSetsOf(answers, figure),
    };
  });
}
