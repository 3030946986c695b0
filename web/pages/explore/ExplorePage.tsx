import type { CSSProperties, ReactNode } from "react";
import { OPENING } from "../../content/presets/opening";
import type { Scene, View } from "../../core/engine";
import { Controls } from "../../scene/controls/Controls";
import { DesignList } from "../../scene/designs/DesignList";
import { Headline } from "../../scene/results/Headline";
import { Readout } from "../../scene/results/Readout";
import { SceneNotices } from "../../scene/results/SceneNotices";
import { Stage } from "../../scene/Stage";
import { usePlot, useScene } from "../../scene/state";
import { AxisBar, StandbySwitch } from "../../scene/views/plots/AxisBar";
import { type Option, onDemand, Segmented } from "../../ui";
import { Panels } from "./Panels";
import { StartFrom } from "./StartFrom";
import "./explore.css";

const PresetMark = onDemand(async () => (await import("./StartingPoints")).PresetMark);

const VIEWS: Option<View>[] = [
  { value: "plots", label: "Plots" },
  { value: "table", label: "Table" },
  { value: "map", label: "Map" },
  { value: "choose", label: "Choose" },
];

/** `above` goes over the title. `later` loads with the panels, once the first screen is drawn. */
export function ExplorePage({ above, later }: { above: ReactNode; later: ReactNode }) {
  const { document, scene, editScene } = useScene();
  const view = scene.view ?? "plots";
  const showsResults = !scene.hideResult;
  // What lies below the first screen waits for the first chart.
  const isDrawn = usePlot().value !== undefined;
  return (
    <div className="explore" data-view={view} data-focus={typeof scene.focus === "number" || undefined}>
      <div className="explore-screen">
        <div className="explore-head">
          {above}
          <div className="explore-title">
            <h1>
              {document.title === OPENING.title ? <span>Starting point: </span> : <PresetMark title={document.title} />}
              {document.title || "Your scene"}
            </h1>
            <Segmented
              label="View"
              value={view}
              options={VIEWS}
              onChange={(picked) => editScene((draft) => Object.assign(draft, { view: picked }))}
            />
          </div>
          {showsResults && <Headline />}
        </div>
        <div className="explore-stage" style={{ "--designs": scene.designs.length } as CSSProperties}>
          <Stage />
        </div>
        <section className="explore-side" aria-label="Controls">
          <div className="explore-controls">
            <StartFrom />
            <DesignList />
            <Controls />
          </div>
        </section>
        <div className="explore-foot">
          <div className="explore-axes">
            {view === "plots" && <AxisBar />}
            <div className="row">
              {view === "plots" && <StandbySwitch />}
              {view !== "choose" && <RelativeSwitch />}
            </div>
          </div>
          {showsResults && view !== "table" && <Readout />}
          {showsResults && <SceneNotices />}
        </div>
      </div>
      {isDrawn && showsResults && <Panels>{later}</Panels>}
    </div>
  );
}

function RelativeSwitch() {
  const { scene, editScene } = useScene();
  const options = [
    { value: "absolute", label: "Absolute" },
    { value: "relative", label: "% over baseline", disabled: scene.designs.length < 2 && !scene.relative },
  ];
  const switchTo = (relative: boolean) => (draft: Scene) => {
    draft.relative = relative;
    // A range that was locked in joules means nothing in percent.
    draft.figures = draft.figures.map(({ metric, scale }) => ({ metric, scale }));
  };
  return (
    <Segmented
      label="Values"
      value={scene.relative ? "relative" : "absolute"}
      options={options}
      onChange={(picked) => editScene(switchTo(picked === "relative"))}
    />
  );
}
