import { useEffect, useEffectEvent, useState } from "react";
import { givenValue } from "../../../core/document/parameters";
import { goToScene, placeOf, resetScene, savedScene } from "../../../core/document/scenes";
import { type AirtollDocument, type Scene, useCall } from "../../../core/engine";
import { keepStudent, lastStudent, studentKey } from "../../../core/lab/answers";
import { asksOf } from "../../../core/lab/marking";
import { holdsAnswers } from "../../../core/lab/studentCopy";
import { useDroppedAnswers } from "../../../dialogs/marking/useDroppedAnswers";
import { useCheck } from "../../../scene/panels/simulation/useCheck";
import { openDialog, useScene } from "../../../scene/state";
import { Button, Notice } from "../../../ui";
import { EditButton, StepsHead } from "../StepsHead";
import { HandInButton } from "./HandInButton";
import { LabStart } from "./LabStart";
import { LabStep } from "./LabStep";
import { useAnswers } from "./useAnswers";
import "../lessonView.css";

/** The lab as its author saved it, whichever step is on show. */
function asAuthored({ current, saved, ...document }: AirtollDocument): AirtollDocument {
  return { ...document, scenes: saved ? document.scenes.with(current ?? 0, saved) : document.scenes };
}

/** A lab as a student meets it. Their variant of a step is a change to the scene on show, which the author's outlasts. */
export function LabView() {
  const { document } = useScene();
  const lab = document.lab?.id ?? "";
  const [student, setStudent] = useState(() => lastStudent(lab));
  const {
    value: variants,
    request,
    problem,
  } = useCall("labVariants", { document: asAuthored(document), student: studentKey(student ?? "") });
  useDroppedAnswers(holdsAnswers(document));
  useEffect(() => keepStudent(lab, student), [lab, student]);
  if (problem) {
    return (
      <div className="page stack">
        <h1>{document.title || "Lab"}</h1>
        <Notice tone="error">
          This lab cannot be opened. {problem.field}: {problem.message}
        </Notice>
        <div className="row">
          <EditButton />
        </div>
      </div>
    );
  }
  if (!student) return <LabStart onStart={setStudent} actions={<AuthorButtons />} />;
  if (!variants || request?.student !== studentKey(student)) return <p className="page note">Loading the lab…</p>;
  return <Steps key={student} {...{ student, variants }} onLeave={() => setStudent(undefined)} />;
}

function AuthorButtons() {
  const { document, editDocument } = useScene();
  if (!holdsAnswers(document)) return null;
  return (
    <>
      <EditButton before={() => editDocument(resetScene)} />
      <Button variant="quiet" aria-haspopup="dialog" onClick={() => openDialog({ name: "marking" })}>
        Mark answers…
      </Button>
    </>
  );
}

/** Whether a scene has this variant's inputs, and not those of the author or of another student. */
const isOfVariant = (scene: Scene, variant: Scene) =>
  (variant.ask?.vary ?? []).every(
    ({ parameter }) =>
      scene.controls?.locked?.includes(parameter) && givenValue(scene, parameter) === givenValue(variant, parameter),
  );

function Steps({ student, variants, onLeave }: { student: string; variants: Scene[]; onLeave(): void }) {
  const { document, scene, editDocument } = useScene();
  const place = placeOf(document);
  const variant = variants[place] as Scene;
  const { answers, answer, isKept } = useAnswers(document.lab?.id ?? "", student);
  const [hasEntered, setEntered] = useState(false);

  function show(index: number, afresh = false) {
    const start = variants[index] as Scene;
    const kept = afresh ? undefined : answers.find(({ id }) => id === start.ask?.id)?.scene;
    editDocument((draft) => {
      goToScene(draft, index);
      const { ask, step, caption } = savedScene(draft);
      draft.saved = savedScene(draft);
      draft.scenes[index] = { ...(kept && isOfVariant(kept, start) ? kept : start), ask, step, caption };
    });
  }
  useEntry(() => {
    show(place);
    setEntered(true);
  });
  useCheck(scene);
  const asks = asksOf(document);
  return (
    <div className="lesson">
      <StepsHead goTo={show}>
        {variant.ask?.kind !== "design" && (
          <Button
            variant="quiet"
            title="Put this step’s controls back. Your typed answer stays."
            onClick={() => show(place, true)}
          >
            Reset
          </Button>
        )}
        <Button variant="quiet" title="Work as another student" onClick={onLeave}>
          Not {student}?
        </Button>
        <AuthorButtons />
        <HandInButton {...{ student, answers, asks }} />
      </StepsHead>
      {!isKept && (
        <Notice tone="warning">
          This browser does not keep your answers. Download them before you leave the page.
        </Notice>
      )}
      {hasEntered && !isOfVariant(scene, variant) && (
        <Notice>
          These are not your inputs.{" "}
          <Button variant="link" onClick={() => show(place)}>
            Go back to yours
          </Button>
        </Notice>
      )}
      {hasEntered && isOfVariant(scene, variant) && (
        <LabStep
          key={place}
          variant={variant}
          number={variant.ask ? asks.findIndex(({ id }) => id === variant.ask?.id) + 1 : undefined}
          answer={answers.find(({ id }) => id === variant.ask?.id)}
          onAnswer={answer}
          onNext={place + 1 < variants.length ? () => show(place + 1) : undefined}
        />
      )}
    </div>
  );
}

function useEntry(enter: () => void): void {
  const onEntry = useEffectEvent(enter);
  useEffect(() => onEntry(), []);
}
