import { toProblem } from "../../core/engine";
import { complain, printJson } from "./output";

const MOST_ITEMS = 20_000;

/** Prints the answer to one item, or to each of an array. There, a bad item's error stands in its place. */
export async function answerEach(input: unknown, answer: (item: unknown) => Promise<unknown>): Promise<void> {
  if (!Array.isArray(input)) return printJson(await answer(input));
  if (input.length > MOST_ITEMS) throw new Error(`An array can hold at most ${MOST_ITEMS} items.`);
  const answers: unknown[] = [];
  for (const [index, item] of input.entries()) {
    try {
      answers.push(await answer(item));
    } catch (error) {
      complain(error, `[${index}]`);
      answers.push({ error: toProblem(error) });
    }
  }
  printJson(answers);
}
