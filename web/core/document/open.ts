/** Every document from outside comes through here, and so through the core's checks. Runs in Node too. */

import { type AirtollDocument, CoreError, EngineError, engine, type Opened } from "../engine";
import { parseJson } from "./json";

/** Whether it has parts that only the core's second module reads. */
const hasDeferred = ({ lab, saved, scenes }: AirtollDocument) =>
  lab || [saved, ...scenes].some((scene) => scene?.ask || scene?.attack || scene?.experiment);

/**
 * Opens a document or a bare scenario. Rejects with an error whose message can be shown as it is.
 * `loadLab` fetches the second module, in a build that does not have it at hand.
 */
export async function openText(text: string, loadLab?: () => Promise<void>): Promise<Opened> {
  const json = parseJson(text);
  try {
    const opened = await engine.call("openDocument", json);
    if (hasDeferred(opened.document)) {
      await loadLab?.();
      await engine.call("checkDeferred", opened.document);
    }
    return opened;
  } catch (error) {
    if (!(error instanceof CoreError) || error instanceof EngineError) throw error;
    throw new Error(`This document cannot be opened. ${error.field && `${error.field}: `}${error.message}`);
  }
}

export async function openLink(link: string, loadLab?: () => Promise<void>): Promise<Opened> {
  const { decodeLink } = await import("./link");
  return openText(decodeLink(link), loadLab);
}
