/** This tab's document, which survives a reload even where the address cannot hold it. */

import type { AirtollDocument } from "../engine";
import { recall, remember } from "./storage";

/** No document stands for the page's own, which may be another after a reload: an offline file can be replaced. */
export function keepWork(document: AirtollDocument | undefined): void {
  const text = document ? JSON.stringify(document) : "";
  if (remember("sessionStorage", "work", text)) remember("sessionStorage", "address", location.hash);
}

/** This tab's last document, and whether the address is still the one that it was kept under. */
export function workInThisTab(): { text: string; isCurrent: boolean } | undefined {
  const text = recall("sessionStorage", "work");
  return text ? { text, isCurrent: recall("sessionStorage", "address") === location.hash } : undefined;
}
