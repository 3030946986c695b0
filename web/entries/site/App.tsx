import { type ComponentType, useEffect, useRef } from "react";
import { type Page, presenting, SceneProvider, useRoute, useSignal } from "../../scene/state";
import { ErrorBoundary, Notice, onDemand } from "../../ui";
import { Dialogs } from "./Dialogs";
import { Header, PAGE_NAMES } from "./Header";
import { Messages } from "./Messages";
import { ScenePage } from "./ScenePage";
import type { Started } from "./start";
import { useShortcuts } from "./useShortcuts";
import "./app.css";

const Lecture = onDemand(async () => (await import("../../pages/lecture/Lecture")).Lecture);

const PAGES: Record<Page, ComponentType> = {
  explore: ScenePage,
  frame: onDemand(async () => (await import("../../pages/frame/FramePage")).FramePage),
  papers: onDemand(async () => (await import("../../pages/papers/PapersPage")).PapersPage),
  lessons: onDemand(async () => (await import("../../pages/lessons/LessonsPage")).LessonsPage),
  models: onDemand(async () => (await import("../../pages/models/ModelsPage")).ModelsPage),
};

export function App({ store, catalog }: Started) {
  return (
    <ErrorBoundary>
      <SceneProvider store={store} catalog={catalog}>
        <Screen />
      </SceneProvider>
    </ErrorBoundary>
  );
}

/** What shows while the core loads, and if it cannot. */
export function Waiting({ failure }: { failure?: string }) {
  return (
    <>
      <Header hasDocument={false} />
      <main className="page stack" tabIndex={-1}>
        <h1 className={failure ? "" : "visually-hidden"}>{failure ? "Airtoll cannot start" : "Airtoll"}</h1>
        {failure ? <Notice tone="error">{failure}</Notice> : <p className="waiting">Loading…</p>}
      </main>
    </>
  );
}

function Screen() {
  const isPresenting = useSignal(presenting);
  useShortcuts();
  return (
    <>
      {!isPresenting && <Header hasDocument />}
      <Messages />
      {isPresenting ? <Lecture /> : <CurrentPage />}
      <Dialogs />
    </>
  );
}

function CurrentPage() {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(route);
  useEffect(() => {
    document.title = `${PAGE_NAMES[route.page]} · Airtoll`;
    const last = shown.current;
    shown.current = route;
    // The Frame page keeps its settings in the address, and changing one is no arrival.
    if (last === route || (last.page === "frame" && route.page === "frame")) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route]);

  const Content = PAGES[route.page];
  return (
    <main ref={main} tabIndex={-1}>
      <ErrorBoundary key={route.page}>
        <Content />
      </ErrorBoundary>
    </main>
  );
}
