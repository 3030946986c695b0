/** Going back to a network, hardware, an axis or plain values brings back the settings that leaving it set aside. */

import type { Figure, ParameterPath, Scene } from "../engine";
import { isFree } from "./access";
import { holdersOf, putValue, valueAt } from "./parameters";
import { DEFAULT_NETWORK, pathsWhere, USUAL_HARDWARE } from "./rules";

const networkOf = ({ scenario }: Scene) => (valueAt(scenario, "network.kind") as string) ?? DEFAULT_NETWORK;

/** The hardware that the scenario, at place 0, or one design's overrides give an end. */
function hardwareAt(scene: Scene, place: number, end: ParameterPath): string | undefined {
  const holder = holdersOf(scene)[place] ?? {};
  const unsaid = place === 0 ? (valueAt(holder, "sender.hardware") ?? USUAL_HARDWARE[networkOf(scene)]) : undefined;
  return JSON.stringify(valueAt(holder, end) ?? unsaid);
}

/** Changes `scene`, which an edit has made of the last of `history`. */
export function restoreOnReturn(scene: Scene, history: readonly Scene[]): void {
  const before = history.at(-1) as Scene;
  function restore(from: object, to: object, paths: ParameterPath[]) {
    for (const path of paths) if (isFree(scene, path)) putValue(to, path, valueAt(from, path));
  }

  /** The scene as it last was on this network with this `aspect`, if the edit has changed either. */
  function left(aspect: (one: Scene) => unknown = () => ""): Scene | undefined {
    const isAlike = (old: Scene) => networkOf(old) === networkOf(scene) && aspect(old) === aspect(scene);
    return isAlike(before) ? undefined : history.findLast(isAlike);
  }

  const onNetwork = left();
  if (onNetwork) {
    restore(
      onNetwork.scenario,
      scene.scenario,
      pathsWhere(({ suitsOneNetwork, scope }) => suitsOneNetwork && scope === "shared"),
    );
  }
  scene.x = left(({ x }) => x.parameter)?.x ?? scene.x;
  for (const [place, figure] of scene.figures.entries()) {
    const isAlike = ({ metric }: Figure) => metric === figure.metric;
    const figures = left((one) => `${Boolean(one.relative)} ${one.figures.some(isAlike)}`)?.figures ?? [];
    const old = [...figures.slice(place, place + 1), ...figures].find(isAlike);
    if (old) Object.assign(figure, { min: old.min, max: old.max });
  }

  if (scene.designs.length !== before.designs.length) return;
  for (const [place, holder] of holdersOf(scene).entries()) {
    for (const end of ["sender.hardware", "receiver.hardware"] as const) {
      const hardwareIn = (one: Scene) => hardwareAt(one, place, end);
      if (!hardwareIn(scene) || hardwareIn(scene) === hardwareIn(before)) continue;
      const old = history.findLast(
        (one) => hardwareIn(one) === hardwareIn(scene) && networkOf(one) === networkOf(scene),
      );
      const brought = pathsWhere(({ comesWith, comesWithBoard }) => comesWith === end || comesWithBoard === end);
      if (old) restore(holdersOf(old)[place] as object, holder, brought);
    }
  }
}
