/** Files and links as released versions wrote them. Add to them when the format grows, and never edit one. */

import { readFileSync } from "node:fs";

export const frozenText = (name: string) => readFileSync(new URL(`./frozen/${name}`, import.meta.url), "utf8");

/** Each document's file, and its link. */
export const FROZEN_LINKS = Object.entries<string>(JSON.parse(frozenText("links.json")));
