import type { ComponentType } from "react";
import { hasBars } from "../core/document/xAxis";
import type { View } from "../core/engine";
import { Button, onDemand } from "../ui";
import { useOutline } from "./state";
import { Plots } from "./views/plots/Plots";

const Bars = onDemand(async () => (await import("./views/bars/Bars")).Bars);

const VIEWS: Record<View, ComponentType<{ plain?: boolean }>> = {
  plots: Plots,
  table: onDemand(async () => (await import("./results/TableView")).TableView),
  map: onDemand(async () => (await import("./views/map/MapView")).MapView),
  choose: onDemand(async () => (await import("./views/choose/ChooseView")).ChooseView),
  frame: onDemand(async () => (await import("./views/frame/FrameView")).FrameView),
  attack: onDemand(async () => (await import("./views/attack/AttackView")).AttackView),
  exchange: onDemand(async () => (await import("./views/frame/ExchangeView")).ExchangeView),
  timeline: onDemand(async () => (await import("./panels/simulation/PacketTimeline")).PacketTimeline),
  paper: onDemand(async () => (await import("./views/paper/PaperView")).PaperView),
};

/** The scene's view, or its cover while the result is hidden. The plots fill the parent, which must have a height. */
export function Stage({ plain }: { plain?: boolean }) {
  const { scene, editScene } = useOutline();
  const view = scene.view ?? "plots";
  const Content = view === "plots" && hasBars(scene) ? Bars : VIEWS[view];
  // An attack covers its verdicts itself, and leaves the moves in sight.
  if (!scene.hideResult || view === "attack") return <Content plain={plain} />;
  return (
    <div className="cover">
      <p className="lede">What do you expect to see?</p>
      <Button variant="primary" onClick={() => editScene((draft) => Object.assign(draft, { hideResult: false }))}>
        Reveal the result
      </Button>
    </div>
  );
}
