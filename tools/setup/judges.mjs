// The outside programs that judge our output in the tests.
import { findChromium } from "./browser.mjs";
import { installDebianPackages } from "./debian.mjs";
import { findProgram, runPackage, say } from "./shell.mjs";

/** Each program, and the Debian packages that bring it. */
const JUDGES = {
  chromium: ["chromium"],
  tshark: ["tshark"],
  pandoc: ["pandoc"],
  pdflatex: ["texlive-latex-base", "texlive-latex-recommended", "texlive-pictures", "lmodern"],
  pdftoppm: ["poppler-utils"],
  "rsvg-convert": ["librsvg2-bin"],
};

/** As root on Debian, installs those that are missing. Elsewhere only a browser is fetched, and tests skip the rest. */
export function ensureJudges() {
  const isMissing = (/** @type {string} */ name) => !(name === "chromium" ? findChromium() : findProgram(name));
  const missing = Object.entries(JUDGES).filter(([name]) => isMissing(name));
  if (missing.length === 0) return;
  const names = missing.map(([name]) => name);
  if (installDebianPackages(missing.flatMap(([, packages]) => packages))) return;
  if (names.includes("chromium")) runPackage("@playwright/test", "playwright", ["install", "chromium"]);
  const others = names.filter((name) => name !== "chromium");
  if (others.length > 0) say(`not installed, so their tests will be skipped: ${others.join(", ")}`);
}
