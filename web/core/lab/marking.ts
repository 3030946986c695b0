/** Marks answer files against a lab that holds its answers. */

import { sentences } from "../../chart/draw/text";
import { formatQuantity } from "../../chart/format";
import { savedScene } from "../document/scenes";
import { NotText } from "../document/textFile";
import { type AirtollDocument, type Ask, engine, type Scene, type Solution, toProblem } from "../engine";
import { LIST } from "../figure/captions";
import { missNote } from "../figure/choose/words";
import { ForeignFile, type HandedIn, NO_ANSWER_FILE, ofAnotherLab, readAnswerFile } from "./answerFile";
import { type Answer, studentKey } from "./answers";
import { describeInputs, hadOtherInputs, isReworded } from "./asked";
import { readAnswer, unitOf } from "./typedAnswer";

const MOST_FILES = 2000;

export interface AnswerFile {
  name: string;
  read(): Promise<string>;
}

export interface Marked {
  /** Absent where a person must mark. */
  mark?: number;
  answer: string;
  /** The right answer, or why the answer earned nothing. */
  remark: string;
}

export interface MarkedFile {
  file: string;
  student: string;
  status: "marked" | "damaged" | "repeated" | "foreign";
  note: string;
  /** Empty unless it is marked. */
  questions: Marked[];
}

export const asksOf = (document: AirtollDocument) =>
  document.scenes.flatMap((_, at) => savedScene(document, at).ask ?? []);
export const marksOf = (ask: Ask) => ask.marks ?? 1;
export const isKeyed = ({ key }: Ask) => Boolean(key?.formula?.trim()) || typeof key?.choice === "number";
const needsKey = (ask: Ask) => !isKeyed(ask) && ["choice", "number"].includes(ask.kind);

/** The right answer in words. */
export function describeSolution(solution: Solution): string {
  if (solution.kind === "choice") return solution.right.join(" or ");
  if (solution.kind === "number") {
    const { value, unit, tolerance } = solution;
    // Beside a percentage, "± 2%" would be read as points.
    const [share, of] = unit === "ratio" ? [tolerance * Math.abs(value), " points"] : [tolerance, "%"];
    return `${formatQuantity(value, unit)} ± ${Number((100 * share).toPrecision(3))}${of}`;
  }
  return solution.kind === "design" ? solution.problem || missNote(solution.missed) || "Meets the needs" : "";
}

/** Throws where the question itself is at fault. */
async function markAnswer(variant: Scene, ask: Ask, { text = "", scene }: Partial<Answer>): Promise<Marked> {
  if (ask.kind === "design") return markDesign(variant, ask, scene);
  const solution = await engine.call("solveQuestion", { scene: variant });
  const scored = (isRight: boolean, why = "") => ({
    mark: isRight ? marksOf(ask) : 0,
    answer: text,
    remark: isRight
      ? ""
      : `${text.trim() ? why : "Not answered."} The right answer is ${describeSolution(solution)}`.trim(),
  });
  if (solution.kind === "choice") return scored(solution.right.includes(text));
  if (solution.kind !== "number") return { answer: text, remark: text.trim() ? "" : "Not answered." };
  const asked = unitOf(ask.unit ?? "");
  const right = unitOf(solution.unit);
  if (asked.base !== right.base)
    throw new Error(`It asks for “${ask.unit ?? ""}”, and its formula gives “${solution.unit}”.`);
  const { value, problem } = readAnswer(text, asked.symbol);
  const wanted = solution.value * right.size;
  // A hair is added, so that a number on the very edge is not lost to rounding.
  return scored(
    value !== undefined && Math.abs(value - wanted) <= (solution.tolerance + 1e-9) * Math.abs(wanted),
    problem,
  );
}

async function markDesign(variant: Scene, ask: Ask, submitted: Scene | undefined): Promise<Marked> {
  if (!submitted) return { mark: 0, answer: "", remark: "Not answered." };
  const solution = await engine.call("solveQuestion", { scene: variant, submitted });
  if (solution.kind !== "design") throw new Error("It asks for no design.");
  const meets = !solution.problem && solution.missed.length === 0;
  return { mark: meets ? marksOf(ask) : 0, answer: solution.summary, remark: meets ? "" : describeSolution(solution) };
}

