// Builds the released commit beside this checkout, so that both are measured on one machine in one run.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ensureRust } from "../setup/rust.mjs";
import { root, run, say } from "../setup/shell.mjs";

const RELEASE = "91c489f";

/** @returns {string} the folder of its site */
export function buildRelease() {
  const folder = join(root, "target", RELEASE);
  if (!existsSync(join(folder, "dist/licences.txt"))) {
    say(`building the release, ${RELEASE}`);
    ensureRust();
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", `${folder}.tar`, RELEASE]);
    run("tar", ["-xf", `${folder}.tar`, "-C", folder]);
    run("npm", ["run", "build"], { cwd: folder, env: { ...process.env, CARGO_TARGET_DIR: join(folder, "target") } });
  }
  return join(folder, "dist");
}
