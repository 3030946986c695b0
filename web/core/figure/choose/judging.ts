/** A scene's candidates, solved in slices and judged as they come. */

import { type ChoiceVerdict, type ChooseSettings, engine, type Scene } from "../../engine";
import { createPace } from "../../engine/slices";
import { choiceOf } from "./settings";

export interface Judged {
  /** With its choice filled in. */
  scene: Scene & { choose: ChooseSettings };
  verdict: ChoiceVerdict;
}

const FIRST_CANDIDATES = 64;
/** A verdict lists every candidate, so it is asked for less often than a slice ends. */
const VERDICT_MS = 400;

export async function* judgeInSlices(asked: Scene): AsyncGenerator<Judged | undefined> {
  const scene = { ...asked, choose: choiceOf(asked) };
  const pace = createPace(FIRST_CANDIDATES);
  for (let due = performance.now() + VERDICT_MS, isDone = false; !isDone; ) {
    const { done, total } = await pace((slice) => engine.call("surveyCandidates", { scene, slice }));
    isDone = done === total;
    const isDue = isDone || performance.now() >= due;
    yield isDue ? { scene, verdict: await engine.call("judgeCandidates", scene) } : undefined;
    if (isDue) due = performance.now() + VERDICT_MS;
  }
}