/** The note says how the lab that was answered differs from the one that marks it. */
async function markStudent(document: AirtollDocument, { model, student, answers }: HandedIn) {
  const [questions, reworded, redrawn]: [Marked[], string[], string[]] = [[], [], []];
  for (const variant of await engine.call("labVariants", { document, student: studentKey(student) })) {
    const { ask } = variant;
    if (!ask) continue;
    const answer: Answer = answers.find(({ id }) => id === ask.id) ?? { id: ask.id, text: "" };
    const given = ask.kind === "design" && answer.scene ? "A design" : answer.text;
    const unmarked = (why: string) => ({ answer: given, remark: `Left for a person. ${why}` });
    const name = `Q${questions.length + 1}`;
    if (isReworded(variant, answer)) reworded.push(name);
    if (hadOtherInputs(variant, answer)) {
      redrawn.push(name);
      const inputs = describeInputs(answer, await engine.call("catalog", null));
      questions.push(unmarked(`It was answered with ${inputs || "no inputs of the student's own"}.`));
    } else questions.push(await markAnswer(variant, ask, answer).catch((error) => unmarked(toProblem(error).message)));
  }
  const note = sentences([
    model !== document.model && "It was answered with another version of the model, whose numbers may differ",
    reworded.length > 0 && `It answers another wording of ${LIST.format(reworded)}`,
    redrawn.length > 0 && `It had other inputs in ${LIST.format(redrawn)}: mark it with the lab as it then was`,
  ]);
  return { note, questions };
}

/** Refuses a lab that cannot be marked by, before any file is read. */
async function checkLab(document: AirtollDocument): Promise<void> {
  await engine.call("labVariants", { document, student: "" });
  const asks = asksOf(document);
  if (asks.length === 0) throw new Error("This lab asks no question.");
  if (asks.some(needsKey)) {
    throw new Error(
      `Question ${asks.findIndex(needsKey) + 1} has no answer. Give it one, or mark with the instructor's copy of the lab, not the student's.`,
    );
  }
}

/** Yields a row for each file, in their order. Of one student's files, the one that was saved last is marked. */
export async function* markFiles(document: AirtollDocument, files: readonly AnswerFile[]): AsyncGenerator<MarkedFile> {
  if (files.length > MOST_FILES)
    throw new Error(`At most ${MOST_FILES} files are marked at once, not ${files.length}.`);
  await checkLab(document);
  const read: { file: string; handedIn?: HandedIn; error?: unknown }[] = [];
  const latest = new Map<string, { file: string; handedIn: HandedIn }>();
  for (const { name: file, read: readText } of files) {
    const one = await readText()
      .then(readAnswerFile)
      .then(
        (handedIn) => ({ file, handedIn }),
        (error) => ({ file, error: error instanceof NotText ? new ForeignFile(NO_ANSWER_FILE) : error }),
      );
    read.push(one);
    if (!("handedIn" in one) || one.handedIn.lab !== document.lab?.id) continue;
    const key = studentKey(one.handedIn.student);
    if (one.handedIn.saved > (latest.get(key)?.handedIn.saved ?? "") || !latest.has(key)) latest.set(key, one);
  }
  for (const { file, handedIn, error } of read) {
    const row = { file, student: handedIn?.student ?? "", questions: [] };
    const chosen = handedIn && latest.get(studentKey(handedIn.student));
    if (!handedIn) {
      yield { ...row, status: error instanceof ForeignFile ? "foreign" : "damaged", note: toProblem(error).message };
    } else if (handedIn.lab !== document.lab?.id) {
      yield { ...row, status: "foreign", note: ofAnotherLab(handedIn, document.title) };
    } else if (chosen?.handedIn !== handedIn) {
      const isSame = JSON.stringify(chosen?.handedIn.answers) === JSON.stringify(handedIn.answers);
      yield {
        ...row,
        status: "repeated",
        note: `The same student as ${chosen?.file}, which is marked and has ${isSame ? "the same" : "other"} answers.`,
      };
    } else {
      yield { ...row, status: "marked", ...(await markStudent(document, handedIn)) };
    }
  }
}
