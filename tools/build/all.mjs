import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "../setup/packages.mjs";
import { fingerprint, isStamped, root } from "../setup/shell.mjs";
import { buildCore } from "./core.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { writeLicences } from "./licences.mjs";
import { writeSchemas } from "./schemas.mjs";

const SOURCES = [
  "web",
  "docs",
  "public",
  "tools/build",
  "index.html",
  "vite.config.ts",
  "package.json",
  "package-lock.json",
];

/**
 * Installs what is missing, and builds the site into dist/ and the package into lib/, unless they are current.
 * @param {"dev" | "release"} [profile] of the core
 */
export async function buildAll(profile = "release") {
  ensurePackages();
  await buildCore(profile);
  const stampFile = join(root, "lib/.stamp");
  const stamp = fingerprint(SOURCES, (path) => !path.includes(".test."));
  if (isStamped(stampFile, stamp) && existsSync(join(root, "dist/licences.txt"))) return;

  // Imported late, because it needs the packages that may only just have been installed.
  const { buildTargets } = await import("./targets.mjs");
  const bundled = await buildTargets();
  chmodSync(join(root, "lib/airtoll.js"), 0o755);
  writeDeclarations();
  writeSchemas();
  writeLicences(bundled);
  writeFileSync(stampFile, stamp);
}
