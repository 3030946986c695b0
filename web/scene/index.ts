/** The parts that an embed or a lecture arranges for itself, inside a `SceneProvider`. */

export { Controls, pathsInSight } from "./controls/Controls";
export { ParameterControl } from "./controls/ParameterControl";
export { Headline } from "./results/Headline";
export { Readout } from "./results/Readout";
export { SceneNotices } from "./results/SceneNotices";
export { Stage } from "./Stage";
export { Plots } from "./views/plots/Plots";
