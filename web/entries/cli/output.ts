import { stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { toProblem } from "../../core/engine";
import { fileError } from "./input";

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

const statOrNothing = (path: string) => stat(path).catch(() => undefined);

/** Refuses, before any work is done, an output that cannot be written or that is one of the inputs. */
export async function checkOutput(path: string, inputs: readonly string[]): Promise<void> {
  if (path === "-") return;
  await stat(`${dirname(path)}/`).catch((error) => {
    throw fileError("write", path, error);
  });
  const existing = await statOrNothing(path);
  if (existing?.isDirectory()) throw fileError("write", path, { code: "EISDIR" });
  for (const input of await Promise.all(inputs.map(statOrNothing))) {
    if (input?.isFile() && input.ino === existing?.ino && input.dev === existing.dev) {
      throw new Error(`Cannot write ${path}: it is also an input. Give the output another name.`);
    }
  }
}

/** Writes a file whole or not at all; or standard output for `-`. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === "-") return void process.stdout.write(content);
  // A device or a pipe, such as /dev/stdout, must be written and not replaced.
  const write = (await statOrNothing(path))?.isFile() === false ? writeFile : writeFileAtomic;
  await write(path, Buffer.from(content)).catch((error) => {
    throw fileError("write", path, error);
  });
}

/** A message may quote the input, whose control characters would drive the terminal. */
export function warn(message: string): void {
  console.error(`airtoll: ${message}`.replace(/\p{Cc}+/gu, " "));
}

/** Says what is wrong on standard error, and makes the exit code say so too. `place` comes before the field. */
export function complain(error: unknown, place = ""): void {
  const { field, message } = toProblem(error);
  const where = [place, field].filter(Boolean).join(".");
  warn(`${where && `${where}: `}${message}`);
  process.exitCode = 1;
}
