/** Reads what a command is given: a file, or standard input for `-`. */

import { createReadStream } from "node:fs";
import { parseJson } from "../../core/document/json";
import { decodeText, MAX_FILE_BYTES } from "../../core/document/textFile";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOTDIR: "a part of its path is not a folder",
  ENOSPC: "there is no space left",
};

/** A file system's error, in words that name the file. */
export function fileError(verb: "read" | "write", path: string, error: unknown): Error {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Error(`Cannot ${verb} ${path}: ${REASONS[code] ?? message}.`);
}

/** Stops reading at the size limit. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError("read", path === "-" ? "standard input" : path, error);
  }
  return Buffer.concat(chunks);
}

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path));
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path));
}
