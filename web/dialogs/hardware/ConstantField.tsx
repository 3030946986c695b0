import { useState } from "react";
import { formatSetting } from "../../chart";
import { type SheetRow, toProblem } from "../../core/engine";
import { Button, NumberField } from "../../ui";
import { ConstantRange } from "./ConstantRange";
import { Provenance } from "./Provenance";

interface ConstantProps {
  row: SheetRow;
  /** The built-in profile's value, if it has one. */
  original: number | null;
  onSet: (value: number | null) => Promise<void>;
  onRange: (range: [number, number] | undefined) => Promise<void>;
  onReset: () => void;
}

export function ConstantField({ row, original, onSet, onRange, onReset }: ConstantProps) {
  // A refused entry stays in the field with its reason, and both go once the constant changes.
  const [refused, setRefused] = useState<{ value: number | null; reason: string; inForce: unknown }>();
  if (refused && refused.inForce !== row.value) setRefused(undefined);
  function attempt(value: number | null) {
    setRefused(undefined);
    if (value === row.value) return;
    onSet(value).catch((error) => setRefused({ value, reason: toProblem(error).message, inForce: row.value }));
  }
  const reset = () => {
    setRefused(undefined);
    onReset();
  };
  const written = (value: number) => `${formatSetting(value)} ${row.unit}`.trim();
  const range = row.range && `${formatSetting(row.range[0])} to ${written(row.range[1])}`;
  const hint = (
    <>
      <Provenance {...row} range={range} />{" "}
      {row.origin === "yours" && (
        <Button variant="link" onClick={reset}>
          {original === null ? "Remove" : `Back to ${written(original)}`}
        </Button>
      )}
      {row.origin === "yours" && row.name !== "clockMhz" && <ConstantRange row={row} onRange={onRange} />}
    </>
  );
  return (
    <NumberField
      inline
      label={row.label}
      unit={row.unit || " "}
      value={(refused ?? row).value ?? undefined}
      hint={hint}
      problem={refused?.reason}
      onChange={attempt}
      onClear={() => (original === null ? reset() : attempt(null))}
      onAbandon={refused && (() => setRefused(undefined))}
    />
  );
}
