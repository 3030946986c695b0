// What differs between the builds of the one source: where its assets and its worker come from.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** @typedef {import("vite").Plugin} Plugin */

const URL_IMPORT = /\?url$/;
const WORKER_IMPORT = /\?worker$/;

/** @returns {Plugin} the worker as a blob, for pages that cannot load a second file */
export function inlineWorker() {
  return {
    name: "inline-worker",
    enforce: "pre",
    resolveId(id, importer) {
      return WORKER_IMPORT.test(id) ? this.resolve(`${id}&inline`, importer) : null;
    },
  };
}

/** @returns {Plugin} no worker, so that the engine runs in the calling thread */
export function noWorker() {
  return { name: "no-worker", enforce: "pre", load: (id) => (WORKER_IMPORT.test(id) ? "export default null" : null) };
}

/** @returns {Plugin} the lab module as a script of its own, which only an embedded map or choice fetches */
export function labApart() {
  return {
    name: "lab-apart",
    enforce: "pre",
    load(id) {
      if (!id.endsWith("airtoll_lab_bg.wasm?url")) return null;
      const core = `data:application/wasm;base64,${readFileSync(id.replace(URL_IMPORT, ""), "base64")}`;
      this.emitFile({
        type: "asset",
        fileName: "airtoll-lab.js",
        source: `document.currentScript.core = "${core}";\n`,
      });
      return 'export default ""';
    },
  };
}

/** @returns {Plugin} assets as files beside the script, named by `file:` URLs, for Node */
export function assetsAsFiles() {
  return {
    name: "assets-as-files",
    enforce: "pre",
    load(id) {
      if (!URL_IMPORT.test(id)) return null;
      const path = id.replace(URL_IMPORT, "");
      this.emitFile({ type: "asset", fileName: basename(path), source: readFileSync(path) });
      return `export default new URL(${JSON.stringify(`./${basename(path)}`)}, String(import.meta.url)).href`;
    },
  };
}

/**
 * @param {Set<string>} folders
 * @returns {Plugin} notes the folder of each npm package that a build takes code or assets from
 */
export function notePackages(folders) {
  return {
    name: "note-packages",
    buildEnd() {
      for (const id of this.getModuleIds()) {
        const folder = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
}

/** @returns {Plugin} the stylesheet as the script's `BUNDLED_STYLES`, for a shadow root to adopt */
export function stylesInScript() {
  return {
    name: "styles-in-script",
    enforce: "post",
    generateBundle(_options, bundle) {
      const files = Object.values(bundle);
      const sheet = files.find((file) => file.fileName.endsWith(".css"));
      const script = files.find((file) => file.type === "chunk");
      if (sheet?.type !== "asset" || !script) throw new Error("expected one script and one stylesheet");
      // A rem would follow the host page's text size.
      const styles = String(sheet.source).replace(/([\d.]+)rem\b/g, (_, size) => `${16 * Number(size)}px`);
      script.code = script.code.replace("BUNDLED_STYLES", () => JSON.stringify(styles));
      delete bundle[sheet.fileName];
    },
  };
}
