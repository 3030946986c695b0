/** A map's cells, put in their places as the core solves them. */

import {
  engine,
  type MapCell,
  type MapPlan,
  runJob,
  type Scene,
  type SceneMap,
  type SceneReading,
  type Snapshot,
} from "../../engine";

export interface Mapped {
  scene: Scene;
  reading: SceneReading;
  plan: MapPlan;
  cautions: SceneMap["cautions"];
  /** Row by row. A place that is not solved yet holds the solved cell that stands in for it. */
  cells: readonly (MapCell | undefined)[];
}

export async function* mapInSlices(scene: Scene): AsyncGenerator<Snapshot<Mapped> | undefined> {
  const reading = await engine.call("readScene", scene);
  for await (const snapshot of runJob("solveMap", { scene })) {
    yield snapshot && { ...snapshot, result: placed(scene, reading, snapshot.result) };
  }
}

export function placed(scene: Scene, reading: SceneReading, { plan, cells: solved, cautions }: SceneMap): Mapped {
  const columns = plan.grid.xs.length;
  const cells = Array<MapCell | undefined>(columns * plan.grid.ys.length).fill(undefined);
  for (const cell of solved) {
    const right = Math.min(cell.column + cell.span, columns);
    for (let row = cell.row; row < cell.row + cell.span; row++) {
      cells.fill(cell, row * columns + cell.column, row * columns + right);
    }
  }
  return { scene, reading, plan, cells, cautions };
}
