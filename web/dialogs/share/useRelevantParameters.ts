import type { ParameterInfo } from "../../core/engine";
import { useCatalog, useReading, useScene } from "../../scene/state";

/** The parameters that have an effect in this scene, or that its author has already named. */
export function useRelevantParameters(): ParameterInfo[] {
  const { scene } = useScene();
  const controls = useReading().value?.controls;
  const named = [scene.x.parameter, ...Object.values(scene.controls ?? {}).flat()];
  return useCatalog().parameters.filter(({ path }) => !controls?.[path]?.unused || named.includes(path));
}
