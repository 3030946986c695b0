import type { AirtollDocument, ParameterPath, Scene } from "../engine";

/** A document of one scene, cut down to one plot and its controls: by default, the parameter along x. */
export function embeddedScene(document: AirtollDocument, scene: Scene, controls?: ParameterPath[]): AirtollDocument {
  const { format, model, title } = document;
  const { step: _, hideResult: __, view: ___, ...plotted } = scene;
  const shown = controls ?? scene.controls?.shown ?? [scene.x.parameter];
  const scenes = [{ ...plotted, focus: scene.focus ?? 0, controls: { ...scene.controls, shown } }];
  return { format, model, title, scenes };
}

const OTHER_VIEWS = { table: "table", map: "map", choose: "choice of candidates" };

/** What an embed leaves out of a scene that is not showing its plots. */
export function lostView({ view = "plots" }: Scene): string | undefined {
  if (view === "plots") return undefined;
  return `An embed draws one of the scene's line plots, not its ${OTHER_VIEWS[view]}.`;
}
