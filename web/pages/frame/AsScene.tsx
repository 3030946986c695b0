import { sceneAlone } from "../../core/document/scenes";
import type { FrameReading, Scene, View } from "../../core/engine";
import { currentScene, navigate, useRoute, useScene, useStartFrom } from "../../scene/state";
import { Button } from "../../ui";

/** Leads to the explorer, where this frame can be attacked, saved, shared and presented. */
export function AsScene({ reading: { scenario }, pending }: { reading: FrameReading; pending: boolean }) {
  const { document, editScene } = useScene();
  const startFrom = useStartFrom();
  const isChanged = Boolean(useRoute().sub);
  function show(view: View) {
    const alone = sceneAlone(document);
    const { suite = {}, ...shared } = scenario;
    const designs = [
      { style: 0, overrides: { suite: { id: "none" as const } } },
      { style: 1, overrides: { suite } },
    ];
    const { figures } = currentScene(alone);
    const scene: Scene = {
      scenario: shared,
      designs,
      selected: 1,
      view,
      x: { parameter: "traffic.packetsPerSecond" },
      figures,
    };
    if (isChanged) startFrom({ ...alone, scenes: [scene] });
    else editScene((draft) => Object.assign(draft, { view }));
    navigate("explore");
  }
  return (
    <div className="row">
      <Button variant="primary" disabled={pending} onClick={() => show("attack")}>
        Attack it by hand
      </Button>
      <Button disabled={pending} onClick={() => show("frame")}>
        Show as a scene
      </Button>
    </div>
  );
}
