import { useEffect } from "react";
import { type Answer, type CheckProgress, type Scene, useJob } from "../../../core/engine";
import { checkInSlices, pointsByMetric } from "../../../core/figure/checkScene";
import { simulatedPoints } from "../../state";

/** Keeps a checked scene's simulated points on its plots, and follows the scene as it changes. */
export function useCheck(scene: Scene): Answer<Scene, CheckProgress> {
  const answer = useJob(checkInSlices, scene.simulation ? scene : undefined);
  const { value, request, problem } = answer;
  // Points an edit behind may stay for a moment, but not on axes that mean something else.
  const fits =
    !!scene.simulation && !problem && request?.x.parameter === scene.x.parameter && request.relative === scene.relative;

  useEffect(() => {
    if (!fits || !value || !request) return;
    simulatedPoints.set(pointsByMetric(request, value.check));
    return () => simulatedPoints.set({});
  }, [fits, value, request]);

  return fits ? answer : { ...answer, value: undefined, problem: scene.simulation ? problem : undefined };
}
