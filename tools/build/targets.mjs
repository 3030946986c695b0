// One source, several builds.
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { root, say } from "../setup/shell.mjs";
import { assetsAsFiles, inlineWorker, labApart, notePackages, noWorker, stylesInScript } from "./plugins.mjs";

const dist = join(root, "dist");
const production = { "process.env.NODE_ENV": '"production"' };

/** @returns {Promise<Set<string>>} the folders of the npm packages that were bundled */
export async function buildTargets() {
  /** @type {Set<string>} */
  const bundled = new Set();
  /** @type {(what: string, config: import("vite").InlineConfig) => Promise<unknown>} */
  const make = (what, config) => {
    say(`building ${what}`);
    return build({ root, logLevel: "warn", ...config, plugins: [...(config.plugins ?? []), notePackages(bundled)] });
  };

  await make("the site", {});
  cpSync(join(root, "docs/examples"), join(dist, "examples"), { recursive: true });
  const single = join(dist, "single");
  await make("the offline file", {
    publicDir: false,
    define: { "import.meta.env.OFFLINE_FILE": "true" },
    plugins: [inlineWorker(), viteSingleFile()],
    build: { outDir: single },
  });
  writeFileSync(join(dist, "airtoll.html"), standingAlone(readFileSync(join(single, "index.html"), "utf8")));
  rmSync(single, { recursive: true });
  await make("the embed", {
    publicDir: false,
    define: production,
    plugins: [labApart(), inlineWorker(), stylesInScript()],
    build: {
      emptyOutDir: false,
      lib: {
        entry: "web/entries/embed/main.ts",
        name: "Airtoll",
        formats: ["iife"],
        fileName: () => "airtoll-chart.js",
      },
    },
  });
  copyFileSync(join(root, "web/entries/embed/embed.html"), join(dist, "embed.html"));
  await make("the command line", {
    publicDir: false,
    define: production,
    plugins: [assetsAsFiles(), noWorker()],
    // The browser builds of the PDF libraries carry their data files inside them.
    ssr: { noExternal: true, resolve: { conditions: ["module", "browser", "production"] } },
    build: {
      ssr: "web/entries/cli/main.ts",
      outDir: "lib",
      minify: true,
      ssrEmitAssets: true,
      rolldownOptions: { output: { entryFileNames: "airtoll.js", chunkFileNames: "[name]-[hash].js" } },
    },
  });
  await make("the library", {
    publicDir: false,
    plugins: [inlineWorker()],
    build: {
      outDir: "lib",
      emptyOutDir: false,
      lib: { entry: "web/entries/library/index.ts", formats: ["es"], fileName: () => "index.js" },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  return bundled;
}

/**
 * Takes in the icon, which Vite leaves outside a page, and drops the site's advice to open this very file.
 * @param {string} page
 */
function standingAlone(page) {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(root, "public/icon.svg"), "base64")}`;
  const body = page.lastIndexOf("<body>");
  return (
    page.slice(0, body).replace(/(<link rel="icon" href=")[^"]*/, `$1${icon}`) +
    page.slice(body).replace(/(<div id="root">).*?(<\/div>)/s, "$1$2")
  );
}
