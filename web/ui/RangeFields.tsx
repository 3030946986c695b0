import type { DisplayUnit } from "../chart";
import type { Bounds } from "./bounds";
import { NumberField } from "./NumberField";
import { Toggle } from "./Toggle";
import { showNumber } from "./typedNumber";

interface Props {
  bounds: Bounds;
  /** The range as it is drawn now, which locking keeps. */
  drawn: readonly [number, number];
  unit: DisplayUnit;
  log: boolean;
  /** What a bound may be at all, in base units. */
  least?: number;
  most?: number;
  onChange(bounds: Bounds, gesture?: string): void;
  onSettle(): void;
}

/** An axis' two ends. A typed end is locked, and an empty one follows the data. */
export function RangeFields({ bounds, drawn, unit, log, least, most, onChange, onSettle }: Props) {
  const inUnit = (value: number | null | undefined) => (typeof value === "number" ? value / unit.size : undefined);
  const isLocked = typeof bounds.min === "number" || typeof bounds.max === "number";

  function refusal(end: "min" | "max", typed: number): string | undefined {
    const [min, max] = [inUnit(bounds.min), inUnit(bounds.max)];
    if (log && typed <= 0) return "A log axis lies above zero.";
    if (end === "min" && max !== undefined && typed >= max) return `Type less than ${showNumber(max)}.`;
    const floor = min ?? inUnit(least);
    return end === "max" && floor !== undefined && typed <= floor ? `Type more than ${showNumber(floor)}.` : undefined;
  }

  const field = (end: "min" | "max", label: string) => (
    <NumberField
      label={label}
      value={inUnit(bounds[end])}
      unit={unit.symbol}
      placeholder="auto"
      min={inUnit(least)}
      max={inUnit(most)}
      refuse={(typed) => refusal(end, typed)}
      onChange={(typed) => onChange({ [end]: Number((typed * unit.size).toPrecision(12)) }, `range ${end}`)}
      onClear={() => onChange({ [end]: undefined })}
      onSettle={onSettle}
    />
  );
  return (
    <>
      <div className="range-fields">
        {field("min", "From")}
        {field("max", "To")}
      </div>
      <Toggle
        label="Lock the range"
        checked={isLocked}
        onChange={(lock) => onChange(lock ? { min: drawn[0], max: drawn[1] } : { min: undefined, max: undefined })}
      />
    </>
  );
}
