import type { AirtollDocument, ParameterPath, Scene } from "../engine";
import { isShown } from "./access";
import { usualControl } from "./xAxis";

/** A document of one scene, cut down to one plot, or its other view, and its controls: by default, the parameter along x. */
export function embeddedScene(document: AirtollDocument, scene: Scene, controls?: ParameterPath[]): AirtollDocument {
  const { format, model, title } = document;
  const { step, ask, hideResult, ...plotted } = scene;
  const { shown, hidden, embedded: own } = scene.controls ?? {};
  const embedded =
    controls ?? own ?? shown ?? [usualControl(scene)].filter((path) => scene.view !== "paper" && isShown(scene, path));
  // What is asked for is on show, even if the scene hid it.
  const access = {
    shown: shown && [...new Set([...shown, ...embedded])],
    hidden: hidden?.filter((path) => !embedded.includes(path)),
  };
  const scenes = [{ ...plotted, focus: scene.focus ?? 0, controls: { ...scene.controls, ...access, embedded } }];
  return { format, model, title, scenes };
}
