// `npm run build`. With `--dev` the core is unoptimised, which is quick; `--core` builds only that, for `npx vite`.
import { buildAll } from "./build/all.mjs";
import { buildCore } from "./build/core.mjs";
import { ensurePackages } from "./setup/packages.mjs";

if (process.argv.includes("--core")) {
  ensurePackages();
  await buildCore("dev");
} else {
  await buildAll(process.argv.includes("--dev") ? "dev" : "release");
}
