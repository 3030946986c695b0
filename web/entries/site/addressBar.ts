/** Keeps the address bar, the tab's storage and a store in step, so that reload, Back and a pasted link all work. */

import { formatAddress, parseAddress } from "../../core/document/address";
import { openLink } from "../../core/document/open";
import { keepWork } from "../../core/document/savedWork";
import type { DocumentStore } from "../../core/document/store";
import { type AirtollDocument, toProblem } from "../../core/engine";
import { navigate, route } from "../../scene/state/route";
import { announced, notify } from "../../scene/state/screen";

/** Safari refuses more than 100 history writes in 30 seconds. */
const WRITE_PAUSE_MS = 320;

/** `home` is the document that an address without one stands for. Returns the way to stop. */
export function followInAddressBar(store: DocumentStore, home: AirtollDocument): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let visiting = false;
  /** The document of each entry that this page has written, by its place in the history. */
  const entries: AirtollDocument[] = [];
  /** Back and Forward pass over these, or Back after an undo would bring the undone step back. */
  const undone = new WeakSet<AirtollDocument>();
  let place: number = history.state?.place ?? 0;
  let shown = store.get().document;
  let shownHash = location.hash;
  /** Writes keep their order while the first waits for the code that packs links. */
  let written = Promise.resolve();

  function write(method: "pushState" | "replaceState") {
    clearTimeout(timer);
    timer = undefined;
    const { document } = store.get();
    if (method === "pushState") entries.length = ++place;
    entries[place] = document;
    const [state, page] = [{ isHome: document === home, place }, route.get()];
    const keep = () => keepWork(document === home ? undefined : document);
    keep();
    written = written
      .then(async () => {
        history[method](state, "", formatAddress({ ...page, code: await codeFor(document, home) }));
        shownHash = location.hash;
      })
      // If that fails the address is stale, and the tab's storage carries the work across a reload instead.
      .then(keep, keep);
  }

  function onDocument() {
    const { cause, document } = store.get();
    if (cause === "undo") undone.add(shown);
    undone.delete(document);
    shown = document;
    // The first entry is kept, or Back after an undo there would leave the site.
    if (cause === "step" || cause === "redo" || (cause === "undo" && place === 0)) write("pushState");
    else if (cause === "undo") write("replaceState");
    else if (cause === "gesture") timer ??= setTimeout(() => write("replaceState"), WRITE_PAUSE_MS);
    else keepWork(document === home ? undefined : document);
  }

  function flush() {
    if (timer !== undefined) write("replaceState");
  }

  /** Nothing for an address typed by hand with no document in it: that changes the page and keeps the work. */
  async function documentAt(code: string | undefined): Promise<AirtollDocument | undefined> {
    if (code === undefined) return history.state?.isHome ? home : undefined;
    const { document } = store.get();
    return code === (await codeFor(document, home)) ? document : announced(await openLink(code));
  }

  async function visit() {
    clearTimeout(timer);
    timer = undefined;
    const from = place;
    // An address that was typed or pasted is a new entry.
    if (history.state?.place === undefined) entries.length = ++place;
    else place = history.state.place;
    const { hash } = location;
    // An undo, or a drag back to its start, leaves an entry that repeats the one before it.
    const isRepeat = hash === shownHash;
    const onward = Math.sign(place - from);
    const isPassed = isRepeat || undone.has(entries[place] as AirtollDocument);
    if (isPassed && onward && entries[place + onward]) return history.go(onward);
    const address = parseAddress(hash);
    try {
      if (!address) throw new Error("Airtoll has no page at this address.");
      const document = entries[place] ?? (await documentAt(address.code));
      if (location.hash !== hash) return;
      visiting = true;
      navigate(address.page, address.sub);
      visiting = false;
      if (document) store.revisit(document);
      write("replaceState");
    } catch (error) {
      notify(`${toProblem(error).message} Your current work is unchanged.`, "error");
      write("replaceState");
    }
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener("popstate", visit, options);
  // The end of a drag.
  for (const event of ["pointerup", "pointerdown", "focusout"]) addEventListener(event, flush, options);
  // A reload has already taken the address, so the last of a gesture is kept under that one.
  addEventListener("pagehide", () => timer !== undefined && keepWork(store.get().document), options);
  const subscriptions = [store.subscribe(onDocument), route.subscribe(() => visiting || write("pushState"))];
  write("replaceState");
  return () => {
    listening.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

/** Kept, since even a second `import()` yields to the browser, and a reload could then take a stale address. */
let codec: Promise<typeof import("../../core/document/link")> | undefined;

async function codeFor(document: AirtollDocument, home: AirtollDocument): Promise<string | undefined> {
  if (document === home) return undefined;
  codec ??= import("../../core/document/link");
  const { encodeLink } = await codec;
  try {
    return encodeLink(document);
  } catch (error) {
    notify(toProblem(error).message, "warning");
    return undefined;
  }
}
