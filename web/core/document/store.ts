import type { AirtollDocument, Scene } from "../engine";
import { signal } from "./signal";

/** Changes a copy in place. */
export type Recipe<Value> = (draft: Value) => void;

export interface DocumentState {
  document: AirtollDocument;
  canUndo: boolean;
  canRedo: boolean;
  /** How the document came about: by a new step, later in the same gesture, or from the browser's own history. */
  cause: "step" | "gesture" | "history";
}

export type DocumentStore = ReturnType<typeof createStore>;

const MOST_UNDO_STEPS = 100;

export function currentScene(document: AirtollDocument): Scene {
  return document.scenes[document.current ?? 0] as Scene;
}

/** Whether an author has saved the document's scenes, as in a lecture or a lesson. */
export function isStory({ scenes }: AirtollDocument): boolean {
  return scenes.length > 1 || scenes.some(({ caption, step }) => caption || step);
}

/**
 * Holds one document with its undo steps, and knows nothing of the address bar, so an embed can have its own.
 * Edits in a row that name the same `gesture` make one step, until `settle` ends the gesture.
 */
export function createStore(initial: AirtollDocument) {
  const state = signal<DocumentState>({ document: initial, canUndo: false, canRedo: false, cause: "history" });
  let past: AirtollDocument[] = [];
  let future: AirtollDocument[] = [];
  let openGesture: string | undefined;

  const current = () => state.get().document;
  const show = (document: AirtollDocument, cause: DocumentState["cause"]) => {
    state.set({ document, cause, canUndo: past.length > 0, canRedo: future.length > 0 });
  };

  function advance(document: AirtollDocument, gesture?: string, cause: DocumentState["cause"] = "step") {
    if (JSON.stringify(document) === JSON.stringify(current())) return;
    const continues = gesture !== undefined && gesture === openGesture;
    if (!continues) past = [...past, current()].slice(-MOST_UNDO_STEPS);
    future = [];
    openGesture = gesture;
    show(document, continues ? "gesture" : cause);
  }

  function travel(from: AirtollDocument[], to: AirtollDocument[]) {
    const document = from.pop();
    if (!document) return;
    to.push(current());
    openGesture = undefined;
    show(document, "step");
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    editDocument(recipe: Recipe<AirtollDocument>, gesture?: string) {
      advance(edited(current(), recipe), gesture);
    },
    /** A story's scene stays as it was saved too, for Reset. */
    editScene(recipe: Recipe<Scene>, gesture?: string) {
      const { saved, ...document } = current();
      const scene = edited(currentScene(document), recipe);
      const scenes = document.scenes.with(document.current ?? 0, scene);
      const kept = saved ?? currentScene(document);
      const differs = isStory(document) && JSON.stringify(kept) !== JSON.stringify(scene);
      advance({ ...document, scenes, ...(differs && { saved: kept }) }, gesture);
    },
    settle() {
      openGesture = undefined;
    },
    /** Replaces the document, as one step. What comes from outside must pass `openText` or `openLink` first. */
    open: (document: AirtollDocument) => advance(document),
    /** Follows Back or Forward. */
    revisit: (document: AirtollDocument) => advance(document, undefined, "history"),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}

/** Copies through JSON, which also parts any object that a preset or recipe has put in two places. */
function edited<Value>(value: Value, recipe: Recipe<Value>): Value {
  const draft: Value = JSON.parse(JSON.stringify(value));
  recipe(draft);
  return draft;
}
