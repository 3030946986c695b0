import { useState } from "react";
import { type SheetRow, toProblem } from "../../core/engine";
import { NumberField } from "../../ui";

interface Props {
  row: SheetRow;
  onRange(range: [number, number] | undefined): Promise<void>;
}

/** The least and the most that a typed constant could be. An empty end is the value itself. */
export function ConstantRange({ row: { label, unit, value, range }, onRange }: Props) {
  const [problem, setProblem] = useState<string>();
  if (typeof value !== "number") return null;
  const [low, high] = range ?? [value, value];
  function set(ends: [number, number]) {
    setProblem(undefined);
    onRange(ends[0] === ends[1] ? undefined : ends).catch((error) => setProblem(toProblem(error).message));
  }
  const shared = { inline: true, unit: unit || " ", placeholder: "the same" };
  return (
    <fieldset className="constant-range" aria-label={`Range: ${label}`}>
      <NumberField
        {...shared}
        label="At least"
        value={low === value ? undefined : low}
        max={value}
        onChange={(typed) => set([typed, high])}
        onClear={() => set([value, high])}
      />
      <NumberField
        {...shared}
        label="At most"
        value={high === value ? undefined : high}
        min={value}
        onChange={(typed) => set([low, typed])}
        onClear={() => set([low, value])}
      />
      {problem && (
        <p className="field-problem" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
