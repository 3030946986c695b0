/** Going back to a network or to hardware brings back the settings that it had, which leaving it set aside. */

import type { ParameterPath, Scene } from "../engine";
import { isFree } from "./access";
import { holdersOf, putValue, valueAt } from "./parameters";
import { DEFAULT_NETWORK, pathsWhere } from "./rules";

const networkOf = ({ scenario }: Scene) => valueAt(scenario, "network.kind") ?? DEFAULT_NETWORK;

/** Changes `scene`, which an edit has made of the last of `history`. */
export function restoreOnReturn(scene: Scene, history: readonly Scene[]): void {
  const before = history.at(-1) as Scene;
  function restore(from: object, to: object, paths: ParameterPath[]) {
    for (const path of paths) if (isFree(scene, path)) putValue(to, path, valueAt(from, path));
  }

  const onNetwork =
    networkOf(scene) !== networkOf(before) && history.findLast((old) => networkOf(old) === networkOf(scene));
  if (onNetwork) {
    restore(
      onNetwork.scenario,
      scene.scenario,
      pathsWhere(({ suitsOneNetwork, scope }) => suitsOneNetwork && scope === "shared"),
    );
    if (onNetwork.x.parameter === scene.x.parameter) scene.x = onNetwork.x;
  }

  if (scene.designs.length !== before.designs.length) return;
  for (const [place, holder] of holdersOf(scene).entries()) {
    for (const end of ["sender.hardware", "receiver.hardware"] as const) {
      const hardwareIn = (one: Scene) => JSON.stringify(valueAt(holdersOf(one)[place] ?? {}, end));
      if (!hardwareIn(scene) || hardwareIn(scene) === hardwareIn(before)) continue;
      const old = history.findLast(
        (one) => hardwareIn(one) === hardwareIn(scene) && networkOf(one) === networkOf(scene),
      );
      const brought = pathsWhere(({ comesWith, comesWithBoard }) => comesWith === end || comesWithBoard === end);
      if (old) restore(holdersOf(old)[place] as object, holder, brought);
    }
  }
}
