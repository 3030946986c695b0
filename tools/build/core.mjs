// Compiles the Rust core into web/core/engine/generated: two WASM modules, their glue, and TypeScript types.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureRust, WASM_TARGET } from "../setup/rust.mjs";
import { capture, fingerprint, isStamped, root, run, runPackage, say } from "../setup/shell.mjs";
import { writeTypes } from "./types.mjs";

const MODULES = ["explorer", "lab"];
export const generated = join(root, "web/core/engine/generated");

/** @param {"dev" | "release"} profile */
export function coreStamp(profile) {
  const sources = ["wasm", "Cargo.toml", "Cargo.lock", ".cargo", "tools/build/core.mjs", "tools/build/types.mjs"];
  return `${profile}-${fingerprint(sources, (path) => !/\/tests$/.test(path))}`;
}

/** @param {"dev" | "release"} profile */
export async function buildCore(profile) {
  const stampFile = join(generated, "stamp");
  if (isStamped(stampFile, coreStamp(profile))) return;
  ensureRust();
  say("compiling the core to WASM; the first time takes a few minutes");
  const stamp = coreStamp(profile);
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  const packages = MODULES.flatMap((name) => ["--package", `airtoll-${name}`]);
  run("cargo", ["build", "--quiet", "--profile", profile, "--target", WASM_TARGET, ...packages]);
  run("cargo", ["build", "--quiet", "--workspace", "--bins"]);

  rmSync(stampFile, { force: true });
  mkdirSync(generated, { recursive: true });
  for (const name of MODULES) {
    const built = join(target, WASM_TARGET, profile === "dev" ? "debug" : profile, `airtoll_${name}.wasm`);
    run(join(target, "debug", "airtoll-bindgen"), [built, generated]);
    if (profile === "release") shrink(join(generated, `airtoll_${name}_bg.wasm`));
  }
  await writeTypes(JSON.parse(capture(join(target, "debug", "airtoll-schema"), [])), generated);
  writeFileSync(stampFile, stamp);
}

/** @param {string} module */
function shrink(module) {
  // Inlining makes the module smaller but its gzip larger. Functions of like names are alike, and gzip well together.
  const passes = [
    "--zero-filled-memory",
    "-Oz",
    "-Oz",
    "--skip-pass=inlining-optimizing",
    "--skip-pass=reorder-functions",
  ];
  const flags = [...passes, "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  runPackage("binaryen", "wasm-opt", [...flags, module, "-o", module]);
}
