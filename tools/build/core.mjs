// Compiles the Rust core into web/core/engine/generated: two WASM modules, their glue, and TypeScript types.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ensureRust, WASM_TARGET } from "../setup/rust.mjs";
import { capture, fingerprint, isStamped, root, run, runPackage, say } from "../setup/shell.mjs";
import { writeTypes } from "./types.mjs";

const MODULES = ["explorer", "lab"];
export const generated = join(root, "web/core/engine/generated");

/** @param {"dev" | "release"} profile */
function coreStamp(profile) {
  const sources = ["wasm", "Cargo.toml", "Cargo.lock", "tools/build/core.mjs", "tools/build/types.mjs"];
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
  const env = profile === "release" ? releaseEnvironment() : process.env;
  run("cargo", ["build", "--quiet", "--profile", profile, "--target", WASM_TARGET, ...packages], { env });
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

/**
 * Tuned for the gzipped size: like functions lie side by side, and none is inlined into its only caller.
 * @param {string} file
 */
function shrink(file) {
  const passes = ["-Os", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"];
  runPackage("binaryen", "wasm-opt", [file, ...passes, "--output", file]);
}

function releaseEnvironment() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // A panic names its source file, and a dependency's would lie in the builder's own folders.
  const remapped = [`--remap-path-prefix=${homedir()}=~`, `--remap-path-prefix=${cargoHome}=cargo`];
  const flags = [...remapped, '--cfg=sha2_backend_soft="compact"', "-Ctarget-feature=+simd128"];
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}
