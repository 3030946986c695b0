import {
  type Context,
  createContext,
  type ReactNode,
  use,
  useDeferredValue,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { type Curves, createResultsJob, type Results } from "../../core/document/results";
import { useSignal } from "../../core/document/signal";
import { currentScene, type DocumentState, type DocumentStore } from "../../core/document/store";
import { type Answer, type Catalog, type Scene, type ScenePlot, type SceneReading, useJob } from "../../core/engine";
import { FieldSubject } from "../../ui";

/** The core's last answer, with the scene that it belongs to. */
type Drawn<Value> = Omit<Answer<Scene, Value>, "pending">;

const StoreContext = createContext<DocumentStore | undefined>(undefined);
const CatalogContext = createContext<Catalog | undefined>(undefined);
const RevisionContext = createContext<DocumentState | string | undefined>(undefined);
const DrawnContext = createContext<Drawn<Results> | undefined>(undefined);
const BusyContext = createContext(false);
const CurvesContext = createContext<Curves | undefined>(undefined);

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
  const [job] = useState(() => createResultsJob(equationsOnly));
  const state = useSignal(store);
  const { value, request, problem, pending } = useJob(job, currentScene(state.document));
  const answered = useMemo(() => ({ value, request, problem }), [value, request, problem]);
  // The plots are painted first, and the next move may interrupt the rest of the page.
  const drawn = useDeferredValue(answered);
  const subject = `${state.document.current ?? 0} ${currentScene(state.document).selected ?? 0}`;
  return (
    <StoreContext value={store}>
      <CatalogContext value={catalog}>
        <RevisionContext value={revisionOf(state)}>
          <BusyContext value={pending || drawn !== answered}>
            <CurvesContext value={value?.curves}>
              <DrawnContext value={drawn}>
                <FieldSubject value={subject}>{children}</FieldSubject>
              </DrawnContext>
            </CurvesContext>
          </BusyContext>
        </RevisionContext>
      </CatalogContext>
    </StoreContext>
  );
}

/** Differs after every edit, except one that only moves parameters' values in the middle of a gesture. */
function revisionOf(state: DocumentState): DocumentState | string {
  if (state.cause !== "gesture") return state;
  return JSON.stringify(state.document, (key, part) => (key === "scenario" || key === "overrides" ? undefined : part));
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
  const store = useStore();
  use(RevisionContext);
  use(DrawnContext);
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
export const useIsBusy = () => use(BusyContext);

/** What `sceneCharts` draws. It changes only when there are new curves. */
export const useCurves = () => use(CurvesContext);
