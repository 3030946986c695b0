/** A student's work on a lab, as the browser keeps it and as it is handed in. */

import { recall, recallList, remember } from "../document/storage";
import type { Scene } from "../engine";

export interface Answer {
  /** The question's id. */
  id: string;
  /** As it was typed or chosen. A design's answer is its scene. */
  text: string;
  /** The step as the student left it. */
  scene?: Scene;
  /** As it was worded when it was answered. */
  question?: string;
  /** The student's own at that time, by parameter. */
  inputs?: Record<string, number>;
}

/** What seeds a variant and tells students apart: letter case, spacing and a phone's curly apostrophe do not. */
export const studentKey = (student: string) =>
  student.normalize("NFKC").trim().replace(/\s+/g, " ").replace(/[‘’ʼ]/g, "'").toLowerCase();

const keyOf = (lab: string, student: string) => `lab.${lab}.answers.${studentKey(student)}`;

export const keptAnswers = (lab: string, student: string) => recallList<Answer>(keyOf(lab, student));

/** Tells whether the browser kept them. */
export const keepAnswers = (lab: string, student: string, answers: readonly Answer[]) =>
  remember("localStorage", keyOf(lab, student), JSON.stringify(answers));

/** Who last worked on this lab in this tab, or else in this browser. */
export const lastStudent = (lab: string) =>
  (recall("sessionStorage", `lab.${lab}.student`) ?? recall("localStorage", `lab.${lab}.student`)) || undefined;

export function keepStudent(lab: string, student = ""): void {
  for (const area of ["sessionStorage", "localStorage"] as const) remember(area, `lab.${lab}.student`, student);
}
