import { useEffect, useRef, useState } from "react";
import { Swatch } from "../../chart";
import { goToScene, isSameScene, placeOf, resetScene, savedScene, sceneAlone } from "../../core/document/scenes";
import { explanationOf, hasMoved, makeMove } from "../../core/document/step";
import type { LessonStep } from "../../core/engine";
import { Controls, Readout, SceneNotices, Stage } from "../../scene";
import { useCheck } from "../../scene/panels/simulation/useCheck";
import { editingLesson, openDialog, PageLink, useReading, useScene } from "../../scene/state";
import { Explanation } from "../../scene/step/Explanation";
import { choicesOf, Task } from "../../scene/step/Task";
import { Button, Explained, IconButton } from "../../ui";
import "./lessonView.css";

/** A lesson as a student meets it: the step's words and controls beside its plots. */
export function LessonView({ step }: { step: LessonStep }) {
  const { document, scene, editDocument, open } = useScene();
  const [place, count] = [placeOf(document), document.scenes.length];
  const goTo = (index: number) => () => editDocument((draft) => goToScene(draft, index));
  function edit() {
    editingLesson.set(true);
    openDialog({ name: "scenes" });
  }
  useCheck(scene);
  return (
    <div className="lesson">
      <div className="lesson-head">
        <h1>{document.title || "Lesson"}</h1>
        <nav className="lesson-place" aria-label="Steps">
          <IconButton icon="left" label="Step back" disabled={place === 0} onClick={goTo(place - 1)} />
          Step {place + 1} of {count}
          <IconButton icon="right" label="Step forward" disabled={place + 1 === count} onClick={goTo(place + 1)} />
        </nav>
        <div className="lesson-actions">
          <Button variant="quiet" disabled={!document.saved} onClick={() => editDocument(resetScene)}>
            Reset
          </Button>
          <Button
            variant="quiet"
            title="Leave the lesson, with every control"
            onClick={() => open(sceneAlone(document))}
          >
            Explore freely
          </Button>
          <Button variant="quiet" aria-haspopup="dialog" onClick={edit}>
            Edit…
          </Button>
        </div>
      </div>
      <Step key={`${document.title} ${place}`} step={step} onNext={place + 1 < count ? goTo(place + 1) : undefined} />
    </div>
  );
}

/** Predict, try, and read why. Each part waits for the one before, so that the answer is not given away. */
function Step({ step, onNext }: { step: LessonStep; onNext?: () => void }) {
  const { document, scene, editScene } = useScene();
  const [predicted, setPredicted] = useState<string>();
  const [explained, setExplained] = useState(false);
  const covered = Boolean(scene.hideResult);
  const saved = savedScene(document);
  if (covered && (explained || predicted)) {
    setExplained(false);
    setPredicted(undefined);
  } else if (!covered && !explained && hasMoved(saved, scene, step)) setExplained(true);

  // The button that had the focus has gone, so the focus goes to where the reading goes on.
  const heading = useRef<HTMLHeadingElement>(null);
  const answer = useRef<HTMLParagraphElement>(null);
  const why = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two are what swap the buttons
  useEffect(() => (answer.current ?? heading.current)?.focus(), [covered, predicted]);

  function predict(choice: string) {
    editScene((draft) => Object.assign(draft, { hideResult: false }));
    setPredicted(choice);
  }
  function explainNow() {
    // The explanation speaks of the move, so the plots must show it.
    editScene((draft) => makeMove(draft, step));
    setExplained(true);
    why.current?.focus();
  }
  return (
    <div className="step">
      <section className="step-part step-predict" aria-label="Predict">
        <h2 ref={heading} tabIndex={-1}>
          {scene.caption || "Predict"}
        </h2>
        <p>
          <Explained>{step.question}</Explained>
        </p>
        {predicted ? (
          <p ref={answer} className="step-answer" tabIndex={-1}>
            You predicted: <strong>{predicted}</strong>
          </p>
        ) : (
          (covered || !saved.hideResult) &&
          choicesOf(step).map((choice) => (
            <Button key={choice} className="step-choice" onClick={() => predict(choice)}>
              {choice}
            </Button>
          ))
        )}
      </section>
      <Results awaitsChoice={covered && choicesOf(step).length > 0} />
      {!covered && (
        <section className="step-part step-try" aria-label="Try">
          <h3>Try</h3>
          <Task step={step} />
          <Controls paths={scene.controls?.shown ?? [step.control || scene.x.parameter]} plain />
        </section>
      )}
      <section ref={why} className="step-part step-why" aria-label="Why" aria-live="polite" tabIndex={-1}>
        {explained && <Why onNext={onNext} />}
        {!explained && !covered && (
          <Button variant="link" onClick={explainNow}>
            Skip to the explanation
          </Button>
        )}
      </section>
    </div>
  );
}

function Results({ awaitsChoice }: { awaitsChoice: boolean }) {
  const { scene } = useScene();
  const { assumptions = [], designs = [] } = useReading().value ?? {};
  return (
    <section className="step-results" aria-label="Results">
      <div className="step-stage" data-waiting={awaitsChoice || undefined}>
        {awaitsChoice ? (
          <p className="cover lede">The plots appear once you have made a prediction.</p>
        ) : (
          <Stage plain />
        )}
      </div>
      {!scene.hideResult && (
        <p className="step-key">
          {scene.designs.map(
            ({ style, hidden }, index) =>
              !hidden && (
                // biome-ignore lint/suspicious/noArrayIndexKey: a design is known by its place in the scene
                <span key={index}>
                  <Swatch style={style} /> {designs[index]?.name}
                </span>
              ),
          )}
        </p>
      )}
      <div className="step-readout">
        {!scene.hideResult && <Readout />}
        <p className="note">
          <Explained>{assumptions.length > 0 ? `The set-up: ${assumptions.join(", ")}.` : ""}</Explained>
        </p>
        {!scene.hideResult && <SceneNotices plain />}
      </div>
    </section>
  );
}

function Why({ onNext }: { onNext?: () => void }) {
  const { document, scene } = useScene();
  const saved = savedScene(document);
  const { before, after } = explanationOf(saved);
  const { step: _, ...onShow } = scene;
  const hasStrayed = !isSameScene(onShow, before) && !isSameScene(onShow, after);
  return (
    <>
      <h3>Why</h3>
      <Explanation scene={saved} />
      <div className="row">
        {onNext ? (
          <Button variant="primary" onClick={onNext}>
            Next step
          </Button>
        ) : (
          <PageLink page="lessons">That was the last step. Choose another lesson</PageLink>
        )}
        {hasStrayed && <span className="note">These numbers are for the step’s own move.</span>}
      </div>
    </>
  );
}
