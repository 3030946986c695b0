import { type AirtollDocument, type Scene, toProblem } from "../engine";
import { admit, needsGate } from "./gate";
import { signal } from "./signal";

/** Changes a copy in place. */
export type Recipe<Value> = (draft: Value) => void;

export interface DocumentState {
  document: AirtollDocument;
  canUndo: boolean;
  canRedo: boolean;
  /** How the document came about: by a new step, later in the same one, by undo or redo, or by Back or Forward. */
  cause: "step" | "gesture" | "undo" | "redo" | "history";
  /** Whether that was an edit in a gesture, its first included. */
  isMoving: boolean;
  /** Stays the same through edits, and changes when another document takes this one's place. */
  work: number;
}

export interface GateOptions {
  /** Whether the author has every control on show, so that only locks hold. */
  showsAll?(): boolean;
  onRefusal?(message: string): void;
}

type Version = Pick<DocumentState, "document" | "work">;

export type DocumentStore = ReturnType<typeof createStore>;

const MOST_UNDO_STEPS = 100;

export function currentScene(document: AirtollDocument): Scene {
  return document.scenes[document.current ?? 0] as Scene;
}

/** Whether an author has saved the document's scenes, as in a lecture, a lesson or a lab. */
export function isStory({ scenes, lab }: AirtollDocument): boolean {
  return scenes.length > 1 || Boolean(lab) || scenes.some(({ caption, step }) => caption || step);
}

/**
 * Holds one document with its undo steps, and knows nothing of the address bar, so an embed can have its own.
 * Edits in a row that name the same `gesture` make one step, until `settle` ends the gesture.
 */
export function createStore(initial: AirtollDocument, { showsAll, onRefusal }: GateOptions = {}) {
  const state = signal<DocumentState>({
    document: initial,
    work: 0,
    isMoving: false,
    canUndo: false,
    canRedo: false,
    cause: "history",
  });
  let past: Version[] = [];
  let future: Version[] = [];
  let openGesture: string | undefined;
  /** What could be redone before the last step. */
  let dropped: Version[] = [];
  let works = 0;
  /** The edits that the gate has yet to answer for: the document before them, and the newest. */
  let unchecked: { from: AirtollDocument; to: AirtollDocument; past: Version[] } | undefined;

  const current = () => state.get().document;
  const show = ({ document, work }: Version, cause: DocumentState["cause"]) => {
    const isMoving = openGesture !== undefined;
    state.set({ document, work, cause, isMoving, canUndo: past.length > 0, canRedo: future.length > 0 });
  };

  function advance(document: AirtollDocument, gesture?: string, cause: DocumentState["cause"] = "step", isNew = false) {
    if (JSON.stringify(document) === JSON.stringify(current())) return;
    const continues = gesture !== undefined && gesture === openGesture;
    if (!continues) [past, dropped] = [[...past, state.get()].slice(-MOST_UNDO_STEPS), future];
    future = [];
    openGesture = gesture;
    show({ document, work: isNew ? ++works : state.get().work }, continues ? "gesture" : cause);
  }

  function travel(from: Version[], to: Version[], cause: "undo" | "redo") {
    const version = from.pop();
    if (!version) return;
    to.push(state.get());
    openGesture = undefined;
    show(version, cause);
  }

  /** An edit shows at once, and is mended or taken back when the gate answers. Edits made meanwhile join it. */
  async function passGate(edits: NonNullable<typeof unchecked>) {
    const { from, to } = edits;
    const { controls, ...scene } = currentScene(from);
    const before = { ...scene, controls: showsAll?.() ? { locked: controls?.locked } : controls };
    const verdict = await admit(before, currentScene(to)).catch((error) => toProblem(error).message);
    if (edits.to !== to) return passGate(edits);
    if (unchecked === edits) unchecked = undefined;
    if (current() !== to || verdict === currentScene(to)) return;
    if (typeof verdict !== "string") return show({ ...state.get(), document: withScene(to, verdict) }, "gesture");
    [past, openGesture] = [edits.past, undefined];
    show({ ...state.get(), document: from }, "gesture");
    onRefusal?.(verdict);
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    /** For an author's changes to the list of scenes and their settings, which no lock holds back. */
    editDocument(recipe: Recipe<AirtollDocument>, gesture?: string) {
      advance(edited(current(), recipe), gesture);
    },
    /** The versions of the scene on show, oldest first. */
    history(): Scene[] {
      const { document, work } = state.get();
      const isOwn = (version: Version) => version.work === work && version.document.current === document.current;
      return [...past, state.get()].filter(isOwn).map((version) => currentScene(version.document));
    },
    editScene(recipe: Recipe<Scene>, gesture?: string) {
      const [from, pastBefore] = [current(), past];
      advance(withScene(from, edited(currentScene(from), recipe)), gesture);
      if (unchecked?.to === from) unchecked.to = current();
      else if (needsGate(currentScene(from), currentScene(current()))) {
        unchecked = { from, to: current(), past: pastBefore };
        void passGate(unchecked);
      }
    },
    /** Ends a gesture. One that has come back to where it began is no step. */
    settle() {
      const isEmpty = openGesture !== undefined && JSON.stringify(past.at(-1)?.document) === JSON.stringify(current());
      openGesture = undefined;
      if (!isEmpty) return;
      future = dropped;
      show(past.pop() as Version, "undo");
    },
    /** Replaces the document, as one step. What comes from outside must pass `openText` or `openLink` first. */
    open: (document: AirtollDocument) => advance(document, undefined, "step", true),
    /** Follows Back or Forward. */
    revisit: (document: AirtollDocument) => advance(document, undefined, "history", true),
    undo: () => travel(past, future, "undo"),
    redo: () => travel(future, past, "redo"),
  };
}

/** A story's scene stays as it was saved too, for Reset. */
function withScene({ saved, ...document }: AirtollDocument, scene: Scene): AirtollDocument {
  const kept = saved ?? currentScene(document);
  const differs = isStory(document) && JSON.stringify(kept) !== JSON.stringify(scene);
  return { ...document, scenes: document.scenes.with(document.current ?? 0, scene), ...(differs && { saved: kept }) };
}

/** Copies through JSON, which also parts any object that a preset or recipe has put in two places. */
function edited<Value>(value: Value, recipe: Recipe<Value>): Value {
  const draft: Value = JSON.parse(JSON.stringify(value));
  recipe(draft);
  return draft;
}
