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
  /** In place of the curves, where the scene has a list along x. They lag too. */
  bars?: { scene: Scene; answer: SceneBars };
  plotProblem?: Problem;
}

/** Reads and plots a scene as one job, so that a slider's move redraws the page once. An embed never simulates. */
export function createResultsJob(isEmbed = false): Job<Scene, Results> {
  let curves: Curves | undefined;
  let bars: Results["bars"];
  return async function* (scene, stale) {
    const asked = engine.call("readScene", scene);
    // Its refusal is met below, where it is awaited.
    asked.catch(() => {});
    let isRead = false;
    if (!hasBars(scene)) bars = undefined;
    try {
      for await (const plot of plotInSlices(scene, stale)) {
        const reading = await asked;
        if (plot) curves = { scene, reading, plot };
        yield plot || !isRead ? { reading, curves, bars } : undefined;
        isRead = true;
      }
      if (!curves) return;
      for await (const snapshot of hasBars(scene) ? runJob("sceneBars", { scene }) : []) {
        if (snapshot) bars = { scene, answer: snapshot.result };
        yield snapshot && { reading: curves.reading, curves, bars };
      }
      for await (const simulated of !isEmbed && needsSimulation(curves) ? sharpenInSlices(scene, stale) : []) {
        if (simulated) curves = { scene, ...simulated };
        yield simulated && { reading: simulated.reading, curves, bars };
      }
      const searches = !bars && (!isEmbed || plotsChanges(scene)) && needsBands(curves.plot);
      for await (const plot of searches ? bandInSlices(scene, curves.plot) : []) {
        if (plot) curves = { ...curves, plot };
        yield plot && { reading: curves.reading, curves };
      }
    } catch (error) {
      yield { reading: await asked, curves, bars, plotProblem: toProblem(error) };
    }
  };
}
