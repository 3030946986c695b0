import { toProblem } from "../engine";

/** The text, or why there is none: a document can be too large for a link. */
export function attempt(write: () => string): { text?: string; problem?: string } {
  try {
    return { text: write() };
  } catch (error) {
    return { problem: toProblem(error).message };
  }
}
