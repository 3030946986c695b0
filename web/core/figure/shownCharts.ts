import type { BarChart, BarSeries, Chart, LineChart, Series } from "../../chart";
import { CoreError, engine, finishJob, type PaperExperiment, type Scene } from "../engine";
import { finishedCharts } from "../export/prepare";
import { finishedChoice } from "./choose/choiceChart";
import { exchangeChart } from "./exchangeChart";
import { finishedMap } from "./map/mapChart";

/** What the scene has on show: as charts. A view that is no chart gives the scene's plots. */
export async function shownCharts(scene: Scene): Promise<Chart[]> {
  if (scene.view === "map") return [await finishedMap(scene, await engine.call("catalog", null))];
  if (scene.view === "choose") return [await finishedChoice(scene, await engine.call("catalog", null))];
  if (scene.view === "paper")
    return (await finishJob("rerunExperiment", { experiment: (scene.experiment ?? {}) as PaperExperiment })).charts;
  if (scene.view === "exchange") return [await finishedExchange(scene)];
  const charts = (await finishedCharts(scene)).filter((_, index) => index === (scene.focus ?? index));
  await refuseIfEmpty(scene, charts);
  return charts;
}

async function finishedExchange(scene: Scene): Promise<Chart> {
  const design = (await engine.call("readScene", scene)).designs[scene.selected ?? 0];
  const exchange = design && (await engine.call("inspectExchange", design.scenario));
  if (!exchange) throw new CoreError({ field: "view", message: "The selected design exchanges no key." });
  return exchangeChart(exchange);
}

/** A Makefile should stop at a figure with nothing in it. */
async function refuseIfEmpty(scene: Scene, charts: readonly (LineChart | BarChart)[]): Promise<void> {
  const valuesOf = (one: Series | BarSeries) => ("points" in one ? one.points.map(({ y }) => y) : one.values);
  if (charts.some(({ series }) => series.flatMap(valuesOf).some((value) => value !== null))) return;
  const problem = (await engine.call("readScene", scene)).designs.find((design) => design.problem)?.problem;
  if (problem) throw new CoreError(problem);
}
