import { useEffect, useRef, useState } from "react";
import { PlotTheme } from "../../chart";
import { goToScene, placeOf, resetScene, rewind } from "../../core/document/scenes";
import type { AirtollDocument, Scene } from "../../core/engine";
import { useCheck } from "../../scene/panels/simulation/useCheck";
import { Stage } from "../../scene/Stage";
import { isStory, openDialog, presenting, useScene } from "../../scene/state";
import { dismissRemarks } from "../../scene/state/screen";
import { choicesOf, Task } from "../../scene/step/Task";
import { COMPARING, viewOf } from "../../scene/views/names";
import { Button, IconButton } from "../../ui";
import { type Action, type Actions, KEYS, useLectureKeys } from "./keys";
import { Sheet, type SheetName } from "./Sheets";
import { Side, Verdict } from "./Side";
import "./lecture.css";

/** The scene on show, at a projector's size. */
export function Lecture() {
  const { document, scene, editDocument, editScene } = useScene();
  const main = useRef<HTMLElement>(null);
  const [sheet, setSheet] = useState<SheetName>();
  // A scene that was never saved resets to how the lecture found it.
  const [found] = useState(scene);
  // Starting afresh also clears whatever was half typed in a field.
  const [starts, setStarts] = useState(0);
  useEffect(() => {
    dismissRemarks();
    main.current?.focus();
    return leaveFullScreen;
  }, []);
  useCheck(scene);

  function startAfresh(recipe: (draft: AirtollDocument) => void) {
    if (main.current?.querySelector(".lecture-side:focus-within")) main.current.focus();
    dismissRemarks();
    editDocument(recipe);
    setSheet(undefined);
    setStarts(starts + 1);
  }
  const toggle = (name: SheetName) => () => setSheet(sheet === name ? undefined : name);
  const actions: Actions = {
    next: () => startAfresh((draft) => goToScene(draft, placeOf(draft) + 1)),
    previous: () => startAfresh((draft) => goToScene(draft, placeOf(draft) - 1)),
    first: () => isStory(document) && startAfresh(rewind),
    reset: () => startAfresh(isStory(document) ? resetScene : (draft) => Object.assign(draft, { scenes: [found] })),
    cover: () => editScene((draft) => Object.assign(draft, { hideResult: !draft.hideResult })),
    plot: () => editScene(focusOnNextPlot),
    explain: () => scene.step?.explanation && toggle("explain")(),
    code: toggle("code"),
    help: toggle("help"),
    scenes: () => openDialog({ name: "scenes" }),
    fullScreen: toggleFullScreen,
    leave: () => presenting.set(false),
  };
  useLectureKeys(actions);

  return (
    <PlotTheme value="lecture">
      <main ref={main} className="lecture" data-view={scene.view} tabIndex={-1}>
        <Heading />
        <div className="lecture-stage">
          <Stage key={starts} plain />
        </div>
        {(scene.view === "timeline" || COMPARING.includes(viewOf(scene))) && <Verdict />}
        {scene.view !== "paper" && <Side key={starts} />}
        <Toolbar actions={actions} />
        {sheet && <Sheet key={sheet} name={sheet} onClose={() => setSheet(undefined)} />}
      </main>
    </PlotTheme>
  );
}

function focusOnNextPlot(scene: Scene): void {
  const next = (scene.focus ?? -1) + 1;
  scene.focus = next < scene.figures.length ? next : undefined;
}

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Only the root keeps the page's background and its scrolling: any other element is shown on black. */
function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen();
  // A frame or a policy may refuse, and the lecture then goes on in its window.
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

function Heading() {
  const { document, scene } = useScene();
  const { step, ask, caption, hideResult } = scene;
  const question = step?.question || ask?.question;
  return (
    <div className="lecture-head" aria-live="polite">
      <h1 data-question={question ? "" : undefined}>{question || caption || document.title || "Airtoll"}</h1>
      {step && !hideResult && <Task step={step} />}
      {step && hideResult && (
        <ol className="lecture-choices">
          {choicesOf(step).map((choice) => (
            <li key={choice}>{choice}</li>
          ))}
        </ol>
      )}
    </div>
  );
}

function Toolbar({ actions }: { actions: Actions }) {
  const { document, scene } = useScene();
  const [place, count] = [placeOf(document), document.scenes.length];
  const arrow = (action: Action) => ({
    label: `${KEYS[action].does} (${KEYS[action].label})`,
    onClick: actions[action],
  });
  const button = (action: Action, label: string) => (
    <Button variant="quiet" title={KEYS[action].does} onClick={actions[action]}>
      {label} <kbd>{KEYS[action].label[0]}</kbd>
    </Button>
  );
  return (
    <nav className="lecture-toolbar" aria-label="Lecture">
      <div className="lecture-place">
        <IconButton icon="left" disabled={place === 0} {...arrow("previous")} />
        {place + 1} of {count}
        <IconButton icon="right" disabled={place + 1 === count} {...arrow("next")} />
      </div>
      {button("cover", scene.hideResult ? "Reveal" : "Hide")}
      {button("reset", "Reset")}
      {scene.step?.explanation && button("explain", "Why")}
      {button("code", "QR")}
      {button("scenes", "Scenes")}
      {button("help", "Keys")}
      {button("leave", "Leave")}
    </nav>
  );
}
