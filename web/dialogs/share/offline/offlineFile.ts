/** The whole app as one HTML file, with a document inside. */

import type { AirtollDocument } from "../../../core/engine";
import { escapeHtml } from "./html";

const DOCUMENT_ID = "airtoll-document";
const SITE_NAME = "airtoll-site";

/** `site` is where links made in the file will lead. */
export async function offlineFile(carried: AirtollDocument, site: string): Promise<string> {
  const app = import.meta.env.OFFLINE_FILE ? ownSource() : await hostedSource();
  // With no `<` in it, no text of the user's can end the element.
  const json = JSON.stringify(carried).replaceAll("<", "\\u003c");
  const address = /^https?:/.test(site) ? `<meta name="${SITE_NAME}" content="${escapeHtml(site)}">` : "";
  const place = app.indexOf("<title>");
  return `${app.slice(0, place)}${address}<script type="application/json" id="${DOCUMENT_ID}">${json}</script>${app.slice(place)}`;
}

async function hostedSource(): Promise<string> {
  const response = await fetch("airtoll.html").catch(() => undefined);
  const app = response?.ok ? await response.text() : "";
  // A host may answer a missing file with its front page, which is far shorter.
  if (app.includes("data:application/wasm")) return app;
  throw new Error("The offline file, airtoll.html, could not be fetched from this site.");
}

/** A page on `file://` may not fetch itself, but all of its source is still in its head. */
function ownSource(): string {
  const head = document.head.cloneNode(true) as HTMLElement;
  // What has a `src` was put there by a browser extension.
  for (const added of head.querySelectorAll(`#${DOCUMENT_ID}, meta[name="${SITE_NAME}"], [src]`)) added.remove();
  const body = `<body><div id="root"></div>${document.querySelector("noscript")?.outerHTML}</body>`;
  return `<!doctype html>\n<html lang="en-GB">${head.outerHTML}${body}</html>\n`;
}
