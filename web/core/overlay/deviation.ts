/** How far the model lies from a user's measurements, in words. The core works it out. */

import { formatChange, formatQuantity, formatSetting } from "../../chart/format";
import { type Catalog, engine, type Overlay, type OverlayDeviation, type Scene } from "../engine";
import { inSentence, metricAxis, parameterAxis } from "../figure/axes";

/** Follows the overlay's name: "The model of A lies 4.10% from these 5 points on average…". */
export function describeDeviation(overlay: Overlay, found: OverlayDeviation | null, catalog: Catalog): string {
  if (!found) return "The model has no value to compare with these points.";
  const { name, nearest, points, meanError, meanAbsoluteError, worstError, worstAt, bars, withinBars, rough } = found;
  const [all, x] = [overlay.points.length, parameterAxis(catalog, overlay.parameter)];
  const at = x.unit ? formatSetting(worstAt, x.unit) : `${inSentence(x.label)} ${formatSetting(worstAt)}`;
  const count = points < all ? `${points} of the ${formatSetting(all)}` : `the ${points}`;
  const distance =
    all === 1
      ? `differs from the point by ${formatChange(100 * worstError)}`
      : `differs from ${count} points by ${formatQuantity(meanAbsoluteError, "ratio")} on average ` +
        `(bias ${formatChange(100 * meanError)}; most ${formatChange(100 * worstError)}, at ${at})`;
  return [
    `The model of “${name}”${nearest ? ", the nearest design," : ""} ${distance}`,
    bars > 0 ? `, and lies within ${withinBars} of ${bars} error bar${bars === 1 ? "" : "s"}.` : ".",
    rough ? " This is by the equations, which are rough here." : "",
  ].join("");
}

/** A sentence for each set of measurements on each of the scene's plots. */
export async function deviationNotes(scene: Scene, catalog: Catalog): Promise<string[][]> {
  const overlays = (scene.relative ? [] : (scene.overlays ?? [])).filter(
    ({ parameter, metric }) => parameter === scene.x.parameter && scene.figures.some((one) => one.metric === metric),
  );
  const found = overlays.length > 0 ? await engine.call("compareOverlays", { ...scene, overlays }) : [];
  return scene.figures.map(({ metric }) =>
    overlays.flatMap((overlay, index) => {
      if (overlay.metric !== metric) return [];
      const words = inSentence(describeDeviation(overlay, found[index] ?? null, catalog));
      return `${metricAxis(catalog, metric).label} in “${overlay.name}”: ${words}`;
    }),
  );
}
