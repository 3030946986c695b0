/** The HTML that an author pastes into a course page. */

import { linkTo } from "../../core/document/site";
import type { AirtollDocument } from "../../core/engine";
import { escapeHtml } from "./offline/html";

/** The plot, its headline and a caution. */
const PLOT_PIXELS = 476;
/** On a phone each control takes a row, and a remark under it. */
const CONTROL_PIXELS = 64;

export function heightOf({ scenes }: AirtollDocument): number {
  return PLOT_PIXELS + CONTROL_PIXELS * (scenes[0]?.controls?.embedded?.length ?? 0);
}

export function iframeSnippet(embedded: AirtollDocument, site: string, title: string): string {
  const source = linkTo(embedded, new URL("embed.html", site).href);
  const size = `width="100%" height="${heightOf(embedded)}"`;
  return `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" ${size} style="display: block; border: 0" loading="lazy"></iframe>`;
}

export function elementSnippet(embedded: AirtollDocument, site: string): string {
  const script = `<script src="${escapeHtml(new URL("airtoll-chart.js", site).href)}" defer></script>`;
  const link = escapeHtml(linkTo(embedded, site));
  return `${script}\n<airtoll-chart link="${link}" style="height: ${heightOf(embedded)}px"></airtoll-chart>`;
}

export function imageSnippet(link: string, fileName: string, alt: string): string {
  return `<a href="${escapeHtml(link)}"><img src="${escapeHtml(fileName)}" alt="${escapeHtml(alt)}" width="640" style="max-width: 100%"></a>`;
}
