import type { Scene, SceneNotice } from "../../core/engine";
import { Button, Notice } from "../../ui";
import { isFree, setParameter, usePlot, useReading, useScene } from "../state";
import "./results.css";

interface Remedy {
  label: string;
  isOpen(scene: Scene): boolean;
  apply(draft: Scene): void;
}

/** The one click that answers a notice. */
const REMEDIES: Partial<Record<SceneNotice["kind"], Remedy>> = {
  "needs-simulation": {
    label: "Simulate it",
    isOpen: (scene) => !scene.simulation,
    apply: (draft) => Object.assign(draft, { simulation: { seed: 1 } }),
  },
  "mixed-prices": {
    label: "Price all in plain C",
    isOpen: (scene) => isFree(scene, "prices") && scene.scenario.prices !== "plain-c",
    apply: (draft) => setParameter(draft, "prices", "plain-c"),
  },
};

/** What the reader should know before trusting the plots. `plain` leaves out the buttons. */
export function SceneNotices({ plain }: { plain?: boolean }) {
  const { scene, editScene } = useScene();
  const notices = useReading().value?.notices ?? [];
  const { problem } = usePlot();
  return (
    <>
      {problem?.field && <Notice tone="error">{problem.message} The plots show the last scene that worked.</Notice>}
      {notices.length > 0 && (
        <ul className="scene-notices note" aria-label="Notes on these results">
          {notices.map(({ kind, message }) => {
            const remedy = plain ? undefined : REMEDIES[kind];
            return (
              <li key={message}>
                {message}{" "}
                {remedy?.isOpen(scene) && (
                  <Button variant="link" onClick={() => editScene(remedy.apply)}>
                    {remedy.label}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}
