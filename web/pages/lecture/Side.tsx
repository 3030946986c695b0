import { Swatch } from "../../chart";
import { usualControl } from "../../core/document/xAxis";
import type { DesignReading } from "../../core/engine";
import { stageNames } from "../../core/figure";
import { Controls } from "../../scene";
import { Announced } from "../../scene/results/Announced";
import { selectDesign, useCatalog, useReading, useScene } from "../../scene/state";
import { flawOf } from "../../ui/protection";

/** The designs and the chosen controls. Picking a hidden design adds it to the plots. */
export function Side() {
  const { scene, editScene } = useScene();
  const readings = useReading().value?.designs;
  return (
    <section className="lecture-side" aria-label="Controls">
      <ul className="lecture-designs" aria-label="Designs">
        {scene.designs.map(({ style, hidden }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a design is known by its place in the scene
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === (scene.selected ?? 0)}
              data-hidden={hidden || undefined}
              onClick={() => editScene((draft) => selectDesign(draft, index))}
            >
              {hidden ? <span className="lecture-add">Add</span> : <Swatch style={style} />}{" "}
              <Name design={readings?.[index]} />
            </button>
          </li>
        ))}
      </ul>
      <Controls paths={scene.controls?.shown ?? [usualControl(scene)]} plain />
    </section>
  );
}

/** Small plots leave the naming to this list, so it carries their warnings too. */
function Name({ design }: { design: DesignReading | undefined }) {
  const status = design?.protection.status;
  return (
    <span>
      {/* A count stays with its noun. */}
      {design?.name.replace(/(?<= \d+) /g, "\u00a0")}
      {flawOf(status) && <span className="note"> ({status})</span>}
    </span>
  );
}

/** One line under the plots: what limits the selected design, or while that is hidden, what to guess about. */
export function Verdict() {
  const catalog = useCatalog();
  const { hideResult } = useScene().scene;
  const { value, request } = useReading();
  const design = value?.designs[request?.selected ?? 0];
  const stages = design?.report?.limits ?? [];
  const are = stages.length > 1 ? "bottlenecks are" : "bottleneck is";
  const limit = stages.length > 0 ? `the ${are} ${stageNames(catalog, stages)}.` : "nothing is near its limit.";
  return (
    <Announced className="lecture-verdict">
      {hideResult && value && `The set-up: ${value.assumptions.join(", ")}.`}
      {!hideResult && design && (
        <>
          <strong>{design.name}</strong>: {design.problem?.message ?? limit}
        </>
      )}
    </Announced>
  );
}
