import { useEffect, useEffectEvent, useRef } from "react";
import { formatSetting } from "../../../chart";
import { usualControl } from "../../../core/document/xAxis";
import { type Ask, type Scene, useCall } from "../../../core/engine";
import type { Answer } from "../../../core/lab/answers";
import { askedIn, describeInputs, hadOtherInputs, isReworded, ownInputs } from "../../../core/lab/asked";
import { describeSolution, marksOf } from "../../../core/lab/marking";
import { readAnswer, unitOf } from "../../../core/lab/typedAnswer";
import { Controls } from "../../../scene";
import { LIMITS, selectDesign, useCatalog, useReading, useScene } from "../../../scene/state";
import { statedNeeds } from "../../../scene/views/choose/NeedsFields";
import { Button, Explained, Notice, Select, TextField } from "../../../ui";
import { StepResults } from "../StepResults";

interface Props {
  variant: Scene;
  /** Among the lab's questions. A step that only shows something has none. */
  number: number | undefined;
  answer: Answer | undefined;
  onAnswer(answer: Partial<Answer> & Pick<Answer, "id">): void;
  onNext?(): void;
}

export function LabStep({ variant, number, answer, onAnswer, onNext }: Props) {
  const { scene, editScene } = useScene();
  const names = useReading().value?.designs.map(({ name }) => name) ?? [];
  const { ask, caption } = variant;
  const catalog = useCatalog();
  const inputs = ownInputs(variant, catalog);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const { ask: _, step: __, ...onShow } = scene;
  const state = JSON.stringify(onShow);
  const entered = useRef(state);
  const keepScene = useEffectEvent(
    () => ask && onAnswer({ id: ask.id, scene: onShow, ...(ask.kind === "design" && askedIn(variant)) }),
  );
  useEffect(() => {
    if (state !== entered.current) keepScene();
    entered.current = state;
  }, [state]);

  const options = scene.designs.flatMap(({ hidden }, at) => (hidden ? [] : { value: `${at}`, label: names[at] ?? "" }));
  const paths = scene.controls?.shown ?? [usualControl(scene)];
  return (
    <div className="step">
      <section className="step-part step-predict" aria-label="Question">
        <h2 ref={heading} tabIndex={-1}>
          {[number && `Question ${number}`, caption].filter(Boolean).join(": ") || "Look"}
        </h2>
        {ask && (
          <>
            <p className="step-question">
              <Explained>{ask.question}</Explained>
            </p>
            <p className="note">
              {marksOf(ask)} {marksOf(ask) === 1 ? "mark" : "marks"}.{inputs && ` Your inputs: ${inputs}.`}
            </p>
            {ask.kind === "design" ? (
              <DesignAnswer {...{ ask, variant }} submitted={onShow} />
            ) : (
              <TypedAnswer
                ask={ask}
                text={answer?.text ?? ""}
                onText={(text) => onAnswer({ id: ask.id, text, ...askedIn(variant) })}
              />
            )}
            {answer && hadOtherInputs(variant, answer) && (
              <Notice tone="warning">
                You gave this answer with {describeInputs(answer, catalog) || "other inputs"}. Work it out anew.
              </Notice>
            )}
            {isReworded(variant, answer) && (
              <Notice tone="warning">You gave this answer to another wording: “{answer?.question}”</Notice>
            )}
          </>
        )}
      </section>
      <StepResults />
      <section className="step-part step-try" aria-label="Try">
        <h3>Try</h3>
        {/* Where the selected design is the answer, a look at another would replace it. */}
        {options.length > 1 && ask?.kind !== "design" && (
          <Select
            label="Design"
            value={`${scene.selected ?? 0}`}
            options={options}
            onChange={(at) => editScene((draft) => selectDesign(draft, Number(at)))}
          />
        )}
        <Controls paths={paths} plain />
      </section>
      <div className="step-part step-why">
        <div className="row">
          {onNext ? (
            <Button variant="primary" onClick={onNext}>
              Next step
            </Button>
          ) : (
            <p>That was the last step. Download your answers above, and hand in the file.</p>
          )}
        </div>
      </div>
    </div>
  );
}

function TypedAnswer({ ask, text, onText }: { ask: Ask; text: string; onText(text: string): void }) {
  const field = { label: "Your answer", value: text, onChange: onText };
  if (ask.kind === "sentence") return <TextField {...field} rows={4} maxLength={LIMITS.textCharacters} />;
  if (ask.kind === "choice") {
    return (
      <fieldset className="lab-choices" aria-label={field.label}>
        {[...new Set(ask.choices?.filter((choice) => choice.trim()))].map((choice) => (
          <label key={choice}>
            <input type="radio" name={ask.id} checked={text === choice} onChange={() => onText(choice)} /> {choice}
          </label>
        ))}
      </fieldset>
    );
  }
  const unit = ask.unit ?? "";
  const { value, problem } = readAnswer(text, unit);
  const advice = unit ? `A number in ${unit}, or with a unit of your own.` : "A number.";
  // Said quietly, since half-typed text is no mistake yet.
  const hint = !text.trim()
    ? advice
    : value === undefined
      ? problem
      : `Read as ${formatSetting(value, unitOf(unit).base)}.`;
  return <TextField {...field} maxLength={LIMITS.nameCharacters} hint={<span aria-live="polite">{hint}</span>} />;
}

/** The needs are stated and the numbers on show, so saying whether they are met gives nothing away. */
function DesignAnswer({ ask, variant, submitted }: { ask: Ask; variant: Scene; submitted: Scene }) {
  const { value: solution, problem } = useCall("solveQuestion", { scene: variant, submitted });
  return (
    <>
      <ul aria-label="Needs">
        {statedNeeds(ask.needs ?? {}).map((need) => (
          <li key={need}>{need}</li>
        ))}
      </ul>
      <p className="step-answer" role="status">
        {problem?.message}
        {!problem && solution?.kind === "design" && (
          <>
            Your answer: {solution.summary}. <strong>{describeSolution(solution)}</strong>
          </>
        )}
      </p>
    </>
  );
}
