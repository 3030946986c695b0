/** Where links lead. */

import type { AirtollDocument } from "../engine";
import { studentCopy } from "../lab/studentCopy";
import { formatAddress } from "./address";
import { encodeLink } from "./link";
import { recall } from "./storage";

/** The host that the user has named under Share, or else this app. */
export function siteAddress(): string {
  return recall("localStorage", "site") || ownAddress();
}

/** For links that go to others, whose business the folder of a file is not. */
export const publicAddress = () => siteAddress().replace(/^file:.*\//, "");

/** An offline file remembers the site that it came from. */
export function ownAddress(): string {
  const remembered = document.querySelector<HTMLMetaElement>('meta[name="airtoll-site"]')?.content;
  return remembered || location.href.replace(/[?#].*/s, "");
}

/** A link that restores the document, but never a lab's answers. Throws if it would be too long. */
export function linkTo(document: AirtollDocument, site = siteAddress()): string {
  return site + formatAddress({ page: "explore", sub: "", code: encodeLink(studentCopy(document)) });
}
