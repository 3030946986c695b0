import type { Scene, View } from "../../core/engine";

export const VIEW_NAMES: Record<View, string> = {
  plots: "Plots",
  table: "Table",
  map: "Map",
  choose: "Choose",
  frame: "Frame",
  attack: "Attack",
  exchange: "Key exchange",
  timeline: "Packet timeline",
  paper: "Experiment",
};

/** The views that compare designs by their numbers. The others look inside the selected one, or rerun a paper. */
export const COMPARING: readonly View[] = ["plots", "table", "map", "choose"];

export const viewOf = (scene: Scene): View => scene.view ?? "plots";
