import { type CSSProperties, type ReactNode, useRef } from "react";
import { OPENING } from "../../content/presets/opening";
import { restoreOnReturn } from "../../core/document/returning";
import { hasBars } from "../../core/document/xAxis";
import type { Scene } from "../../core/engine";
import { Controls } from "../../scene/controls/Controls";
import { DesignKey } from "../../scene/designs/DesignKey";
import { DesignList } from "../../scene/designs/DesignList";
import { Headline } from "../../scene/results/Headline";
import { Readout } from "../../scene/results/Readout";
import { SceneNotices } from "../../scene/results/SceneNotices";
import { Stage } from "../../scene/Stage";
import { useOutline, usePlot } from "../../scene/state";
import { COMPARING, viewOf } from "../../scene/views/names";
import { AxisBar } from "../../scene/views/plots/AxisBar";
import { Button, onDemand, Toggle } from "../../ui";
import { Panels } from "./Panels";
import { StartFrom } from "./StartFrom";
import { ViewSwitch } from "./ViewSwitch";
import "./explore.css";

const SystemPicture = onDemand(async () => (await import("../../scene/system/SystemPicture")).SystemPicture);
const PresetMark = onDemand(async () => (await import("./StartingPoints")).PresetMark);

/** `above` goes over the picture. */
export function ExplorePage({ above }: { above: ReactNode }) {
  const { document, scene } = useOutline();
  const view = viewOf(scene);
  const side = useRef<HTMLElement>(null);
  // A paper's experiment has results of its own, which the designs' would be taken for.
  const showsResults = !scene.hideResult && view !== "paper";
  return (
    <div className="explore" data-view={view} data-focus={typeof scene.focus === "number" || undefined}>
      <div className="explore-screen">
        <h1 className="explore-title">
          {document.title === OPENING.title ? <span>Starting point: </span> : <PresetMark title={document.title} />}
          {document.title || "Your scene"}
        </h1>
        <Button className="skip" onClick={() => side.current?.querySelector("button")?.focus()}>
          Skip to the controls
        </Button>
        <div className="explore-head">
          {above}
          {showsResults && (
            <div className="explore-system">
              <AfterFirstChart>
                <SystemPicture />
              </AfterFirstChart>
            </div>
          )}
          {showsResults && <Headline />}
          <div className="explore-tools">
            <ViewSwitch />
            {view === "plots" && <AxisBar />}
            {view !== "choose" && COMPARING.includes(view) && <RelativeSwitch />}
          </div>
          {showsResults && view === "plots" && !hasBars(scene) && <DesignKey />}
        </div>
        <div className="explore-stage" style={{ "--designs": scene.designs.length } as CSSProperties}>
          <Stage />
        </div>
        <section ref={side} className="explore-side" aria-label="Controls">
          <div className="explore-controls">
            <StartFrom />
            <DesignList />
            <Controls />
          </div>
        </section>
        <div className="explore-foot">
          {showsResults && view !== "table" && <Readout />}
          {showsResults && <SceneNotices />}
        </div>
      </div>
      {showsResults && (
        <AfterFirstChart>
          <Panels />
        </AfterFirstChart>
      )}
    </div>
  );
}

/** The first chart waits for nothing else. */
function AfterFirstChart({ children }: { children: ReactNode }) {
  return usePlot().value && children;
}

function RelativeSwitch() {
  const { scene, editScene, history } = useOutline();
  if (scene.designs.length < 2 && !scene.relative) return null;
  const switchTo = (relative: boolean) => (draft: Scene) => {
    draft.relative = relative;
    // A range that was locked in joules means nothing in percent.
    draft.figures = draft.figures.map(({ min, max, ...figure }) => figure);
    restoreOnReturn(draft, history());
  };
  return (
    <Toggle label="% over baseline" checked={Boolean(scene.relative)} onChange={(on) => editScene(switchTo(on))} />
  );
}
