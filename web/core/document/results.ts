import {
  bandInSlices,
  engine,
  type Job,
  needsBands,
  needsSimulation,
  type Problem,
  plotInSlices,
  type Scene,
  type ScenePlot,
  type SceneReading,
  sharpenInSlices,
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
export function createResultsJob(equationsOnly = false): Job<Scene, Results> {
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
      if (equationsOnly || !curves) return;
      for await (const simulated of needsSimulation(curves) ? sharpenInSlices(scene) : []) {
        if (simulated) curves = { scene, ...simulated };
        yield simulated && { reading: simulated.reading, curves };
      }
      for await (const plot of needsBands(curves.plot) ? bandInSlices(scene, curves.plot) : []) {
        if (plot) curves = { ...curves, plot };
        yield plot && { reading: curves.reading, curves };
      }
    } catch (error) {
      yield { reading: await asked, curves, plotProblem: toProblem(error) };
    }
  };
}
