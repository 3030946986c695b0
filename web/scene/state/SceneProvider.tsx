import {
  type Context,
  createContext,
  type ReactNode,
  use,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { type Curves, createResultsJob, type Results } from "../../core/document/results";
import { useSignal } from "../../core/document/signal";
import { currentScene, type DocumentState, type DocumentStore } from "../../core/document/store";
import { type Answer, type Catalog, type Scene, type ScenePlot, type SceneReading, useJob } from "../../core/engine";

const StoreContext = createContext<DocumentStore | undefined>(undefined);
const CatalogContext = createContext<Catalog | undefined>(undefined);
const StateContext = createContext<DocumentState | undefined>(undefined);
const ResultsContext = createContext<Answer<Scene, Results> | undefined>(undefined);
const CurvesContext = createContext<Curves | undefined>(undefined);

/** Gives everything inside it one document, and the core's results for the scene on show. */
export function SceneProvider(props: { store: DocumentStore; catalog: Catalog; children: ReactNode }) {
  const { store, catalog, children } = props;
  const [job] = useState(createResultsJob);
  const state = useSignal(store);
  const results = useJob(job, currentScene(state.document));
  // In a drag the control in hand is drawn first, then the plots, and all else once with the move's results.
  const last = useRef({ state, results });
  const isUnanswered = results.pending && results.value === last.current.results.value;
  const isSame = state === last.current.state && isSameAnswer(results, last.current.results);
  const answered = isSame || (state.isDrag && isUnanswered) ? last.current : { state, results };
  useLayoutEffect(() => {
    last.current = answered;
  });
  const deferred = useDeferredValue(answered);
  return (
    <StoreContext value={store}>
      <CatalogContext value={catalog}>
        <CurvesContext value={results.value?.curves}>
          <Moment {...(state.isDrag ? deferred : answered)}>{children}</Moment>
        </CurvesContext>
      </CatalogContext>
    </StoreContext>
  );
}

function isSameAnswer(one: Answer<Scene, Results>, other: Answer<Scene, Results>): boolean {
  return one.value === other.value && one.problem === other.problem && one.pending === other.pending;
}

function Moment(props: { state: DocumentState; results: Answer<Scene, Results>; children: ReactNode }) {
  return (
    <StateContext value={props.state}>
      <ResultsContext value={props.results}>{props.children}</ResultsContext>
    </StateContext>
  );
}

const PAUSE_MS = 200;

/** While `waits` is set, what is inside sits out a drag and catches up at the next pause. */
export function Unhurried({ waits, children }: { waits: boolean; children: ReactNode }) {
  const state = useProvided(StateContext);
  const results = useProvided(ResultsContext);
  const [shown, show] = useState({ state, results });
  const isBehind = shown.state !== state || shown.results !== results;
  if (isBehind && !(waits && state.cause === "gesture")) show({ state, results });
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => show({ state, results }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isBehind, state, results]);
  return <Moment {...shown}>{children}</Moment>;
}

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (!value) throw new Error("This component needs a SceneProvider above it.");
  return value;
}

export const useCatalog = () => useProvided(CatalogContext);

/** The ways to edit, for a component that need not redraw at every edit. */
export const useStore = () => useProvided(StoreContext);

/** The document, its scene on show, and the ways to edit them. */
export function useScene() {
  const store = useStore();
  const state = useProvided(StateContext);
  return { ...store, ...state, scene: currentScene(state.document) };
}

/** A part of the scene as it is this instant, even in mid-drag. `select` must give the same value for the same scene. */
export function useNewest<Part>(select: (scene: Scene) => Part): Part {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, () => select(currentScene(store.get().document)));
}

/** Every design at the current point. Match its indices with `request`, which may be an edit behind the scene. */
export function useReading(): Answer<Scene, SceneReading> {
  const results = useProvided(ResultsContext);
  return { ...results, value: results.value?.reading };
}

export function usePlot(): Answer<Scene, ScenePlot> {
  const { value, problem, pending } = useProvided(ResultsContext);
  return { value: value?.curves?.plot, request: value?.curves?.scene, problem: problem ?? value?.plotProblem, pending };
}

/** What `sceneCharts` draws. It changes only when there are new curves. */
export const useCurves = () => use(CurvesContext);
