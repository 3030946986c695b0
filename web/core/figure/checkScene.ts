import type { PointSet } from "../../chart";
import { finishJob, type Scene, type SceneCheck } from "../engine";

export type PointsByMetric = Record<string, PointSet[]>;

export function pointsByMetric(scene: Scene, check: SceneCheck): PointsByMetric {
  const sets: PointsByMetric = {};
  for (const { metric, design, points } of check.series.filter((series) => series.points.length > 0)) {
    sets[metric] ??= [];
    sets[metric].push({
      label: "Simulated, with 95% interval",
      kind: "simulated",
      style: scene.designs[design]?.style,
      points: points.map(({ x, y, low, high }) => ({ x, y, low: low ?? undefined, high: high ?? undefined })),
    });
  }
  return sets;
}

/** All the points of a scene that has been checked by simulation, and none of one that has not. */
export async function simulatedPointsOf(scene: Scene): Promise<PointsByMetric> {
  return scene.simulation ? pointsByMetric(scene, await finishJob("checkScene", { scene })) : {};
}
