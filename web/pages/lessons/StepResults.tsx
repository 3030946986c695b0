import { Swatch } from "../../chart";
import { Readout, SceneNotices, Stage } from "../../scene";
import { useReading, useScene } from "../../scene/state";
import { viewOf } from "../../scene/views/names";
import { Explained } from "../../ui";

/** A step's view, with its read-out and its set-up. */
export function StepResults({ awaitsChoice }: { awaitsChoice?: boolean }) {
  const { scene } = useScene();
  const { assumptions = [], designs = [] } = useReading().value ?? {};
  return (
    <section className="step-results" aria-label="Results">
      <div className="step-stage" data-view={viewOf(scene)} data-waiting={awaitsChoice || undefined}>
        {awaitsChoice ? (
          <p className="cover lede">The plots appear once you have made a prediction.</p>
        ) : (
          <Stage plain />
        )}
      </div>
      {!scene.hideResult && (
        <p className="step-key">
          {scene.designs.map(
            ({ style, hidden }, index) =>
              !hidden && (
                // biome-ignore lint/suspicious/noArrayIndexKey: a design is known by its place in the scene
                <span key={index}>
                  <Swatch style={style} /> {designs[index]?.name}
                </span>
              ),
          )}
        </p>
      )}
      <div className="step-readout">
        {!scene.hideResult && scene.view !== "table" && <Readout />}
        <p className="note">
          <Explained>{assumptions.length > 0 ? `The set-up: ${assumptions.join(", ")}.` : ""}</Explained>
        </p>
        {!scene.hideResult && <SceneNotices plain />}
      </div>
    </section>
  );
}
