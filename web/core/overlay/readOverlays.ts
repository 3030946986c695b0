/** Reading measurements where nobody can be asked: the command line. */

import { MAX_FILE_BYTES } from "../document/textFile";
import type { Overlay } from "../engine";
import { quantitiesOf } from "./headings";
import { type Answers, readMeasurements, type Setting } from "./measurements";
import { isPlotted } from "./showing";

/** The overlays for the scene's plots, and notes on what was left out. Throws an error that names line and value. */
export function readOverlays(
  file: string,
  setting: Setting,
  answers?: Answers,
): { overlays: Overlay[]; notes: string[] } {
  if (file.length > MAX_FILE_BYTES) throw new Error(`This file is too large: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  const { catalog, scene } = setting;
  const { overlays, notes, problem } = readMeasurements(file, setting, answers);
  if (problem) throw problem;

  const quantities = quantitiesOf(catalog, scene);
  const labels = (...ids: string[]) =>
    [...new Set(ids)].map((id) => quantities.find((quantity) => quantity.id === id)?.label).join(", ");
  const plotted = overlays.filter((overlay) => isPlotted(overlay, scene));
  const others = labels(...overlays.filter((overlay) => !isPlotted(overlay, scene)).map(({ metric }) => metric));
  if (plotted.length === 0) {
    const charted = `${labels(...scene.figures.map(({ metric }) => metric))} against ${labels(scene.x.parameter)}`;
    const against = labels(...overlays.map(({ parameter }) => parameter));
    throw new Error(`The file gives ${others} against ${against}, but the chart shows ${charted}.`);
  }
  return { overlays: plotted, notes: others ? [...notes, `Left out, as no plot shows it: ${others}.`] : notes };
}
