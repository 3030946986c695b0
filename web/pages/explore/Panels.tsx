import { useEffect, useRef, useState } from "react";
import { Pausable, useIsBusy, useScene } from "../../scene/state";
import { onDemand } from "../../ui";

const EnergyPanel = onDemand(async () => (await import("../../scene/panels/energy/EnergyPanel")).EnergyPanel);
const PacketsPanel = onDemand(async () => (await import("../../scene/panels/packets/PacketsPanel")).PacketsPanel);
const CertaintyPanel = onDemand(
  async () => (await import("../../scene/panels/certainty/CertaintyPanel")).CertaintyPanel,
);
const SimulationPanel = onDemand(
  async () => (await import("../../scene/panels/simulation/SimulationPanel")).SimulationPanel,
);

/** One element for all time, so that React redraws a panel only when what it reads has changed. */
const PANELS = (
  <>
    <EnergyPanel />
    <PacketsPanel />
    <CertaintyPanel />
    <SimulationPanel />
  </>
);

/** A heading that peeps over the window's edge shows no number yet. */
const PEEP = "0px 0px -64px 0px";
/** Until then the connection is left to the first screen, unless the panels come into sight. */
const HEAD_START_MS = 1500;
const PAUSE_MS = 200;

/** What lies below the first screen. Out of sight, it leaves a drag's every frame to the plots. */
export function Panels() {
  const element = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(false);
  const [isDue, setDue] = useState(false);
  if (inSight && !isDue) setDue(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true), {
      rootMargin: PEEP,
    });
    if (element.current) observer.observe(element.current);
    const timer = setTimeout(() => setDue(true), HEAD_START_MS);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  // A simulation's points are on the plots, and must not outlive their scene.
  const isSimulating = Boolean(useScene().scene.simulation);
  const isPaused = useIsMoving() && !inSight && !isSimulating;
  return (
    <div ref={element} className="explore-panels">
      {(isDue || isSimulating) && <Pausable isPaused={isPaused}>{PANELS}</Pausable>}
    </div>
  );
}

/** Whether a gesture is under way, up to its next pause with all its results drawn. */
function useIsMoving(): boolean {
  const { document, isMoving } = useScene();
  const [pausedAt, setPausedAt] = useState(document);
  const isBusy = useIsBusy();
  useEffect(() => {
    if (isBusy) return;
    const timer = setTimeout(() => setPausedAt(document), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [document, isBusy]);
  return isMoving && pausedAt !== document;
}
