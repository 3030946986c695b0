import type { ComponentType } from "react";
import type { View } from "../core/engine";
import { Button, onDemand } from "../ui";
import { useScene } from "./state";
import { Plots } from "./views/plots/Plots";

const VIEWS: Record<View, ComponentType<{ plain?: boolean }>> = {
  plots: Plots,
  table: onDemand(async () => (await import("./results/TableView")).TableView),
  map: onDemand(async () => (await import("./views/map/MapView")).MapView),
  choose: onDemand(async () => (await import("./views/choose/ChooseView")).ChooseView),
};

/** The scene's view, or its cover while the result is hidden. The plots fill the parent, which must have a height. */
export function Stage({ plain }: { plain?: boolean }) {
  const { scene, editScene } = useScene();
  const Content = VIEWS[scene.view ?? "plots"];
  if (!scene.hideResult) return <Content plain={plain} />;
  return (
    <div className="cover">
      <p className="lede">What do you expect to see?</p>
      <Button variant="primary" onClick={() => editScene((draft) => Object.assign(draft, { hideResult: false }))}>
        Reveal the result
      </Button>
    </div>
  );
}
