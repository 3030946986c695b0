import type { AirtollDocument, Scene } from "../engine";

/** Whether a lab holds anything that its students must not see. */
export const holdsAnswers = (document: AirtollDocument) =>
  JSON.stringify(studentCopy(document)) !== JSON.stringify(document);

/** A lab without its answers, its explanations and its instructor's notes. Any other document stays as it is. */
export function studentCopy(document: AirtollDocument): AirtollDocument {
  if (!document.lab) return document;
  const blank = (scene: Scene): Scene => ({
    ...scene,
    ask: scene.ask && { ...scene.ask, key: undefined },
    step: scene.step && { ...scene.step, explanation: undefined, right: undefined },
  });
  const { lab, scenes, saved } = document;
  return { ...document, lab: { ...lab, notes: undefined }, scenes: scenes.map(blank), saved: saved && blank(saved) };
}
