import type { SceneReading } from "../../../core/engine";

export type ModelId = "wpan" | "beacons" | "wifi" | "kilavi";

export interface Network {
  model: ModelId;
  relayed: boolean;
}

/** Which model answers for a scene. */
export function networkOf({ controls }: SceneReading): Network {
  const setting = (name: string) => controls[`network.${name}`]?.value;
  switch (setting("kind")) {
    case "wifi":
      return { model: "wifi", relayed: setting("topology") === "relay" };
    case "kilavi":
      return { model: "kilavi", relayed: setting("hops") !== 1 };
    default:
      return { model: setting("beacons") ? "beacons" : "wpan", relayed: false };
  }
}
