import { useEffect } from "react";
import { type Answer, runJob, type Scene, type SceneCheck, type Snapshot, useJob } from "../../../core/engine";
import { pointsByMetric } from "../../../core/figure/checkScene";
import { simulatedPoints } from "../../state";

/** Keeps a checked scene's simulated points on its plots, and follows the scene as it changes. */
export function useCheck(scene: Scene): Answer<Scene, Snapshot<SceneCheck>> {
  const answer = useJob((asked: Scene) => runJob("checkScene", { scene: asked }), scene.simulation ? scene : undefined);
  const { value, request, problem } = answer;
  // Points an edit behind may stay for a moment, but not on axes that mean something else.
  const fits =
    !!scene.simulation && !problem && request?.x.parameter === scene.x.parameter && request.relative === scene.relative;

  useEffect(() => {
    if (!fits || !value || !request) return;
    simulatedPoints.set(pointsByMetric(request, value.result));
    return () => simulatedPoints.set({});
  }, [fits, value, request]);

  return fits ? answer : { ...answer, value: undefined, problem: scene.simulation ? problem : undefined };
}
