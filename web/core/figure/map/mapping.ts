/** A map's cells, fetched from the core coarse first. */

import { engine, type MapCell, type MapPlan, type Scene, type SceneReading } from "../../engine";
import { type Count, createPace } from "../../engine/slices";
import { mapOf } from "./settings";

export interface Mapped extends Count {
  scene: Scene;
  reading: SceneReading;
  plan: MapPlan;
  /** Row by row. A place that is not solved yet holds the solved cell that stands in for it. */
  cells: readonly (MapCell | undefined)[];
}

/** Enough for the coarsest pass, so that the first picture has no holes. */
const FIRST_CELLS = 16;

/** Kept so that a stopped map carries on, and a click on a finished one solves nothing. */
let last = { grid: "", cells: [] as (MapCell | undefined)[], done: 0 };

export async function* mapInSlices(scene: Scene): AsyncGenerator<Mapped> {
  const [plan, reading] = await Promise.all([
    engine.call("planMap", { ...scene, map: mapOf(scene) }),
    engine.call("readScene", scene),
  ]);
  const { grid } = plan;
  const total = grid.xs.length * grid.ys.length;
  if (last.grid !== JSON.stringify(grid))
    last = { grid: JSON.stringify(grid), cells: Array(total).fill(undefined), done: 0 };
  const state = last;
  const pace = createPace(FIRST_CELLS);
  do {
    const from = state.done;
    const solved = from < total ? await pace((count) => engine.call("solveMap", { grid, from, count })) : [];
    // Another reader of the same map may have got there first.
    if (state.done === from) {
      state.cells = painted(state.cells, solved, grid.xs.length);
      state.done += solved.length;
    }
    yield { scene, reading, plan, cells: state.cells, done: state.done, total };
  } while (state.done < total);
}

function painted(before: Mapped["cells"], solved: readonly MapCell[], columns: number) {
  const cells = [...before];
  for (const cell of solved) {
    const right = Math.min(cell.column + cell.span, columns);
    for (let row = cell.row; row < cell.row + cell.span; row++) {
      cells.fill(cell, row * columns + cell.column, row * columns + right);
    }
  }
  return cells;
}
