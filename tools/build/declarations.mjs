import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, runPackage } from "../setup/shell.mjs";

const COMMENT = /\/\*\*.*?\*\//gs;
/** Where a declaration starts, with its comment. Those inside one are indented. */
const DECLARATION = /(?<!\*\/\n)^(?=\/\*\*|export )/m;
const GENERATORS_NOTE = /^(?: \*\s*\n)? \* This interface was referenced by .*\n.*\n/gm;

/**
 * Writes lib/index.d.ts as one file, which resolves under every module setting. It holds only the types that the
 * library reaches, so that the page's own calls stay free to change.
 */
export function writeDeclarations() {
  const folder = mkdtempSync(join(tmpdir(), "airtoll-types-"));
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "web"];
  runPackage("typescript", "tsc", [...flags, "--outDir", folder]);
  const read = (/** @type {string} */ part) => readFileSync(join(folder, `${part}.d.ts`), "utf8");
  const library = read("entries/library/index");
  const declarations = (read("core/engine/errors") + read("core/engine/generated/types")).split(DECLARATION);
  rmSync(folder, { recursive: true });

  const byName = new Map(declarations.map((text) => [/^export (?:declare )?\w+ (\w+)/m.exec(text)?.[1], text]));
  const reached = new Set([library]);
  for (const text of reached) {
    for (const name of text.replace(COMMENT, "").match(/\b[A-Z]\w+/g) ?? []) reached.add(byName.get(name) ?? library);
  }
  const text = [...reached].join("").replace(/^(import|export) [^;]* from "[^"]*";\n/gm, "");
  writeFileSync(join(root, "lib/index.d.ts"), text.replace(GENERATORS_NOTE, "").replaceAll("/**\n */\n", ""));
}
