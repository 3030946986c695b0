/** Keeps the core's results in step with a store. It runs outside React, so that a drag's frames go to the plots. */

import { type Curves, createResultsJob, type Results } from "../../core/document/results";
import { signal } from "../../core/document/signal";
import { currentScene, type DocumentState, type DocumentStore } from "../../core/document/store";
import { type Outcome, runNewest, type Scene } from "../../core/engine";

/** The core's last answer, with the scene that it belongs to. */
export type Drawn<Value> = Omit<Outcome<Scene, Value>, "settled">;

export type Follower = ReturnType<typeof createFollower>;

/** How long the rest of the page waits for finer curves or for a drag to pause, so as to redraw once for all. */
const MOST_WAIT_MS = 200;

const shapeOf = ({ document, canUndo, canRedo }: DocumentState) =>
  JSON.stringify([document, canUndo, canRedo], (key, part) =>
    key === "scenario" || key === "overrides" ? undefined : part,
  );

export function createFollower(store: DocumentStore, isEmbed?: boolean) {
  const curves = signal<Curves | undefined>(undefined);
  /** The answer to the scene as it is set, or nothing while the core is still at work on that. */
  const finished = signal<Drawn<Results> | undefined>(undefined);
  /** Changes at every edit, except one that only moves parameters' values in a gesture. */
  const revision = signal(store.get());
  const job = createResultsJob(curves.set, isEmbed);

  /** Gives `show` the newest answer once the plots have it: in a gesture, once painted. Returns the way to stop. */
  function follow(show: (answer: Drawn<Results>) => void): () => void {
    let answer: Drawn<Results> = {};
    let settled: string | undefined;
    let key: string | undefined;
    let shape: string | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function release() {
      clearTimeout(timer);
      timer = undefined;
      show(answer);
    }

    function announce() {
      finished.set(settled === key ? answer : undefined);
      if (!store.get().isMoving) release();
      // A task posted from a frame's callback runs once that frame has been painted. By then a drag has moved on.
      else if (finished.get()) requestAnimationFrame(() => setTimeout(() => finished.get() && release()));
    }

    const ask = runNewest(job, (change) => {
      const { settled: ended, ...next } = change(answer);
      settled = ended;
      if (next.value !== answer.value || next.problem !== answer.problem) {
        answer = next;
        timer ??= setTimeout(release, MOST_WAIT_MS);
      }
      announce();
    });

    function onEdit() {
      const state = store.get();
      const scene = currentScene(state.document);
      key = JSON.stringify(scene);
      ask(scene, key);
      announce();
      const before = shape;
      shape = shapeOf(state);
      if (!state.isMoving || shape !== before) revision.set(state);
    }

    const unsubscribe = store.subscribe(onEdit);
    onEdit();
    return () => {
      unsubscribe();
      ask();
    };
  }

  return { curves, finished, revision, follow };
}
