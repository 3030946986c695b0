/** What the author of a scene lets a reader see and change. */

import type { ParameterPath, Scene } from "../engine";
import { ruleOf } from "./rules";

export function isShown({ controls }: Scene, path: ParameterPath): boolean {
  return (controls?.shown?.includes(path) ?? true) && !controls?.hidden?.includes(path);
}

export function isLocked({ controls }: Scene, path: ParameterPath): boolean {
  return controls?.locked?.some((locked) => locked === path || locked === ruleOf(path).replaces) ?? false;
}

export const isFree = (scene: Scene, path: ParameterPath) => isShown(scene, path) && !isLocked(scene, path);
