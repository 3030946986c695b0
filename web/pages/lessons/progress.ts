/** What a student has done of each lesson. It stays in this browser. */

import { goToScene } from "../../core/document/scenes";
import { makeMove } from "../../core/document/step";
import { recallList, remember } from "../../core/document/storage";
import { currentScene } from "../../core/document/store";
import type { AirtollDocument } from "../../core/engine";

export interface StepProgress {
  /** The lesson's title. */
  lesson: string;
  question: string;
  predicted?: string;
  explained?: boolean;
}

const KEY = "lessons";
const MOST_STEPS = 500;

export const progressIn = (lesson: string) => recallList<StepProgress>(KEY).filter((step) => step?.lesson === lesson);

function keep(isKept: (step: StepProgress) => boolean, ...more: StepProgress[]): void {
  const all = [...recallList<StepProgress>(KEY).filter((step) => step && isKept(step)), ...more];
  remember("localStorage", KEY, JSON.stringify(all.slice(-MOST_STEPS)));
}

export function keepProgress(done: StepProgress): void {
  keep(({ lesson, question }) => lesson !== done.lesson || question !== done.question, done);
}

export const forgetProgress = (title: string) => keep(({ lesson }) => lesson !== title);

/** Goes to a step, and opens it as far as the student had taken it. */
export function resume(document: AirtollDocument, index: number): void {
  goToScene(document, index);
  const scene = currentScene(document);
  const done = progressIn(document.title ?? "").find(({ question }) => question === scene.step?.question);
  if (!scene.step || !done || document.saved) return;
  document.saved = structuredClone(scene);
  scene.hideResult = false;
  if (done.explained) makeMove(scene, scene.step);
}
