/** A command's FILE|LINK. */

import { openLink, openText } from "../../core/document/open";
import type { AirtollDocument } from "../../core/engine";
import { readText } from "./input";
import { warn } from "./output";

/** A whole link, its fragment, or its bare code. */
const LINK = /^(https?:|file:|[^{]*(#|%23).*d(=|%3D)|\d+\.[\w-]+\.[0-9a-f]{8}\W*$)/;

export const isLink = (text: string) => LINK.test(text);

/** The link itself, or what the file holds, which may be a link too. */
export const readSource = async (source: string) => (isLink(source) ? source : readText(source));

/** Opens a link, a document or a bare scenario, and passes on the core's notices. */
export async function documentIn(text: string): Promise<AirtollDocument> {
  const { document, notices } = await (isLink(text) ? openLink(text.trim()) : openText(text));
  notices.forEach(warn);
  return document;
}
