import {
  engine,
  type Job,
  type Problem,
  plotInSlices,
  type Scene,
  type ScenePlot,
  type SceneReading,
  toProblem,
} from "../engine";

/** Curves, with the scene and the reading that belong to them. */
export interface Curves {
  scene: Scene;
  reading: SceneReading;
  plot: ScenePlot;
}

export interface Results {
  reading: SceneReading;
  /** The newest curves, which lag behind the reading while a slow sweep runs. */
  curves: Curves | undefined;
  plotProblem?: Problem;
}

/** Reads and plots a scene as one job, so that a slider's move redraws the page once. */
export function createResultsJob(): Job<Scene, Results> {
  let curves: Curves | undefined;
  return async function* (scene, stale) {
    const asked = engine.call("readScene", scene);
    // Its refusal is met below, where it is awaited.
    asked.catch(() => {});
    let isRead = false;
    try {
      for await (const plot of plotInSlices(scene, stale)) {
        const reading = await asked;
        if (plot) curves = { scene, reading, plot };
        yield plot || !isRead ? { reading, curves } : undefined;
        isRead = true;
      }
    } catch (error) {
      yield { reading: await asked, curves, plotProblem: toProblem(error) };
    }
  };
}
