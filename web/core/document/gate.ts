/** Asks the core whether an edit has moved a locked or hidden control: see `wasm/model/src/scene/locks.rs`. */

import { engine, type Scene } from "../engine";

const valuesOf = ({ scenario, designs, linkEnds }: Scene) =>
  JSON.stringify([scenario, designs.map(({ overrides }) => overrides), Boolean(linkEnds)]);

export function needsGate(before: Scene, after: Scene): boolean {
  const { shown, hidden, locked } = before.controls ?? {};
  return Boolean(shown || hidden?.length || locked?.length) && valuesOf(before) !== valuesOf(after);
}

/** `after`, with any fixed value that it let slip written down. Rejects if it sets a fixed control. */
export async function admit(before: Scene, after: Scene): Promise<Scene> {
  // A design is known by its style. A new one, or one that the edit gave another suite, came from the selected one.
  const origins = after.designs.map(({ style, overrides }) => {
    const suite = JSON.stringify(overrides.suite);
    const own = before.designs.findIndex((old) => old.style === style && JSON.stringify(old.overrides.suite) === suite);
    return own >= 0 ? own : (before.selected ?? 0);
  });
  return (await engine.call("admitEdit", { before, after, origins })) ?? after;
}
