/** A scene and a plot, named as the command line and the element both name them: counting from 1, or by metric. */

import { type AirtollDocument, type Catalog, CoreError, type Scene } from "../engine";

export function pickScene({ scenes, current = 0 }: AirtollDocument, given?: string): Scene {
  const scene = scenes[given === undefined ? current : Number(given) - 1];
  if (scene) return scene;
  throw new CoreError({ field: "scene", message: `This must be from 1 to ${scenes.length}.` });
}

/** Puts one plot on show. A metric that the scene does not plot is drawn all the same. */
export function pickFigure(scene: Scene, { metrics }: Catalog, given: string): Scene {
  const metric = metrics.find(({ id }) => id === given)?.id;
  const focus = metric ? scene.figures.findIndex((figure) => figure.metric === metric) : Number(given) - 1;
  if (scene.figures[focus]) return { ...scene, view: "plots", focus };
  if (metric) return { ...scene, view: "plots", figures: [{ metric }], focus: 0 };
  const names = metrics.map(({ id }) => id).join(", ");
  throw new CoreError({
    field: "figure",
    message: `This must be from 1 to ${scene.figures.length}, or one of ${names}.`,
  });
}
