import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isSameScene, placeOf, resetScene, savedScene, sceneAlone } from "../../core/document/scenes";
import { explanationOf, hasMoved, makeMove } from "../../core/document/step";
import { numberAlongX } from "../../core/document/xAxis";
import type { LessonStep } from "../../core/engine";
import { Controls } from "../../scene";
import { useCheck } from "../../scene/panels/simulation/useCheck";
import { PageLink, useScene } from "../../scene/state";
import { Explanation } from "../../scene/step/Explanation";
import { choicesOf, Task } from "../../scene/step/Task";
import { Button, Explained } from "../../ui";
import { keepProgress, progressIn, resume, type StepProgress } from "./progress";
import { StepResults } from "./StepResults";
import { EditButton, StepsHead } from "./StepsHead";
import "./lessonView.css";

/** A lesson as a student meets it: the step's words and controls beside its plots. */
export function LessonView({ step }: { step: LessonStep }) {
  const { document, scene, editDocument, open } = useScene();
  const [place, count] = [placeOf(document), document.scenes.length];
  const goTo = (index: number) => editDocument((draft) => resume(draft, index));
  useCheck(scene);
  return (
    <div className="lesson">
      <StepsHead goTo={goTo}>
        <Button variant="quiet" disabled={!document.saved} onClick={() => editDocument(resetScene)}>
          Reset
        </Button>
        <Button variant="quiet" title="Leave the lesson, with every control" onClick={() => open(sceneAlone(document))}>
          Explore freely
        </Button>
        <EditButton />
      </StepsHead>
      <Step
        key={`${document.title} ${place}`}
        step={step}
        onNext={place + 1 < count ? () => goTo(place + 1) : undefined}
      />
    </div>
  );
}

/** Predict, try, and read why. Each part waits for the one before, so that the answer is not given away. */
function Step({ step, onNext }: { step: LessonStep; onNext?: () => void }) {
  const { document, scene, editScene } = useScene();
  const name = { lesson: document.title ?? "", question: step.question };
  const [done, setDone] = useState(() => progressIn(name.lesson).find(({ question }) => question === step.question));
  const record = (progress: Pick<StepProgress, "predicted" | "explained">) => {
    keepProgress({ ...name, ...progress });
    setDone({ ...name, ...progress });
  };
  const covered = Boolean(scene.hideResult);
  const saved = savedScene(document);
  // A step that is covered again asks again.
  const predicted = covered ? undefined : done?.predicted;
  const explained = !covered && Boolean(done?.explained || hasMoved(saved, scene, step));
  const keepExplained = useEffectEvent(() => explained && !done?.explained && record({ predicted, explained }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is kept once, as it comes about
  useEffect(() => void keepExplained(), [explained]);
  const right = step.choices?.[step.right ?? -1];

  // The button that had the focus has gone, so the focus goes to where the reading goes on.
  const heading = useRef<HTMLHeadingElement>(null);
  const answer = useRef<HTMLParagraphElement>(null);
  const why = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two are what swap the buttons
  useEffect(() => (answer.current ?? heading.current)?.focus(), [covered, predicted]);

  function predict(choice: string) {
    editScene((draft) => Object.assign(draft, { hideResult: false }));
    record({ predicted: choice });
  }
  function explainNow() {
    // The explanation speaks of the move, so the plots must show it.
    editScene((draft) => makeMove(draft, step));
    record({ predicted, explained: true });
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
            {explained && right !== undefined && (
              <>
                {" "}
                <span className={`badge badge-${predicted === right ? "sound" : "weak"}`}>
                  {predicted === right ? "Right" : "Not so"}
                </span>
                {predicted !== right && ` The answer: ${right}`}
              </>
            )}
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
      <StepResults awaitsChoice={covered && choicesOf(step).length > 0} />
      {!covered && (
        <section className="step-part step-try" aria-label="Try">
          <h3>Try</h3>
          <Task step={step} />
          <Controls paths={scene.controls?.shown ?? [step.control || numberAlongX(scene)]} plain />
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
