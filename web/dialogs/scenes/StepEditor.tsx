import { groupsOf } from "../../core/document/declarations";
import { LIMITS } from "../../core/document/rules";
import type { Catalog, LessonStep, ParameterInfo, ParameterPath, Scene, Setting } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import { findParameter, useCatalog, useReading, useStore } from "../../scene/state";
import { Explanation } from "../../scene/step/Explanation";
import { NumberField, type Option, Select, TextField, Toggle } from "../../ui";
import { choicesIn, placeAfterEdit, RightChoice } from "./choices";

const PLACEHOLDER_HELP =
  "The core fills in what stands in braces. {latency 2} is the second design's latency as the step starts, and " +
  "{latency 2 after} once the control has moved. {energy 2 / energy 1} is a ratio; {energy 2 vs energy 1} reads " +
  "“…% more” or “…% less”.";

/** Every parameter under its heading, after an option for none. */
export function parameterOptions(catalog: Catalog, none: string): Option<ParameterPath | "">[] {
  const options = groupsOf(catalog.parameters).flatMap(({ name, parameters }) =>
    parameters.map(({ path }) => ({ value: path, label: parameterAxis(catalog, path).label, group: name })),
  );
  return [{ value: "", label: none }, ...options];
}

interface Props {
  scene: Scene;
  step: LessonStep;
  amend(fields: Partial<Scene>, gesture?: string): void;
}

export function StepEditor({ scene, step, amend }: Props) {
  const catalog = useCatalog();
  const { settle } = useStore();
  const controls = useReading().value?.controls;
  const { textCharacters, nameCharacters } = catalog.limits;
  const info = step.control ? findParameter(catalog, step.control) : undefined;
  const edit = (fields: Partial<LessonStep>) => amend({ step: { ...step, ...fields } }, Object.keys(fields).join());
  const text = (name: "question" | "task" | "explanation") => ({
    value: step[name] ?? "",
    maxLength: textCharacters,
    onChange: (typed: string) => edit({ [name]: typed }),
    onBlur: settle,
  });

  function listChoices(typed: string) {
    const choices = choicesIn(typed, nameCharacters);
    edit({ choices, right: placeAfterEdit(step.right, step.choices, choices) });
  }

  function pickControl(control: ParameterPath | "") {
    const chosen = scene.controls?.shown;
    const shown = chosen && control ? [...new Set([...chosen, control])] : chosen;
    amend({
      step: { ...step, control, target: control ? controls?.[control]?.value : undefined },
      controls: { ...scene.controls, shown },
    });
  }

  return (
    <>
      <TextField label="Question" rows={2} {...text("question")} />
      <TextField
        label="Predictions to choose from"
        hint={`One on each line, and at most ${LIMITS.choices}.`}
        rows={3}
        value={step.choices?.join("\n") ?? ""}
        onChange={listChoices}
        onBlur={settle}
      />
      <RightChoice
        label="The prediction that comes true"
        choices={step.choices}
        right={step.right}
        onChange={(right) => edit({ right })}
      />
      <TextField label="Task" rows={2} {...text("task")} />
      <div className="step-move">
        <Select
          label="Control to move"
          value={step.control ?? ""}
          options={parameterOptions(catalog, "None")}
          onChange={pickControl}
        />
        {info && <Target info={info} value={step.target} onChange={(target) => edit({ target })} />}
      </div>
      <TextField label="Explanation" rows={6} hint={PLACEHOLDER_HELP} {...text("explanation")} />
      {step.explanation && (
        <div className="stack step-preview">
          <Explanation scene={scene} />
        </div>
      )}
    </>
  );
}

function Target({ info, value, onChange }: { info: ParameterInfo; value: unknown; onChange(value: Setting): void }) {
  const label = "Move it to";
  if (info.kind === "flag") return <Toggle label="Turn it on" checked={value === true} onChange={onChange} />;
  if (info.kind === "listed") {
    const options = info.listed.map((number) => ({ value: `${number}`, label: `${number}` }));
    return (
      <Select label={label} value={`${value}`} options={options} onChange={(picked) => onChange(Number(picked))} />
    );
  }
  if (!info.range) return <Select label={label} value={`${value}`} options={info.choices} onChange={onChange} />;
  const [min, max] = info.range;
  const number = typeof value === "number" ? value : undefined;
  return (
    <NumberField {...{ label, min, max, onChange }} value={number} unit={info.unit} integer={info.kind === "whole"} />
  );
}
