import type { AirtollDocument, Design, Figure, Overrides, Scene } from "../../core/engine";

export interface Preset {
  /** One line for the menu. */
  about: string;
  document: AirtollDocument & { title: string };
}

export const FOUR_PLOTS: Figure[] = [
  { metric: "energy" },
  { metric: "latency" },
  { metric: "throughput" },
  { metric: "delivery" },
];

export function preset(title: string, about: string, scene: Scene): Preset {
  return { about, document: { format: 1, model: 2, title, scenes: [scene] } };
}

/** Designs in the first styles, named by the core after what sets each apart. */
export function designs(...overrides: Overrides[]): Design[] {
  return overrides.map((own, style) => ({ style, overrides: own }));
}

export function bothEnds(end: Overrides["sender"]): Overrides {
  return { sender: end, receiver: end };
}
