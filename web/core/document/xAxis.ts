/** A scene's x is a number, drawn as curves, or else a list, drawn as bars. */

import type { ParameterAxis, ParameterPath, Scene } from "../engine";
import { BAR_AXES, DEFAULT_X } from "./rules";

export type AxisParameter = ParameterAxis["parameter"];

export const hasBars = ({ x }: Scene) => BAR_AXES.includes(x.parameter);

/** The number along x; behind bars, the one along which the core still solves curves. */
export const numberAlongX = (scene: Scene) => (hasBars(scene) ? DEFAULT_X : (scene.x.parameter as ParameterPath));

/** The one control that a lecture or an embed offers, unless its author chose. */
export function usualControl(scene: Scene): ParameterPath {
  if (scene.view === "exchange") return "suite.keyExchange";
  return scene.view === "frame" || scene.view === "attack" ? "suite.id" : numberAlongX(scene);
}
