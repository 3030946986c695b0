/** Where a control's value goes: into the selected design, or into the scenario that all designs share. */

import type { Design, ParameterPath, Scene } from "../engine";
import { isFree } from "./access";
import { BOARD_NETWORKS, DEFAULT_NETWORK, DEFAULT_X, pathsWhere, ruleOf } from "./rules";

export type Scope = "design" | "shared";
type Fields = Record<string, unknown>;

function split(path: ParameterPath): [group: string | undefined, name: string] {
  const [first = "", second] = path.split(".");
  return second === undefined ? [undefined, first] : [first, second];
}

/** The value that a scenario or a design's overrides give at a dotted path, if any. */
export function valueAt(holder: object, path: ParameterPath): unknown {
  const [group, name] = split(path);
  return ((group ? (holder as Fields)[group] : holder) as Fields | undefined)?.[name];
}

/** Sets a dotted path; `undefined` removes it, and its group once that is empty. */
export function putValue(holder: object, path: ParameterPath, value: unknown): void {
  const [group, name] = split(path);
  const root = holder as Fields;
  const fields = group ? ((root[group] ?? {}) as Fields) : root;
  if (value === undefined) delete fields[name];
  else fields[name] = value;
  if (!group) return;
  if (Object.keys(fields).length > 0) root[group] = fields;
  else delete root[group];
}

export function selectedDesign(scene: Scene): Design {
  return scene.designs[scene.selected ?? 0] as Design;
}

export const holdersOf = (scene: Scene): object[] => [
  scene.scenario,
  ...scene.designs.map((design) => design.overrides),
];
export const broughtBy = (hardware: ParameterPath) => pathsWhere(({ comesWith }) => comesWith === hardware);

const broughtByBoard = (hardware: ParameterPath) => pathsWhere(({ comesWithBoard }) => comesWithBoard === hardware);

/** A design with hardware of its own ignores what came with the shared hardware, such as its clock. */
function setsAside(design: Design, path: ParameterPath): boolean {
  const { comesWith } = ruleOf(path);
  return Boolean(comesWith && valueAt(design.overrides, comesWith) !== undefined);
}

export function scopeOf(scene: Scene, path: ParameterPath): Scope {
  const design = selectedDesign(scene);
  const isOwn = ruleOf(path).scope === "design" || valueAt(design.overrides, path) !== undefined;
  return isOwn || setsAside(design, path) ? "design" : "shared";
}

/** What the scene says for a design. Where it says nothing, the core knows the default. */
export function givenValue(scene: Scene, path: ParameterPath, design = selectedDesign(scene)): unknown {
  const own = valueAt(design.overrides, path);
  return own !== undefined || setsAside(design, path) ? own : valueAt(scene.scenario, path);
}

/** The paths that one control sets. */
export function reach(scene: Scene, path: ParameterPath): ParameterPath[] {
  return [path, ...pathsWhere(({ follows }) => scene.linkEnds && follows === path)];
}

/** The control that sets this path: the sender's, where the ends are linked. */
export function controlOf(scene: Scene, path: ParameterPath): ParameterPath {
  return (scene.linkEnds && ruleOf(path).follows) || path;
}

export const followsSender = (scene: Scene, path: ParameterPath) => controlOf(scene, path) !== path;

/** What moving a control does to a scene. `undefined` restores the default. */
export function setParameter(scene: Scene, path: ParameterPath, value: unknown, scope = scopeOf(scene, path)): void {
  if (path === "network.kind") forgetNetwork(scene);
  if (path === "sender.hardware" && (scope === "shared" || scene.designs.length === 1)) joinNetworkOf(scene, value);
  putEverywhere(scene, path, value, scope, networkOf(value) ? broughtByBoard : undefined);
}

/** At each end that the control reaches, dropping what came with the old value. */
function putEverywhere(
  scene: Scene,
  path: ParameterPath,
  value: unknown,
  scope: Scope,
  alsoBrought?: typeof broughtBy,
) {
  const { overrides } = selectedDesign(scene);
  const holders = scope === "design" ? [overrides] : [scene.scenario, overrides];
  for (const target of reach(scene, path)) {
    for (const holder of holders) {
      putValue(holder, target, holder === holders[0] ? value : undefined);
      // What a design chose for itself, such as software AES, is what sets it apart on any board.
      const ofBoard = (holder === holders[0] && alsoBrought?.(target)) || [];
      for (const brought of [...broughtBy(target), ...ofBoard]) putValue(holder, brought, undefined);
    }
  }
}

/** The network that a board has, or a user's copy of one. */
export function networkOf(hardware: unknown): string | undefined {
  return BOARD_NETWORKS[typeof hardware === "string" ? hardware : ((hardware as { base?: string })?.base ?? "")];
}

function joinNetworkOf(scene: Scene, hardware: unknown): void {
  const network = networkOf(hardware);
  const isElsewhere = network && network !== (valueAt(scene.scenario, "network.kind") ?? DEFAULT_NETWORK);
  if (isElsewhere && isFree(scene, "network.kind")) setParameter(scene, "network.kind", network);
}

/** Gives the selected design a value of its own, or gives its `value` to every design. */
export function setScope(scene: Scene, path: ParameterPath, scope: Scope, value: unknown): void {
  // The hardware does not change, so neither should what came with it.
  const kept = broughtBy(path).map((brought) => [brought, givenValue(scene, brought)] as const);
  if (scope === "shared") {
    const dropped = reach(scene, path).flatMap((target) => [target, ...broughtBy(target)]);
    for (const design of scene.designs) for (const target of dropped) putValue(design.overrides, target, undefined);
  }
  putEverywhere(scene, path, value, scope);
  for (const [brought, given] of kept) if (given !== undefined) setParameter(scene, brought, given, scope);
}

/** Linking gives the receiver what it shares with the sender, in the scenario and in every design. */
export function linkEnds(scene: Scene): void {
  scene.linkEnds = true;
  for (const path of pathsWhere(({ follows }) => follows)) {
    for (const holder of holdersOf(scene)) putValue(holder, path, valueAt(holder, controlOf(scene, path)));
  }
}

/** By default a receiver follows the sender's hardware, so unlinking writes down the `hardware` that it has now. */
export function unlinkEnds(scene: Scene, hardware: unknown): void {
  scene.linkEnds = false;
  if (givenValue(scene, "receiver.hardware") === undefined) putValue(scene.scenario, "receiver.hardware", hardware);
}

/** Clears what suited the last network, so that the next one's defaults apply. */
function forgetNetwork(scene: Scene): void {
  for (const path of pathsWhere(({ suitsOneNetwork }) => suitsOneNetwork)) {
    for (const holder of holdersOf(scene)) putValue(holder, path, undefined);
  }
  // Where nobody chose the hardware, the network brings its own, and that brings its own clock.
  if (valueAt(scene.scenario, "sender.hardware") === undefined) {
    for (const path of pathsWhere(({ comesWith }) => comesWith)) putValue(scene.scenario, path, undefined);
  }
  if (scene.map) for (const axis of ["x", "y"] as const) scene.map[axis] = { parameter: scene.map[axis].parameter };
  scene.x = { parameter: scene.x.parameter.startsWith("network.") ? DEFAULT_X : scene.x.parameter };
  scene.figures = scene.figures.map(({ min, max, ...figure }) => figure);
}
