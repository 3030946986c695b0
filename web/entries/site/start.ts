import { OPENING } from "../../content/presets/opening";
import { parseAddress } from "../../core/document/address";
import { keepProfiles } from "../../core/document/ownProfiles";
import { keepRecentWork } from "../../core/document/recentWork";
import { workInThisTab } from "../../core/document/savedWork";
import { recall, remember } from "../../core/document/storage";
import { type AirtollDocument, type Catalog, EngineError, engine, type Opened, toProblem } from "../../core/engine";
import {
  allControls,
  announced,
  createStore,
  type DocumentStore,
  navigate,
  notify,
  openLink,
  openText,
  presenting,
} from "../../scene/state";
import { supportPopovers } from "../../ui";
import { followInAddressBar } from "./addressBar";

export interface Started {
  store: DocumentStore;
  catalog: Catalog;
}

/** Rejects only if the core cannot run. The address and the saved work are then left as they were. */
export async function start(): Promise<Started> {
  const address = parseAddress(location.hash);
  if (address) navigate(address.page, address.sub);
  else notify("Airtoll has no page at this address, so this is the first screen.", "warning");

  const [catalog] = await Promise.all([engine.call("catalog", null), supportPopovers()]);
  engine.onFailure((message) => notify(message, "error"));
  const home = (await attempt(document.getElementById("airtoll-document")?.textContent, openText)) ?? OPENING;
  const store = createStore((await resume(address?.code)) ?? home, {
    showsAll: allControls.get,
    onRefusal: (message) => notify(message, "warning"),
  });
  keepRecentWork(store, home, (title) => notify(`“${title}” is kept under “Start from…”, and Undo brings it back.`));
  keepProfiles(store);
  keepPresenting();
  followInAddressBar(store, home);
  return { store, catalog };
}

/** A reload in the middle of a lecture stays in lecture mode. */
function keepPresenting(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  presenting.set(visit?.type === "reload" && recall("sessionStorage", "presenting") === "true");
  const keep = () => remember("sessionStorage", "presenting", `${presenting.get()}`);
  keep();
  presenting.subscribe(keep);
}

/** The tab's own work after a reload; else the link's document; else, after a bad link, the tab's work again. */
async function resume(code: string | undefined): Promise<AirtollDocument | undefined> {
  const work = workInThisTab();
  const openWork = () => attempt(work?.text, openText);
  const reloaded = work?.isCurrent ? await openWork() : undefined;
  if (reloaded || code === undefined) return reloaded;
  return (await attempt(code, openLink)) ?? openWork();
}

async function attempt(text: string | null | undefined, open: (text: string) => Promise<Opened>) {
  if (typeof text !== "string") return undefined;
  try {
    return announced(await open(text));
  } catch (error) {
    if (error instanceof EngineError) throw error;
    notify(`${toProblem(error).message} What you see here does not come from it.`, "error");
    return undefined;
  }
}
