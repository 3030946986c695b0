// `npm test`: every linter and every test, on the release build.
import { buildAll } from "./build/all.mjs";
import { lint } from "./lint.mjs";
import { ensureJudges } from "./setup/judges.mjs";
import { ensureRust } from "./setup/rust.mjs";
import { run, runPackage, say } from "./setup/shell.mjs";

ensureRust();
ensureJudges();
await buildAll();
lint();

say("Rust tests");
run("cargo", ["test", "--quiet", "--workspace"]);
say("TypeScript tests");
runPackage("vitest", "vitest", ["run"]);
say("browser tests");
runPackage("@playwright/test", "playwright", ["test"]);
