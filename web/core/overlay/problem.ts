import type { DecimalMark } from "./numbers";

/** What a person could settle without touching the file. */
export type Question =
  | { about: "column"; column?: number }
  | { about: "decimalMark"; written: string; readings: Record<DecimalMark, number> };

/** Why a file gives no measurements. The page asks `prompt`; the command line prints the message, with its remedy. */
export class MeasurementProblem extends Error {
  readonly prompt: string;
  readonly question: Question | undefined;

  constructor(prompt: string, remedy = "", question?: Question) {
    super(`${prompt} ${remedy}`.trim());
    this.prompt = prompt;
    this.question = question;
  }
}

const LONGEST_QUOTED = 40;

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text}"`;
}
