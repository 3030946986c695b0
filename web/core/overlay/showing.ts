/** Putting measurements where they can be seen. */

import { formatSetting } from "../../chart/format";
import type { Catalog, Overlay, Scene } from "../engine";
import { inSentence, metricAxis, parameterAxis } from "../figure/axes";

export function isPlotted({ parameter, metric }: Overlay, scene: Scene): boolean {
  return parameter === scene.x.parameter && scene.figures.some((figure) => figure.metric === metric);
}

/** "5 points of latency against packet rate". */
export function describeOverlay({ parameter, metric, points, spread }: Overlay, catalog: Catalog): string {
  const [y, x] = [metricAxis(catalog, metric), parameterAxis(catalog, parameter)].map(({ label }) => inSentence(label));
  return `${formatSetting(points.length)} point${points.length === 1 ? "" : "s"} of ${y} against ${x}${spread ? `, ${spread}` : ""}`;
}

/** Turns the plots to an overlay's axes, in absolute values, and moves a locked end of x that would cut it off. */
export function showOverlay(scene: Scene, { parameter, metric, points }: Overlay, { limits }: Catalog): void {
  scene.view = "plots";
  if (scene.relative) scene.figures = scene.figures.map(({ metric, scale }) => ({ metric, scale }));
  scene.relative = false;
  if (scene.x.parameter !== parameter) scene.x = { parameter };
  if (!scene.figures.some((figure) => figure.metric === metric)) {
    scene.figures[Math.min(scene.figures.length, limits.figures - 1)] = { metric };
  }
  if (scene.figures[scene.focus ?? -1]?.metric !== metric) delete scene.focus;
  for (const [x] of points) {
    if (x > (scene.x.max ?? x)) scene.x.max = x;
    if (x > 0 && x < (scene.x.min ?? x)) scene.x.min = x;
  }
}

/** Adds overlays and shows at least one of them. Returns remarks on those that stay out of sight. */
export function addOverlays(scene: Scene, overlays: readonly Overlay[], catalog: Catalog): string[] {
  scene.overlays = [...(scene.overlays ?? []), ...overlays];
  const hasFigure = (overlay: Overlay) => scene.figures.some(({ metric }) => metric === overlay.metric);
  const shown = overlays.some(hasFigure) ? overlays.filter(hasFigure) : overlays.slice(0, 1);
  for (const overlay of shown) showOverlay(scene, overlay, catalog);
  const unseen = new Set(overlays.filter((overlay) => !hasFigure(overlay)).map(({ metric }) => metric));
  return [...unseen].map((metric) => `${metricAxis(catalog, metric).label} is kept, and shows once you plot it.`);
}
