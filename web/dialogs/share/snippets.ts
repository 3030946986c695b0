/** The HTML that an author pastes into a course page. */

import { linkTo } from "../../core/document/site";
import { hasBars } from "../../core/document/xAxis";
import type { AirtollDocument } from "../../core/engine";
import type { DesignTable } from "../../core/export/table/designTable";
import { tableFragment } from "../../core/export/table/html";
import { escapeHtml } from "./offline/html";

/** The plot, its headline and a caution. */
const PLOT_PIXELS = 476;
/** On a phone each control takes a row, and a remark under it. */
const CONTROL_PIXELS = 64;

/** The other views have a key or a list, and their notes in full. */
const TALL_PIXELS = 640;
/** A table's headings and notes; and a row, whose name takes three lines on a phone. */
const TABLE_PIXELS = 300;
const ROW_PIXELS = 56;

export function heightOf({ scenes: [scene] }: AirtollDocument): number {
  const rows = scene?.designs.filter(({ hidden }) => !hidden).length ?? 0;
  const isCurves = scene && (scene.view ?? "plots") === "plots" && !hasBars(scene);
  const pixels = scene?.view === "table" ? TABLE_PIXELS + ROW_PIXELS * rows : isCurves ? PLOT_PIXELS : TALL_PIXELS;
  return pixels + CONTROL_PIXELS * (scene?.controls?.embedded?.length ?? 0);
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

export function tableSnippet(link: string, table: DesignTable): string {
  return `${tableFragment(table)}\n<p><a href="${escapeHtml(link)}">Open in Airtoll</a></p>`;
}
