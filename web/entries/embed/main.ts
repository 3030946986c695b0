/**
 * airtoll-chart.js, which serves both forms of embed. It is one classic script with all that a plot needs, since a
 * sandboxed frame can load no module, font or WASM from a host without CORS headers.
 */

import fontUrl from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import { loadAsset } from "../../core/engine";
import { defineElement, TAG } from "./element";
import { labLoader } from "./lab";
import { fillPage } from "./page";

/** The build puts the components' stylesheet here. */
declare const BUNDLED_STYLES: string;

/** A font belongs to the whole page, so it takes a name that the page will not use. */
const FONT = "Airtoll Source Sans";

// A page may carry the script once for each chart.
if (!customElements.get(TAG)) {
  const script = document.currentScript as HTMLScriptElement | null;
  const site = new URL(".", script?.src || document.baseURI).href;
  const styles = new CSSStyleSheet();
  styles.replaceSync(`${BUNDLED_STYLES} .embed { --font: "${FONT}", system-ui, sans-serif }`);
  void loadAsset(fontUrl).then((bytes) => document.fonts.add(new FontFace(FONT, bytes, { weight: "200 900" })));

  const page = document.getElementById("airtoll-embed-page");
  const host = { site, loadLab: labLoader(site, script) };
  if (page) fillPage(page, host, styles);
  else defineElement(host, styles);
}
