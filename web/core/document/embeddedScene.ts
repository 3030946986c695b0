import type { AirtollDocument, ParameterPath, Scene } from "../engine";
import { isShown } from "./access";

/** A document of one scene, cut down to one plot and its controls: by default, the parameter along x. */
export function embeddedScene(document: AirtollDocument, scene: Scene, controls?: ParameterPath[]): AirtollDocument {
  const { format, model, title } = document;
  const { step: _, hideResult: __, view: ___, ...plotted } = scene;
  const { shown, hidden, embedded: own } = scene.controls ?? {};
  const embedded = controls ?? own ?? shown ?? [scene.x.parameter].filter((path) => isShown(scene, path));
  // What is asked for is on show, even if the scene hid it.
  const access = {
    shown: shown && [...new Set([...shown, ...embedded])],
    hidden: hidden?.filter((path) => !embedded.includes(path)),
  };
  const scenes = [{ ...plotted, focus: scene.focus ?? 0, controls: { ...scene.controls, ...access, embedded } }];
  return { format, model, title, scenes };
}

const OTHER_VIEWS = { table: "table", map: "map", choose: "choice of candidates" };

/** What an embed leaves out of a scene that is not showing its plots. */
export function lostView({ view = "plots" }: Scene): string | undefined {
  if (view === "plots") return undefined;
  return `An embed draws one of the scene's line plots, not its ${OTHER_VIEWS[view]}.`;
}
