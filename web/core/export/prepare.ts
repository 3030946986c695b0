/** From a scene, or from charts, to a sheet with its sources. */

import type { BarChart, Chart, LineChart } from "../../chart";
import { hasBars } from "../document/xAxis";
import { type BibliographyEntry, type ExportSettings, engine, finishJob, type Scene, solveInFull } from "../engine";
import { jointCaptions, sceneCharts } from "../figure";
import { barCharts } from "../figure/barCharts";
import { simulatedPointsOf } from "../figure/checkScene";
import { deviationNotes } from "../overlay/deviation";
import type { Sheet } from "./sheet";
import { paperOf } from "./sizes";

/** A scene's charts, with their curves at full resolution and any simulation run to its end. */
export async function finishedCharts(scene: Scene): Promise<(LineChart | BarChart)[]> {
  if (hasBars(scene))
    return barCharts(scene, await engine.call("catalog", null), await finishJob("sceneBars", { scene }));
  const [catalog, { plot }, simulated] = await Promise.all([
    engine.call("catalog", null),
    solveInFull(scene),
    simulatedPointsOf(scene),
  ]);
  const deviations = await deviationNotes(scene, catalog);
  return sceneCharts({ scene, catalog, plot, simulated }).map((chart, figure) => ({
    ...chart,
    notes: [...(chart.notes ?? []), ...(deviations[figure] ?? [])],
  }));
}

export function bibliographyOf(charts: readonly Chart[]): Promise<BibliographyEntry[]> {
  return engine.call("bibliography", [...new Set(charts.flatMap(({ sourceIds }) => sourceIds ?? []))]);
}

export function sheetOf(
  charts: readonly Chart[],
  settings: ExportSettings,
  sources: readonly BibliographyEntry[],
): Sheet {
  const captions = jointCaptions(charts);
  return {
    ...captions,
    source: captions.source ?? sources.map(({ short }) => short).join("; "),
    sourceIds: sources.map(({ id }) => id),
    charts,
    // A saved size may be any that the release allowed.
    settings: { ...settings, textPoints: Math.min(settings.textPoints, paperOf(settings).largestText) },
  };
}
