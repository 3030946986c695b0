/** Where a control's value goes: into the selected design, or into the scenario that all designs share. */

import type { Design, Scene } from "../engine";

export type Scope = "design" | "shared";
type Fields = Record<string, unknown>;

const OVERRIDABLE = ["suite", "sender", "receiver", "accessPoint"];
/** What `linkEnds` ties together. */
const LINKED = ["hardware", "clockMhz", "cores"];
const DEFAULT_X = "traffic.packetsPerSecond";

function split(path: string): [group: string | undefined, name: string] {
  const [first = "", second] = path.split(".");
  return second === undefined ? [undefined, first] : [first, second];
}

/** The value that a scenario or a design's overrides give at a dotted path, if any. */
export function valueAt(holder: object, path: string): unknown {
  const [group, name] = split(path);
  return ((group ? (holder as Fields)[group] : holder) as Fields | undefined)?.[name];
}

/** Sets a dotted path; `undefined` removes it, and its group once that is empty. */
export function putValue(holder: object, path: string, value: unknown): void {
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

/** Suites and cores are what makes a design, so they never apply to all designs at once. */
export function isAlwaysOwn(path: string): boolean {
  const [group, name] = split(path);
  return group === "suite" || name === "cores";
}

export function canChangeScope(path: string): boolean {
  return OVERRIDABLE.includes(split(path)[0] ?? "") && !isAlwaysOwn(path);
}

/** A design with hardware of its own ignores the shared clock. */
function setsAside(design: Design, path: string): boolean {
  const [end, name] = split(path);
  return name === "clockMhz" && valueAt(design.overrides, `${end}.hardware`) !== undefined;
}

export function scopeOf(scene: Scene, path: string): Scope {
  const design = selectedDesign(scene);
  const own = isAlwaysOwn(path) || valueAt(design.overrides, path) !== undefined || setsAside(design, path);
  return own ? "design" : "shared";
}

/** What the scene says for a design. Where it says nothing, the core knows the default. */
export function givenValue(scene: Scene, path: string, design = selectedDesign(scene)): unknown {
  const own = valueAt(design.overrides, path);
  return own !== undefined || setsAside(design, path) ? own : valueAt(scene.scenario, path);
}

/** The paths that one control sets. */
function reach(scene: Scene, path: string): string[] {
  const [end, name] = split(path);
  return scene.linkEnds && end === "sender" && LINKED.includes(name) ? [path, `receiver.${name}`] : [path];
}

/** Whether the sender's control sets this path too. */
export function followsSender(scene: Scene, path: string): boolean {
  const [end, name] = split(path);
  return scene.linkEnds === true && end === "receiver" && LINKED.includes(name);
}

/** What moving a control does to a scene. `undefined` restores the default. */
export function setParameter(scene: Scene, path: string, value: unknown, scope = scopeOf(scene, path)): void {
  if (path === "network.kind") forgetNetwork(scene);
  const { overrides } = selectedDesign(scene);
  for (const target of reach(scene, path)) {
    const holders = scope === "design" ? [overrides] : [scene.scenario, overrides];
    const [end, name] = split(target);
    for (const holder of holders) {
      putValue(holder, target, holder === holders[0] ? value : undefined);
      if (name === "hardware") putValue(holder, `${end}.clockMhz`, undefined);
    }
  }
}

/** Gives the selected design a value of its own, or gives its `value` to every design. */
export function setScope(scene: Scene, path: string, scope: Scope, value: unknown, clock?: unknown): void {
  const [end, name] = split(path);
  if (scope === "shared") {
    const dropped = reach(scene, path).flatMap((target) => [target, target.replace(".hardware", ".clockMhz")]);
    for (const design of scene.designs) for (const target of dropped) putValue(design.overrides, target, undefined);
  }
  setParameter(scene, path, value, scope);
  // The hardware has not changed, so neither should its clock.
  if (name === "hardware" && clock !== undefined) setParameter(scene, `${end}.clockMhz`, clock, scope);
}

/** Linking gives the receiver the sender's hardware, clock and cores, in the scenario and in every design. */
export function linkEnds(scene: Scene): void {
  scene.linkEnds = true;
  for (const holder of [scene.scenario, ...scene.designs.map((design) => design.overrides)]) {
    for (const name of LINKED) putValue(holder, `receiver.${name}`, valueAt(holder, `sender.${name}`));
  }
}

/** By default a receiver follows the sender's hardware, so unlinking writes down the `hardware` that it has now. */
export function unlinkEnds(scene: Scene, hardware: unknown): void {
  scene.linkEnds = false;
  if (givenValue(scene, "receiver.hardware") === undefined) putValue(scene.scenario, "receiver.hardware", hardware);
}

/** Clears what suited the last network, so that the next one's defaults apply. */
function forgetNetwork(scene: Scene): void {
  delete scene.scenario.traffic;
  delete scene.scenario.network;
  // Where nobody chose the hardware, the network brings its own, and that brings its own clock.
  if (valueAt(scene.scenario, "sender.hardware") === undefined) {
    for (const end of ["sender", "receiver"]) putValue(scene.scenario, `${end}.clockMhz`, undefined);
  }
  if (scene.map) for (const axis of ["x", "y"] as const) scene.map[axis] = { parameter: scene.map[axis].parameter };
  scene.x = { parameter: scene.x.parameter.startsWith("network.") ? DEFAULT_X : scene.x.parameter };
  scene.figures = scene.figures.map(({ metric, scale }) => ({ metric, scale }));
}
