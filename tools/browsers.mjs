// `npm run test:browsers`: the main jobs in Firefox and WebKit, on Debian.
import { delimiter, join } from "node:path";
import { buildAll } from "./build/all.mjs";
import { installDebianPackages } from "./setup/debian.mjs";
import { findProgram, root, run } from "./setup/shell.mjs";

await buildAll();

if (!["firefox-esr", "WebKitWebDriver", "xvfb-run"].every((name) => findProgram(name))) {
  installDebianPackages(["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]);
}

// Debian has no driver for Firefox.
const prefix = join(root, "target", "geckodriver");
process.env.PATH += delimiter + join(prefix, "bin");
if (!findProgram("geckodriver")) {
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", "geckodriver"]);
}

// WebKitGTK has no headless mode.
const screen = ["--auto-servernum", "--server-args=-screen 0 1440x900x24"];
run("xvfb-run", [...screen, process.execPath, "--test-reporter=spec", "e2e/browsers/jobs.mjs"]);
