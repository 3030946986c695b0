/** Runs the built command, and keeps of its output what a program may rely on from release to release. */

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const program = here("../../../lib/airtoll.js");
export const pinned = (name: string) => readFileSync(here(`./frozen/${name}`), "utf8");

/** Ten digits, so that the order of a sum is free to change. */
export const parseRounded = (json: string) =>
  JSON.parse(json, (_, value) => (typeof value === "number" ? Number(value.toPrecision(10)) : value));

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = ""]) => found);

function headingAndNumbers(csv: string): string[] {
  const rows = Papa.parse<string[]>(csv, { skipEmptyLines: true }).data.slice(1);
  const numbers = rows.map((row) => row.filter((cell) => /^[-\d.,e+]+$/.test(cell)).join(" "));
  return [csv.slice(0, csv.indexOf("\n")), ...numbers];
}

/** A figure's look and wording may improve. Its format, width, text size, headings and numbers may not move. */
const GISTS: Record<string, (bytes: Buffer) => unknown> = {
  ".csv": (bytes) => headingAndNumbers(bytes.toString()),
  ".pcap": (bytes) => bytes.toString("hex"),
  ".png": (bytes) => ({ width: bytes.readUInt32BE(16) }),
  ".pdf": (bytes) => ({ width: all(bytes.toString("latin1"), /MediaBox \[0 0 (\S+)/g)[0] }),
  ".tex": (bytes) => ({ axes: all(bytes.toString(), /\\begin\{(axis)\}/g).length }),
  ".svg": (bytes) => ({
    width: all(bytes.toString(), /<svg [^>]*?width="([^"]*)"/g)[0],
    smallestText: Math.min(...all(bytes.toString(), /font-size="([^"]*)"/g).map(Number)),
    isGrey: all(bytes.toString(), /"#(\w{6})"/g).every((colour) => colour === colour.slice(0, 2).repeat(3)),
  }),
};

/** Runs in a folder that holds the frozen documents and `frozen/inputs`. */
export function outcomeOf(words: string[], input = "") {
  const cwd = mkdtempSync(join(tmpdir(), "airtoll-frozen-"));
  for (const folder of ["../../core/document/frozen", "./frozen/inputs"])
    cpSync(here(folder), cwd, { recursive: true });
  const options = { cwd, input, encoding: "utf8", maxBuffer: 1 << 26 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...words], options);
  const out = words.find((word) => word.startsWith("out."));
  const file = out && status === 0 ? GISTS[extname(out)]?.(readFileSync(join(cwd, out))) : undefined;
  rmSync(cwd, { recursive: true });
  const lines = words.includes("--format") ? headingAndNumbers(stdout) : stdout.split("\n");
  return {
    status,
    printed: /^[[{]/.test(stdout) ? parseRounded(stdout) : lines,
    ...(file !== undefined && { file }),
    ...(status !== 0 && { stderr }),
  };
}
