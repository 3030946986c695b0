import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { studentCopy } from "./web/core/lab/studentCopy.ts";

/** An offline file holds the whole app, and goes to students. */
const labWithoutAnswers: Plugin = {
  name: "lab-without-answers",
  enforce: "pre",
  transform: (json, id) => (id.endsWith("examples/lab.json") ? JSON.stringify(studentCopy(JSON.parse(json))) : null),
};

/** The site. The offline file, the embeds and the command line are built from it in tools/build/targets.mjs. */
export default defineConfig({
  base: "./",
  plugins: [react(), labWithoutAnswers],
  server: { watch: { ignored: ["**/target/**", "**/.toolchain/**"] } },
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The first download lists every chunk's name.
    rolldownOptions: { checks: { pluginTimings: false }, output: { chunkFileNames: "assets/[hash].js" } },
    // The PDF writer is the one large chunk, and loads only when a PDF is asked for.
    chunkSizeWarningLimit: 1000,
  },
});
