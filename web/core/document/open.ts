/** Every document from outside comes through here, and so through the core's checks. Runs in Node too. */

import { CoreError, EngineError, engine, type Opened } from "../engine";
import { parseJson } from "./json";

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
  const { decodeLink } = await import("./link");
  return openText(decodeLink(link));
}
