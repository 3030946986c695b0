import { findProgram, run, say } from "./shell.mjs";

/**
 * Installs packages, if this is Debian and we are root, and says whether it did.
 * @param {string[]} packages
 */
export function installDebianPackages(packages) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  say(`installing ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], { env });
  return true;
}
