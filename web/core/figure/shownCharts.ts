import type { Chart, LineChart } from "../../chart";
import { CoreError, engine, type Scene } from "../engine";
import { finishedCharts } from "../export/prepare";
import { finishedChoice } from "./choose/choiceChart";
import { finishedMap } from "./map/mapChart";

/** What the scene has on show: its map, its choice, or its plots. */
export async function shownCharts(scene: Scene): Promise<Chart[]> {
  if (scene.view === "map") return [await finishedMap(scene, await engine.call("catalog", null))];
  if (scene.view === "choose") return [await finishedChoice(scene, await engine.call("catalog", null))];
  const charts = (await finishedCharts(scene)).filter((_, index) => index === (scene.focus ?? index));
  await refuseIfEmpty(scene, charts);
  return charts;
}

/** A Makefile should stop at a figure with nothing in it. */
async function refuseIfEmpty(scene: Scene, charts: readonly LineChart[]): Promise<void> {
  if (charts.some(({ series }) => series.some(({ points }) => points.some(({ y }) => y !== null)))) return;
  const problem = (await engine.call("readScene", scene)).designs.find((design) => design.problem)?.problem;
  if (problem) throw new CoreError(problem);
}
