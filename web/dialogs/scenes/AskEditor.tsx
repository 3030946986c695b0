import type { AnswerKey, Ask, Scene } from "../../core/engine";
import { LIMITS, useStore } from "../../scene/state";
import { Explanation } from "../../scene/step/Explanation";
import { NeedsFields, needsKeys } from "../../scene/views/choose/NeedsFields";
import { Button, Notice, NumberField, TextField } from "../../ui";
import { KeyEditor } from "./KeyEditor";
import { VariedInputs } from "./VariedInputs";

const KEY_EXCHANGE = "suite.keyExchange";

interface Props {
  scene: Scene;
  ask: Ask;
  amend(fields: Partial<Scene>, gesture?: string): void;
}

/** One question of a lab. */
export function AskEditor({ scene, ask, amend }: Props) {
  const { settle } = useStore();
  const edit = (fields: Partial<Ask>) => amend({ ask: { ...ask, ...fields } }, Object.keys(fields).join());
  const editKey = (fields: AnswerKey) => edit({ key: { ...ask.key, ...fields } });
  const long = { maxLength: LIMITS.textCharacters, onBlur: settle };
  const { explanation = "" } = ask.key ?? {};
  const shown = scene.controls?.shown;
  const lacksKeys = needsKeys(ask.needs ?? {}) > 0 && shown && !shown.includes(KEY_EXCHANGE);
  return (
    <>
      <TextField label="Question" rows={2} {...long} value={ask.question} onChange={(question) => edit({ question })} />
      <NumberField
        inline
        label="Marks"
        min={0}
        max={LIMITS.marks}
        value={ask.marks ?? 1}
        onChange={(marks) => edit({ marks })}
        onSettle={settle}
      />
      {ask.kind === "design" && (
        <div className="ask-needs">
          <NeedsFields needs={ask.needs ?? {}} onChange={(needs) => edit({ needs })} />
          {lacksKeys && (
            <Notice tone="warning">
              Students cannot choose a key exchange.{" "}
              <Button
                variant="link"
                onClick={() => amend({ controls: { ...scene.controls, shown: [...shown, KEY_EXCHANGE] } })}
              >
                Show that control
              </Button>
            </Notice>
          )}
          <p className="note">
            Students may move the controls on show, above. With none chosen: suite, hardware, clock and cores, and the
            key exchange if a need calls for one. Try it as a student, to be sure that it can be met.
          </p>
        </div>
      )}
      {(ask.kind === "choice" || ask.kind === "number") && <KeyEditor {...{ scene, ask, edit }} />}
      <VariedInputs scene={scene} vary={ask.vary ?? []} onChange={(vary) => edit({ vary })} />
      <TextField
        label="Explanation, for the marker"
        rows={2}
        {...long}
        value={explanation}
        onChange={(text) => editKey({ explanation: text })}
      />
      {explanation.includes("{") && (
        <div className="stack step-preview">
          <Explanation scene={{ ...scene, step: { question: "", explanation } }} />
        </div>
      )}
    </>
  );
}
