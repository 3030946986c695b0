import {
  bandInSlices,
  engine,
  type Job,
  needsBands,
  needsSimulation,
  type Problem,
  plotInSlices,
  runJob,
  type Scene,
  type SceneBars,
  type ScenePlot,
  type SceneReading,
  sharpenInSlices,
  toProblem,
} from "../engine";
import { hasBars } from "./xAxis";

/** Such plots have paired bands, for which even an embed fetches the second module. */
export const plotsChanges = (scene: Scene) => Boolean(scene.relative) && scene.view !== "table";

/** Curves, with the scene that they belong to. */
export interface Curves {
  scene: Scene;
  plot: ScenePlot;
}

export interface Results {
  reading: SceneReading;
  /** The newest curves, which lag behind the reading while a slow sweep runs. */
  curves: Curves | undefined;
  /** In place of the curves, where the scene has a list along x. They lag too. */
  bars?: { scene: Scene; answer: SceneBars };
  plotProblem?: Problem;
}

/**
 * Plots and reads a scene as one job, so that a slider's move redraws the page once. `onCurves` hears of new curves
 * first, and the core reads the scene while they are drawn. An embed never simulates.
 */
export function createResultsJob(onCurves: (curves: Curves) => void, isEmbed = false): Job<Scene, Results> {
  let curves: Curves | undefined;
  let bars: Results["bars"];
  return async function* (scene, stale) {
    let reading: SceneReading | undefined;
    const draw = (plot: ScenePlot | undefined) => {
      if (!plot) return;
      curves = { scene, plot };
      onCurves(curves);
    };
    if (!hasBars(scene)) bars = undefined;
    try {
      for await (const plot of plotInSlices(scene, stale)) {
        const asked = reading ?? engine.call("readScene", scene);
        const isNews = plot || !reading;
        draw(plot);
        reading = await asked;
        yield isNews ? { reading, curves, bars } : undefined;
      }
      if (!curves || !reading) return;
      for await (const snapshot of hasBars(scene) ? runJob("sceneBars", { scene }) : []) {
        if (snapshot) bars = { scene, answer: snapshot.result };
        yield snapshot && { reading, curves, bars };
      }
      const simulates = !isEmbed && needsSimulation({ reading, plot: curves.plot });
      for await (const simulated of simulates ? sharpenInSlices(scene, stale) : []) {
        draw(simulated?.plot);
        reading = simulated?.reading ?? reading;
        yield simulated && { reading, curves, bars };
      }
      const searches = !bars && (!isEmbed || plotsChanges(scene)) && needsBands(curves.plot);
      for await (const plot of searches ? bandInSlices(scene, curves.plot) : []) {
        draw(plot);
        yield plot && { reading, curves };
      }
    } catch (error) {
      reading ??= await engine.call("readScene", scene);
      yield { reading, curves, bars, plotProblem: toProblem(error) };
    }
  };
}
