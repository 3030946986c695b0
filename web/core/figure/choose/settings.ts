import type { ChooseSettings, Scene } from "../../engine";

/**
 * What a scene asks until it has a question of its own: full protection, from the hardware in hand.
 * A link may leave its question unsaid, so this default is part of the saved format.
 */
export function choiceOf(scene: Scene): ChooseSettings {
  return (
    scene.choose ?? {
      x: "batteryLife",
      y: "latency",
      needs: { confidentiality: true, integrity: true, replay: true, sound: true },
      open: ["suite", "clock", "cores"],
    }
  );
}
