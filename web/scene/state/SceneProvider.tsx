import {
  type Context,
  createContext,
  type ReactNode,
  startTransition,
  use,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import type { Results } from "../../core/document/results";
import { useSignal } from "../../core/document/signal";
import { currentScene, type DocumentState, type DocumentStore } from "../../core/document/store";
import type { Catalog, Scene, ScenePlot, SceneReading } from "../../core/engine";
import { FieldSubject } from "../../ui";
import { createFollower, type Drawn, type Follower } from "./following";
import { useHeld } from "./useHeld";

const StoreContext = createContext<DocumentStore | undefined>(undefined);
const CatalogContext = createContext<Catalog | undefined>(undefined);
const FollowerContext = createContext<Follower | undefined>(undefined);
const RevisionContext = createContext<DocumentState | undefined>(undefined);
const DrawnContext = createContext<Drawn<Results> | undefined>(undefined);

/**
 * Gives everything inside it one document at two ages: what the user has set, which only the store holds, and what
 * was last drawn, which comes with the core's results.
 */
export function SceneProvider(props: {
  store: DocumentStore;
  catalog: Catalog;
  /** An embed has no simulator. */
  equationsOnly?: boolean;
  children: ReactNode;
}) {
  const { store, catalog, equationsOnly, children } = props;
  const follower = useMemo(() => createFollower(store, equationsOnly), [store, equationsOnly]);
  const [drawn, setDrawn] = useState<Drawn<Results>>({});
  useEffect(() => follower.follow((answer) => startTransition(() => setDrawn(answer))), [follower]);
  const revision = useSignal(follower.revision);
  const subject = `${revision.document.current ?? 0} ${currentScene(revision.document).selected ?? 0}`;
  return (
    <StoreContext value={store}>
      <CatalogContext value={catalog}>
        <FollowerContext value={follower}>
          <RevisionContext value={revision}>
            <DrawnContext value={drawn}>
              <FieldSubject value={subject}>{children}</FieldSubject>
            </DrawnContext>
          </RevisionContext>
        </FollowerContext>
      </CatalogContext>
    </StoreContext>
  );
}

/** While `isPaused`, what is inside hears of no edit and no result. */
export function Pausable({ isPaused, children }: { isPaused: boolean; children: ReactNode }) {
  const revision = useHeld(use(RevisionContext), isPaused);
  const drawn = useHeld(use(DrawnContext), isPaused);
  return (
    <RevisionContext value={revision}>
      <DrawnContext value={drawn}>{children}</DrawnContext>
    </RevisionContext>
  );
}

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (!value) throw new Error("This component needs a SceneProvider above it.");
  return value;
}

export const useCatalog = () => useProvided(CatalogContext);

/** The ways to edit, for a component that need not redraw at every edit. */
export const useStore = () => useProvided(StoreContext);

/**
 * The document as the user has set it, its scene on show, and the ways to edit them. A slider's move redraws the
 * caller once, with the move's results; the control in hand follows it at once through `useNewest`.
 */
export function useScene() {
  use(DrawnContext);
  return useOutline();
}

/** The same for a caller that shows no parameter's value, and which a slider's move therefore leaves alone. */
export function useOutline() {
  const store = useStore();
  use(RevisionContext);
  const state = store.get();
  return { ...store, ...state, scene: currentScene(state.document) };
}

/** A part of the scene, with a redraw whenever that changes. `select` must give the same value for the same scene. */
export function useNewest<Part>(select: (scene: Scene) => Part): Part {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, () => select(currentScene(store.get().document)));
}

/** Every design at the current point. Match its indices with `request`, which may be an edit behind the scene. */
export function useReading(): Drawn<SceneReading> {
  const results = useProvided(DrawnContext);
  return { ...results, value: results.value?.reading };
}

export const useBars = () => useProvided(DrawnContext).value?.bars;

/** The curves that go with `useReading`. */
export const useDrawnCurves = () => useProvided(DrawnContext).value?.curves;

export function usePlot(): Drawn<ScenePlot> {
  const { value, problem } = useProvided(DrawnContext);
  return { value: value?.curves?.plot, request: value?.curves?.scene, problem: problem ?? value?.plotProblem };
}

/** What is drawn has not caught up with what is set. */
export function useIsBusy(): boolean {
  const { finished } = useProvided(FollowerContext);
  const drawn = use(DrawnContext);
  return useSyncExternalStore(finished.subscribe, () => finished.get() !== drawn);
}

/** What `sceneCharts` draws. It changes only when there are new curves. */
export const useCurves = () => useSignal(useProvided(FollowerContext).curves);
