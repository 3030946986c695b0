import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { capture, findProgram, root, run, say } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

function hasWasmTarget() {
  const answer = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { encoding: "utf8" });
  return answer.status === 0 && existsSync(answer.stdout.trim());
}

/** Puts a Rust that can build Airtoll on this process's PATH, or says what is missing and ends the process. */
export function ensureRust() {
  if (!hasWasmTarget()) installWasmTarget();
  if (!hasWasmTarget()) {
    stop(`building needs Rust with the ${WASM_TARGET} target. Install rustup (https://rustup.rs) or micromamba.`);
  }
  const needed = /^rust-version = "(.*)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1] ?? "";
  const [, found = ""] = capture("rustc", ["--version"]).split(" ");
  if (found.localeCompare(needed, "en", { numeric: true }) < 0) {
    stop(`building needs Rust ${needed} or later, and this is ${found}. With rustup, run "rustup update".`);
  }
  if (!canLink()) {
    stop(
      "building needs a linker, and Rust could not link a program. Install build-essential (Debian), " +
        `Xcode's command line tools (macOS) or Visual Studio's C++ build tools (Windows).`,
    );
  }
}

/** Build scripts and macros are native programs, even in a build for WASM. */
function canLink() {
  const folder = mkdtempSync(join(tmpdir(), "airtoll-link-"));
  const { status } = spawnSync("rustc", ["-", "--out-dir", folder], { input: "fn main() {}" });
  rmSync(folder, { recursive: true });
  return status === 0;
}

/** @param {string} message */
function stop(message) {
  say(message);
  process.exit(1);
}

function installWasmTarget() {
  const toolchain = join(root, ".toolchain");
  const programs = process.platform === "win32" ? join(toolchain, "Library", "bin") : join(toolchain, "bin");
  if (!existsSync(programs) && findProgram("micromamba")) {
    say(`installing Rust ${CONDA_RUST} with its WASM target into .toolchain/`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", toolchain, "--channel", "conda-forge", ...packages]);
  }
  if (existsSync(programs)) {
    process.env.PATH = `${programs}${delimiter}${process.env.PATH}`;
  } else if (findProgram("rustup")) {
    say("adding Rust's WASM target");
    run("rustup", ["target", "add", WASM_TARGET]);
  }
}
