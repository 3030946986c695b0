import { LIMITS } from "../../core/document/rules";
import { type Scene, useCall, type VariedInput } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import { findParameter, useCatalog, useStore } from "../../scene/state";
import { IconButton, NumberField, Select } from "../../ui";
import { parameterOptions } from "./StepEditor";

interface Props {
  scene: Scene;
  vary: VariedInput[];
  onChange(vary: VariedInput[]): void;
}

/** The inputs that each student draws for themselves, and their ranges. */
export function VariedInputs({ scene, vary, onChange }: Props) {
  const catalog = useCatalog();
  const { settle } = useStore();
  const controls = useCall("readScene", scene).value?.controls;
  const options = parameterOptions(catalog, "Add an input…").filter(({ value: path }) => {
    if (!path) return true;
    const kind = findParameter(catalog, path)?.kind;
    const isOffered = (kind === "whole" || kind === "real") && typeof controls?.[path]?.value === "number";
    return isOffered && !controls?.[path]?.unused && vary.every(({ parameter }) => parameter !== path);
  });
  function add(parameter: VariedInput["parameter"] | "") {
    if (!parameter) return;
    const [info, max] = [findParameter(catalog, parameter), Number(controls?.[parameter]?.value)];
    const half = info?.kind === "whole" ? Math.ceil(max / 2) : max / 2;
    onChange([...vary, { parameter, min: Math.max(half, info?.range?.[0] ?? 0), max }]);
  }
  return (
    <>
      <Select
        label="Differs from student to student"
        value=""
        options={options}
        disabled={vary.length >= LIMITS.variedInputs}
        onChange={add}
      />
      {vary.map((input, at) => {
        const { label, unit, whole } = parameterAxis(catalog, input.parameter);
        const [least, most] = findParameter(catalog, input.parameter)?.range ?? [];
        const end = (name: "min" | "max") => ({
          inline: true,
          unit,
          integer: whole,
          value: input[name],
          onChange: (value: number) => onChange(vary.with(at, { ...input, [name]: value })),
          onSettle: settle,
        });
        return (
          <div key={input.parameter} className="row">
            <NumberField label={`${label} from`} {...end("min")} min={least} max={input.max} />
            <NumberField label="to" {...end("max")} min={input.min} max={most} />
            <IconButton
              icon="close"
              label={`Give every student the same ${label}`}
              onClick={() => onChange(vary.toSpliced(at, 1))}
            />
          </div>
        );
      })}
    </>
  );
}
