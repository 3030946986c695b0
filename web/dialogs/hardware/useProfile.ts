import { reach } from "../../core/document/parameters";
import type { CustomProfile, ParameterPath, Scene } from "../../core/engine";
import { givenValue, putValue, scopeOf, selectedDesign, useReading, useScene } from "../../scene/state";

/** A built-in profile is its own base, with nothing changed. */
export type Profile = CustomProfile & { constants: NonNullable<CustomProfile["constants"]> };

function expanded(value: unknown): Profile {
  return typeof value === "string" ? { base: value, constants: {} } : { constants: {}, ...(value as CustomProfile) };
}

/** Unlike picking other hardware, editing it keeps the clock that is set. */
function put(scene: Scene, path: ParameterPath, profile: Profile): void {
  const holder = scopeOf(scene, path) === "design" ? selectedDesign(scene).overrides : scene.scenario;
  const value = Object.keys(profile.constants).length > 0 ? profile : profile.base;
  for (const target of reach(scene, path)) putValue(holder, target, value);
}

/** The selected design's processor or radio at `path`, and the way to change it. */
export function useProfile(path: ParameterPath) {
  const { scene, editScene } = useScene();
  const fallback = useReading().value?.controls[path]?.value;
  const read = (from: Scene) => expanded(givenValue(from, path) ?? fallback);
  return {
    profile: fallback === undefined ? undefined : read(scene),
    /** Changes in a row with the same `gesture` make one step of undo. */
    change: (next: (profile: Profile) => Profile, gesture?: string) =>
      editScene((draft) => put(draft, path, next(read(draft))), gesture),
  };
}
