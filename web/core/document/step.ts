import type { ExplainRequest, LessonStep, Scene } from "../engine";
import { givenValue, setParameter } from "./parameters";

/** Does what the step asks of the reader. */
export function makeMove(scene: Scene, { control, target }: LessonStep): void {
  if (control) setParameter(scene, control, target ?? undefined);
}

/** An explanation speaks of the step as it was saved, so that it stays true whatever else the reader has tried. */
export function explanationOf({ step, ...before }: Scene): ExplainRequest {
  // Through JSON, which parts an object that a lesson has put in two places.
  const after: Scene = JSON.parse(JSON.stringify(before));
  if (step) makeMove(after, step);
  return { text: step?.explanation ?? "", before, after };
}

/** A slider need not stop on its target: to pass it will do. */
export function hasMoved(saved: Scene, onShow: Scene, { control, target }: LessonStep): boolean {
  if (!control) return false;
  const [start, now] = [givenValue(saved, control), givenValue(onShow, control)];
  if (typeof start !== "number" || typeof now !== "number" || typeof target !== "number" || start === target) {
    return JSON.stringify(now ?? null) === JSON.stringify(target ?? null);
  }
  return target > start ? now >= target : now <= target;
}
