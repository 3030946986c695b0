import { engine, timedCall } from "./engine";
import type { Scene, ScenePlot } from "./generated/types";

const POINTS = 65;
/**
 * The core's grids, each with the time that it may take to be a move's first answer.
 * Half a frame is free, since the page paints the slider meanwhile. Only the coarsest are worth a longer wait to avoid.
 */
const FIRST_ANSWERS = [
  { points: POINTS, ms: 6 },
  { points: 33, ms: 7 },
  { points: 17, ms: 12 },
  { points: 9, ms: 20 },
];
const COARSEST = 5;
/** Reading a request and writing its answer cost about as much as this many points. */
const OVERHEAD = 20;
const SLICE_MS = 40;
/** Finer curves wait for the slider to rest this long, or they would hold up the next move. */
const REST_MS = 80;

/** Learnt from the last slices, since a point of a large cell costs a hundred times that of a small one. */
let msPerPoint = 0.05;
/** A grid over whole numbers takes all of them, if that is at most twice as many. */
let wasWhole = false;

/** Yields a scene's curves: at once where they are cheap, and otherwise coarse ones first, in short slices. */
export async function* plotInSlices(scene: Scene, stale: Promise<void>): AsyncGenerator<ScenePlot | undefined> {
  const designs = scene.designs.filter(
    (design, at) => !design.hidden || (scene.relative && at === (scene.baseline ?? 0)),
  ).length;
  const affordable = FIRST_ANSWERS.find(({ points, ms }) => (points * designs + OVERHEAD) * msPerPoint <= ms);
  let slice = designs * (affordable?.points ?? COARSEST) * (wasWhole ? 2 : 1);
  for (let shown = -1, done = false; !done; ) {
    const { value: answer, ms } = await timedCall("plotScene", { scene, points: POINTS, slice });
    if (answer.solved >= COARSEST) msPerPoint = Math.max((msPerPoint + ms / (answer.solved + OVERHEAD)) / 2, 0.001);
    wasWhole = answer.plot?.x.whole ?? wasWhole;
    const points = answer.plot?.x.values.length ?? -1;
    yield points > shown ? (answer.plot ?? undefined) : undefined;
    if (shown < 0 && answer.plot && !answer.done) {
      await Promise.race([stale, new Promise((resume) => setTimeout(resume, REST_MS))]);
      yield;
    }
    [shown, done] = [points, answer.done];
    slice = Math.max(COARSEST * designs, Math.ceil(SLICE_MS / msPerPoint));
  }
}

/** A scene's finished curves. */
export async function plotInFull(scene: Scene): Promise<ScenePlot> {
  const { plot } = await engine.call("plotScene", { scene, points: POINTS });
  return plot as ScenePlot;
}
