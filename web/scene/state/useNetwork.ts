import type { NetworkInfo } from "../../core/engine";
import { useCatalog, useReading } from "./SceneProvider";

/** The catalog's entry for the scene's network, once the core has read the scene. */
export function useNetwork(): NetworkInfo | undefined {
  const id = useReading().value?.network.id;
  return useCatalog().networks.find((network) => network.id === id);
}
