/** Edits to a scene's list of designs. Each leaves `selected` and `baseline` on designs that exist and are on show. */

import type { Design, ParameterPath, Scene } from "../engine";
import { putValue, reach, selectedDesign, setParameter } from "./parameters";
import { LIMITS } from "./rules";

/** Appends a design in the first free style and selects it. Tells whether there was room. */
export function addDesign(scene: Scene, overrides: Design["overrides"], name = ""): boolean {
  if (scene.designs.length >= LIMITS.designs) return false;
  let style = 0;
  while (scene.designs.some((design) => design.style === style)) style++;
  scene.selected = scene.designs.length;
  scene.designs.push({ name, style, overrides: structuredClone(overrides) });
  return true;
}

const COPY = " (copy)";

export function duplicateDesign(scene: Scene, index: number): void {
  const { name = "", overrides } = scene.designs[index] as Design;
  const kept = [...name].slice(0, LIMITS.typedNameCharacters - COPY.length).join("");
  addDesign(scene, overrides, name && kept + COPY);
}

/** A design that is being edited is on show. */
export function selectDesign(scene: Scene, index: number): void {
  scene.selected = index;
  delete selectedDesign(scene).hidden;
}

/** Whether another design would still be on show without this one. */
export function canDoWithout(scene: Scene, index: number): boolean {
  return nearestShown(scene, index) >= 0;
}

function nearestShown({ designs }: Scene, index: number): number {
  const before = designs.findLastIndex((design, other) => other < index && !design.hidden);
  return before >= 0 ? before : designs.findIndex((design, other) => other > index && !design.hidden);
}

export function hideDesign(scene: Scene, index: number, hidden: boolean): void {
  if (hidden && !canDoWithout(scene, index)) return;
  (scene.designs[index] as Design).hidden = hidden;
  if (hidden && index === (scene.selected ?? 0)) scene.selected = nearestShown(scene, index);
}

export function removeDesign(scene: Scene, index: number): void {
  if (!canDoWithout(scene, index)) return;
  const kept = (place = 0, otherwise: number) => scene.designs[place === index ? otherwise : place] as Design;
  const selected = kept(scene.selected, nearestShown(scene, index));
  const baseline = kept(scene.baseline, index === 0 ? 1 : 0);
  scene.designs.splice(index, 1);
  scene.selected = scene.designs.indexOf(selected);
  scene.baseline = scene.designs.indexOf(baseline);
}

/** Replaces the list with copies of the selected design, one for each value of a parameter. */
export function fillDesigns(scene: Scene, path: ParameterPath, values: readonly unknown[], current: unknown): void {
  const { overrides } = selectedDesign(scene);
  const kept = values.slice(0, LIMITS.designs);
  scene.designs = kept.map((_, style) => ({ name: "", style, overrides: structuredClone(overrides) }));
  for (const [place, value] of kept.entries()) {
    scene.selected = place;
    // Another suite starts from its own paper's options, and on one core.
    if (path === "suite.id" && value !== current) {
      delete selectedDesign(scene).overrides.suite;
      for (const cores of reach(scene, "sender.cores")) putValue(selectedDesign(scene).overrides, cores, undefined);
    }
    setParameter(scene, path, value, "design");
  }
  scene.baseline = 0;
  const place = kept.indexOf(current);
  scene.selected = place >= 0 ? place : scene.designs.length - 1;
}
