/** SVG with literal attributes only, which Inkscape and PowerPoint read as browsers do. */

import webFontUrl from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import { strFromU8 } from "fflate";
import { attributes, type Drawing, FONT_FAMILY, type Mark, round } from "../../chart/draw/marks";
import { printable } from "../../chart/draw/text";
import { loadAsset } from "../engine";
import { PIXELS_PER_MM } from "./sizes";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
export const escapeXml = (text: string) => printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");

function element(mark: Mark): string {
  const written = Object.entries(attributes(mark))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");
  return "text" in mark ? `<text ${written}>${escapeXml(mark.text)}</text>` : `<path ${written}/>`;
}

interface Extras {
  title: string;
  description: string;
  /** From `embeddedFont`. */
  style?: string;
}

export function toSvg({ width, height, marks }: Drawing, { title, description, style }: Extras): string {
  const millimetres = (pixels: number) => `${round(pixels / PIXELS_PER_MM)}mm`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${millimetres(width)}" height="${millimetres(height)}" viewBox="0 0 ${round(width)} ${round(height)}" role="img" font-family="${FONT_FAMILY}" stroke-linejoin="round">`,
    `<title>${escapeXml(title)}</title>`,
    `<desc>${escapeXml(description)}</desc>`,
    ...(style ? [`<style>${style}</style>`] : []),
    ...marks.map(element),
    "</svg>\n",
  ].join("\n");
}

/** The page's own font, so that a browser shows the figure as it was laid out. Nothing else depends on it. */
export async function embeddedFont(): Promise<string> {
  const base64 = btoa(strFromU8(await loadAsset(webFontUrl), true));
  return `@font-face{font-family:"Source Sans 3";font-weight:200 900;src:url(data:font/woff2;base64,${base64})}`;
}
