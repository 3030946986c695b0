/** A short list of the documents that the user has worked on, so that opening another loses none. */

import type { AirtollDocument } from "../engine";
import { savedScene } from "./scenes";
import { recall, recallList, remember } from "./storage";
import { type DocumentStore, isStory } from "./store";

export interface RecentWork {
  id: string;
  title: string;
  /** How many scenes its author has saved. */
  scenes: number;
  /** Milliseconds since 1970; unknown for the one document that the first release kept. */
  time?: number;
  text: string;
}

/** Lectures and plain scenes are counted apart, so that an afternoon's exploring pushes no lecture out. */
const MOST_OF_A_KIND = 5;
const KEY = "recent";
const SAVE_PAUSE_MS = 300;

/** The newest first. Tabs share the list, so it is read afresh each time. */
export function recentWork(): RecentWork[] {
  const text = recall("localStorage", "work");
  const ofFirstRelease = text ? [{ id: "work", title: "Your earlier work", scenes: 0, text }] : [];
  return [...recallList<RecentWork>(KEY), ...ofFirstRelease];
}

function save(id: string, document: AirtollDocument): void {
  const [text, scenes] = [JSON.stringify(document), isStory(document) ? document.scenes.length : 0];
  const others = recallList<RecentWork>(KEY).filter((work) => work.id !== id && work.text !== text);
  const all = [{ id, title: document.title || "Your scene", scenes, time: Date.now(), text }, ...others];
  const isKept = (work: RecentWork) =>
    all.filter(({ scenes }) => scenes > 0 === work.scenes > 0).indexOf(work) < MOST_OF_A_KIND;
  remember("localStorage", KEY, JSON.stringify(all.filter(isKept)));
}

const authored = (document: AirtollDocument) =>
  JSON.stringify([document.title, document.lab, document.scenes.map((_, index) => savedScene(document, index))]);

/** A lesson or a lab that is merely taken, like a starting point that is merely opened, is no work of the user's. */
function isWorthKeeping(document: AirtollDocument, asOpened: AirtollDocument): boolean {
  if (document.lab || document.scenes.some(({ step }) => step)) return authored(document) !== authored(asOpened);
  return document.scenes.length > 1 || document !== asOpened;
}

/** `onSetAside` hears of each lecture that another document replaces. */
export function keepRecentWork(store: DocumentStore, home: AirtollDocument, onSetAside: (title: string) => void): void {
  const works = new Map<number, { id: string; asOpened: AirtollDocument; isListed: boolean }>();
  let last = store.get();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): boolean {
    clearTimeout(timer);
    const [{ document }, work] = [last, works.get(last.work)];
    if (!work || document === home || !(work.isListed || isWorthKeeping(document, work.asOpened))) return false;
    save(work.id, document);
    return true;
  }

  function follow() {
    const { document, work, cause } = store.get();
    const isSetAside = work !== last.work && flush() && cause === "step" && isStory(last.document);
    if (isSetAside) onSetAside(last.document.title || "Your scenes");
    if (!works.has(work)) {
      const listed = recentWork().find(({ text }) => text === JSON.stringify(document));
      works.set(work, {
        id: listed?.id ?? `${Date.now()} ${Math.random()}`,
        asOpened: document,
        isListed: Boolean(listed),
      });
    }
    last = store.get();
    clearTimeout(timer);
    timer = setTimeout(flush, SAVE_PAUSE_MS);
  }

  follow();
  store.subscribe(follow);
  addEventListener("pagehide", flush);
}
