// `npm run check`: the linters, the type checker and the quick tests, on the unoptimised core.
import { buildCore } from "./build/core.mjs";
import { lint } from "./lint.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureRust } from "./setup/rust.mjs";
import { run, runPackage, say } from "./setup/shell.mjs";

/** Cargo's test targets, without the statistical `simulation` ones. */
const RUST_TESTS = ["all", "analytic", "energy_story", "model", "suites"];
/** Those that need the built command, and the fuzzing of documents. */
const SLOW_TYPESCRIPT_TESTS = ["**/cli/built.test.ts", "**/cli/frozen.test.ts", "**/badInput.test.ts"];

ensurePackages();
ensureRust();
await buildCore("dev");
lint();

say("Rust tests");
run("cargo", ["test", "--quiet", "--workspace", "--lib", ...RUST_TESTS.map((name) => `--test=${name}`)]);
say("TypeScript tests");
runPackage("vitest", "vitest", ["run", ...SLOW_TYPESCRIPT_TESTS.map((pattern) => `--exclude=${pattern}`)]);
