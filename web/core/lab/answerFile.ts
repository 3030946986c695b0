/** The file that a student hands in: a page for the marker to read, with the same answers inside as data. */

import { parseJson } from "../document/json";
import { LIMITS } from "../document/rules";
import type { Answer } from "./answers";

const FORMAT = 1;
const DATA_ID = "airtoll-answers";

export interface HandedIn {
  /** The version of this format. */
  answersFormat: number;
  /** The version of the model that the student saw. */
  model: number;
  /** The lab's id and title. */
  lab: string;
  title: string;
  student: string;
  /** As in ISO 8601, by the student's clock. */
  saved: string;
  answers: Answer[];
}

/** With no `<` in it, no text of the student's can end the element. */
export function dataElement(handedIn: Omit<HandedIn, "answersFormat">): string {
  const json = JSON.stringify({ answersFormat: FORMAT, ...handedIn }).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${DATA_ID}">${json}</script>`;
}

/** A file that is sound, and no answer file. */
export class ForeignFile extends Error {}

export const NO_ANSWER_FILE = "It is not an Airtoll answer file.";

/** Says why a file does not belong to a lab with this title. */
export const ofAnotherLab = (handedIn: HandedIn, title = "") =>
  handedIn.title === title
    ? "It answers another lab with the same title."
    : `It answers another lab: “${handedIn.title}”.`;

const isText = (value: unknown, most: number): value is string =>
  typeof value === "string" && [...value].length <= most;

function isAnswer(answer: Answer | null): boolean {
  const { id, text, question = "", inputs = {} } = answer ?? {};
  const isInput = ([path, value]: [string, unknown]) => isText(path, LIMITS.nameCharacters) && Number.isFinite(value);
  const given = typeof inputs === "object" && inputs && Object.entries(inputs);
  return (
    isText(id, LIMITS.nameCharacters) &&
    [text, question].every((field) => isText(field, LIMITS.textCharacters)) &&
    Array.isArray(given) &&
    given.length <= LIMITS.variedInputs &&
    given.every(isInput)
  );
}

/** Throws an error whose message can be shown as it is. */
export function readAnswerFile(text: string): HandedIn {
  const start = text.search(new RegExp(`id=["']?${DATA_ID}`));
  if (!text.trim()) throw new Error("It is empty.");
  if (start < 0) throw new ForeignFile(NO_ANSWER_FILE);
  const [from, to] = [text.indexOf(">", start) + 1, text.indexOf("</script", start)];
  if (to < from) throw new Error("It is cut short.");
  const data = parseJson(text.slice(from, to)) as Partial<HandedIn> | null;
  if (Number(data?.answersFormat) > FORMAT) throw new ForeignFile("It was made by a newer version of Airtoll.");
  const { nameCharacters, studentCharacters, scenes } = LIMITS;
  const isWhole =
    data?.answersFormat === FORMAT &&
    [data.lab, data.title, data.saved].every((field) => isText(field, nameCharacters)) &&
    isText(data.student, studentCharacters) &&
    data.student.trim() !== "" &&
    Array.isArray(data.answers) &&
    data.answers.length <= scenes &&
    data.answers.every(isAnswer);
  if (!isWhole) throw new Error("Its answers are not laid out as Airtoll writes them.");
  return data as HandedIn;
}
