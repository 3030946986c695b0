import { writeFile } from "node:fs/promises";
import { toProblem } from "../../core/engine";
import { fileError } from "./input";

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Writes a file, or standard output for `-`. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === "-") return void process.stdout.write(content);
  await writeFile(path, content).catch((error) => {
    throw fileError("write", path, error);
  });
}

/** Says what is wrong on standard error, and makes the exit code say so too. `place` comes before the field. */
export function complain(error: unknown, place = ""): void {
  const { field, message } = toProblem(error);
  const where = [place, field].filter(Boolean).join(".");
  // A message may quote the input, whose control characters would drive the terminal.
  console.error(`airtoll: ${where && `${where}: `}${message}`.replace(/\p{Cc}+/gu, " "));
  process.exitCode = 1;
}
