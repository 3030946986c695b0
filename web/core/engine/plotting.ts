import { engine } from "./engine";
import type { Scene, SceneBands, ScenePlot, SeriesData, SimulatedScene } from "./generated/types";
import { finishJob, isFinished, runJob, SLICE_MS } from "./jobs";

const POINTS = 65;
/**
 * The core's grids, each with the time that it may take to be a move's first answer. A third of a frame leaves the page
 * time to draw it by the next. Only the coarser ones are worth a longer wait to avoid.
 */
const FIRST_ANSWERS = [
  { points: POINTS, ms: 6 },
  { points: 33, ms: 24 },
  { points: 17, ms: 24 },
  { points: 9, ms: 24 },
];
const COARSEST = 5;
/** Reading a request and writing its answer cost about as much as this many points. */
const OVERHEAD = 20;
/** Finer curves would hold up the next move, so they wait as long as they take, up to this. */
const REST_MS = 80;

/** Learnt from the last slices, since a point of a large cell costs a hundred times that of a small one. */
let msPerPoint = 0.03;
/** A grid over whole numbers takes all of them, if that is at most twice as many. */
let wasWhole = false;

const rest = (ms: number, stale: Promise<void>) =>
  Promise.race([stale, new Promise((resume) => setTimeout(resume, ms))]);

/** Yields a scene's curves: at once where they are cheap, and otherwise coarse ones first, in short slices. */
export async function* plotInSlices(scene: Scene, stale: Promise<void>): AsyncGenerator<ScenePlot | undefined> {
  const designs = scene.designs.filter(
    (design, at) => !design.hidden || (scene.relative && at === (scene.baseline ?? 0)),
  ).length;
  const affordable = FIRST_ANSWERS.find(({ points, ms }) => (points * designs + OVERHEAD) * msPerPoint <= ms);
  const first = designs * (affordable?.points ?? COARSEST) * (wasWhole ? 2 : 1);
  const next = (worked: number, ms: number) => {
    if (worked >= COARSEST) msPerPoint = Math.max((msPerPoint + ms / (worked + OVERHEAD)) / 2, 0.001);
    return Math.max(COARSEST * designs, Math.ceil(SLICE_MS / msPerPoint));
  };
  let shown = -1;
  for await (const snapshot of runJob("plotScene", { scene, points: POINTS }, { first, next })) {
    const plot = snapshot?.result;
    wasWhole = plot?.x.whole ?? wasWhole;
    const points = plot?.x.values.length ?? -1;
    yield points > shown ? plot : undefined;
    if (shown < 0 && snapshot && !isFinished(snapshot.progress)) {
      await rest(Math.min(REST_MS, POINTS * designs * msPerPoint), stale);
      yield;
    }
    shown = points;
  }
}

/** Whether the equations are rough anywhere in these results. */
export const needsSimulation = ({ reading, plot }: SimulatedScene) =>
  [...reading.notices, ...(plot.figures[0]?.cautions ?? [])].some(({ kind }) => kind === "needs-simulation");

/** Yields a scene's results with its rough points simulated: briefly, and then in full. */
export async function* sharpenInSlices(scene: Scene, stale: Promise<void>): AsyncGenerator<SimulatedScene | undefined> {
  await rest(REST_MS, stale);
  yield;
  for (const sharpness of ["rough", "final"] as const) {
    for await (const snapshot of runJob("simulateScene", { scene, points: POINTS, sharpness })) yield snapshot?.result;
  }
}

export const needsBands = ({ figures }: ScenePlot) => figures.some(({ needsSearch }) => needsSearch);

/** Widens each band, which so far has only a simulation's interval, by what the estimates add. */
function withBands(plot: ScenePlot, { reaches }: SceneBands): ScenePlot {
  const widened = (data: SeriesData, figure: number, curve: number): SeriesData => {
    const reach = (at: number, edge: number) => reaches[at]?.[figure]?.[curve]?.[edge] ?? 0;
    if (data.values.every((_, at) => reach(at, 0) === reach(at, 1))) return data;
    const edgeOf = (edge: number) =>
      (data.band?.[edge] ?? data.values).map((value, at) => (value === null ? null : value + reach(at, edge)));
    return { ...data, band: [edgeOf(0), edgeOf(1)] };
  };
  const figures = plot.figures.map((figure, place) => ({
    ...figure,
    series: figure.series.map((data, curve) => widened(data, place, curve)),
  }));
  return { ...plot, figures };
}

/** Yields the finished curves again, once the search for their bands has ended. */
export async function* bandInSlices(scene: Scene, plot: ScenePlot): AsyncGenerator<ScenePlot | undefined> {
  for await (const snapshot of runJob("sceneBands", { scene, points: POINTS })) {
    yield snapshot && withBands(plot, snapshot.result);
  }
}

/** A scene's finished read-out and curves. */
export async function solveInFull(scene: Scene): Promise<SimulatedScene> {
  const request = { scene, points: POINTS };
  const [reading, plot] = await Promise.all([engine.call("readScene", scene), finishJob("plotScene", request)]);
  const modelled = { reading, plot };
  const solved = needsSimulation(modelled)
    ? await finishJob("simulateScene", { ...request, sharpness: "final" })
    : modelled;
  if (!needsBands(solved.plot)) return solved;
  return { ...solved, plot: withBands(solved.plot, await finishJob("sceneBands", request)) };
}
