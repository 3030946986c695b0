/** The one reader of the text files that users bring. Runs in browsers and in Node. */

export const MAX_FILE_BYTES = 5_000_000;

export class NotText extends Error {}

/**
 * Reads UTF-8, UTF-16 (with or without a byte-order mark) or Windows-1252, and drops the mark. The encoding is chosen
 * by rule, because statistical detectors misjudge short files and UTF-16 without a mark.
 */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const utf16 = utf16Order(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : await decodeBytewise(bytes);
  if (text.includes("\0")) throw new NotText("This is not a text file. Save it as JSON or CSV first.");
  return text;
}

/** Refuses a file past the limit before reading any of it. */
export async function readTextFile(file: Blob, maxBytes = MAX_FILE_BYTES, decode = decodeText): Promise<string> {
  if (file.size > maxBytes) throw new Error(`This file is too large: the limit is ${maxBytes / 1e6} MB.`);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

async function decodeBytewise(bytes: Uint8Array): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some versions of Node decode Windows-1252 as Latin-1.
    const { windows1252toString } = await import("@exodus/bytes/single-byte.js");
    return windows1252toString(bytes);
  }
}
