/** Edits to a document's list of scenes. Changes to the scene on show stay apart from its saved form until saved. */

import type { AirtollDocument, Scene } from "../engine";
import { broughtBy, givenValue, setParameter } from "./parameters";
import { hasMoved } from "./step";
import { currentScene, isStory } from "./store";

export const placeOf = (document: AirtollDocument) => document.current ?? 0;

/** A scene without the changes that have not been saved. */
export function savedScene(document: AirtollDocument, index = placeOf(document)): Scene {
  return (index === placeOf(document) && document.saved) || (document.scenes[index] as Scene);
}

/** Revealing a result changes nothing that is worth saving. */
export function isSameScene(first: Scene, second: Scene): boolean {
  const text = ({ hideResult: _, ...scene }: Scene) => JSON.stringify(scene);
  return text(first) === text(second);
}

export const isChanged = (document: AirtollDocument) => !isSameScene(savedScene(document), currentScene(document));

export function resetScene(document: AirtollDocument): void {
  document.scenes[placeOf(document)] = savedScene(document);
  delete document.saved;
}

/** Leaves the scene on show as it was saved. Beyond either end, nothing happens. */
export function goToScene(document: AirtollDocument, index: number): void {
  if (!document.scenes[index] || index === placeOf(document)) return;
  resetScene(document);
  document.current = index;
}

/** Whether the scene starts covered is a setting of its own, which a rehearsal must not overwrite. */
export function saveChanges(document: AirtollDocument): void {
  const [scene, saved] = [currentScene(document), savedScene(document)];
  scene.hideResult = saved.hideResult;
  // Nor may the step's own move become its start.
  if (scene.step?.control && hasMoved(saved, scene, scene.step)) {
    const { control } = scene.step;
    for (const path of [control, ...broughtBy(control)]) setParameter(scene, path, givenValue(saved, path));
  }
  delete document.saved;
}

/** Keeps what is on show as the next scene, or as the first if none has been saved. */
export function saveAsNewScene(document: AirtollDocument, caption: string): void {
  // A question has one place in its lab.
  const { ask, ...onShow } = structuredClone(currentScene(document));
  const scene = { ...onShow, caption };
  if (isStory(document)) {
    resetScene(document);
    document.current = placeOf(document) + 1;
    document.scenes.splice(document.current, 0, scene);
  } else document.scenes = [scene];
}

/** As an audience should first meet the document. */
export function rewind(document: AirtollDocument): void {
  resetScene(document);
  delete document.current;
}

/** What is on show as a document of its own, with every control and no story. */
export function sceneAlone(document: AirtollDocument): AirtollDocument {
  const { caption, step, ask, hideResult, controls, ...scene } = currentScene(document);
  return { format: document.format, model: document.model, scenes: [scene] };
}

/** A document of `scene` alone, which is then no lab. */
export function oneScene({ lab, current, ...document }: AirtollDocument, { ask, ...scene }: Scene): AirtollDocument {
  return lab
    ? { ...document, scenes: [{ ...scene, step: undefined }], saved: undefined }
    : { ...document, scenes: [scene] };
}

/** Changes a scene's wording or settings, and saves that change alone. */
export function amendScene(document: AirtollDocument, index: number, fields: Partial<Scene>): void {
  Object.assign(document.scenes[index] as Scene, fields);
  Object.assign(savedScene(document, index), fields);
}

export function moveScene(document: AirtollDocument, from: number, to: number): void {
  if (!document.scenes[to]) return;
  const onShow = currentScene(document);
  document.scenes.splice(to, 0, ...document.scenes.splice(from, 1));
  document.current = document.scenes.indexOf(onShow);
}

/** A document keeps its last scene. */
export function removeScene(document: AirtollDocument, index: number): void {
  if (document.scenes.length === 1) return;
  if (index === placeOf(document)) goToScene(document, index > 0 ? index - 1 : 1);
  const onShow = currentScene(document);
  document.scenes.splice(index, 1);
  document.current = document.scenes.indexOf(onShow);
}
