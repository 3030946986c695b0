/** Every document from outside comes through here, and so through the core's checks. Runs in Node too. */

import { type AirtollDocument, CoreError, EngineError, engine, type Opened } from "../engine";
import { formatAddress } from "./address";
import { parseJson } from "./json";
import { decodeLink, encodeLink } from "./link";
import { recall } from "./storage";

/** Opens a document or a bare scenario. Rejects with an error whose message can be shown as it is. */
export async function openText(text: string): Promise<Opened> {
  const json = parseJson(text);
  try {
    return await engine.call("openDocument", json);
  } catch (error) {
    if (!(error instanceof CoreError) || error instanceof EngineError) throw error;
    throw new Error(`This document cannot be opened. ${error.field && `${error.field}: `}${error.message}`);
  }
}

export async function openLink(link: string): Promise<Opened> {
  return openText(decodeLink(link));
}

/** Where links lead: to the host that the user has named under Share, or else to this app. */
export function siteAddress(): string {
  return recall("localStorage", "site") || ownAddress();
}

/** An offline file remembers the site that it came from. */
export function ownAddress(): string {
  const remembered = document.querySelector<HTMLMetaElement>('meta[name="airtoll-site"]')?.content;
  return remembered || location.href.replace(/[?#].*/s, "");
}

/** A link that restores the document. Throws if it would be too long. */
export function linkTo(document: AirtollDocument, site = siteAddress()): string {
  return site + formatAddress({ page: "explore", sub: "", code: encodeLink(document) });
}
