import { run, runPackage, say } from "./setup/shell.mjs";

/** Formatters, linters and the type checker. The core must be built, for its generated types. */
export function lint() {
  say("formatting and lints");
  run("cargo", ["fmt", "--all", "--check"]);
  runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings", "."]);
  run("cargo", ["clippy", "--quiet", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
  say("types");
  for (const project of [".", "tools"]) runPackage("typescript", "tsc", ["--project", project]);
}
