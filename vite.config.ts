import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

/** The site. The offline file, the embeds and the command line are built from it in tools/build/targets.mjs. */
export default defineConfig({
  base: "./",
  plugins: [react()],
  server: { watch: { ignored: ["**/target/**", "**/.toolchain/**"] } },
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
    // The PDF writer is the one large chunk, and loads only when a PDF is asked for.
    chunkSizeWarningLimit: 1000,
  },
});
