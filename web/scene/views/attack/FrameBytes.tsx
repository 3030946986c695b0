import { useId, useState } from "react";
import { useChartTheme } from "../../../chart";
import type { AttackMove, FrameField } from "../../../core/engine";
import { Button } from "../../../ui";
import { hexOf } from "../frame/bytes";

/** A byte, by what lies there. */
export type Place = Pick<Extract<AttackMove, { kind: "flip" }>, "part" | "byte">;

const BEFORE_SECURITY = ["header", "address", "prefix"];

interface Props {
  fields: readonly FrameField[];
  /** The whole frame as it arrives, where a move has changed it. */
  arrived?: readonly number[];
  picked?: Place;
  onPick(place: Place): void;
}

/** The frame, field by field. Its bytes are one group of radio buttons, so arrows walk them. */
export function FrameBytes({ fields, arrived, picked, onPick }: Props) {
  const name = useId();
  const [isWhole, setWhole] = useState(!useChartTheme().projected);
  const lengthOf = (some: readonly FrameField[]) => some.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const laidOut = fields.map((field, index) => {
    const before = fields.slice(0, index);
    const [start, first] = [lengthOf(before), lengthOf(before.filter(({ part }) => part === field.part))];
    const now = field.bytes.map((byte, at) => arrived?.[start + at] ?? byte);
    return { ...field, first, now, isChanged: now.some((byte, at) => byte !== field.bytes[at]) };
  });
  const shown = laidOut.filter(({ part, isChanged }) => isWhole || isChanged || !BEFORE_SECURITY.includes(part));
  return (
    <div className="attack-frame" role="radiogroup" aria-label="The frame’s bytes">
      {shown.length < fields.length && <Button onClick={() => setWhole(true)}>Header…</Button>}
      {shown.map((field) => (
        <div key={field.name} className="attack-field" data-role={field.role}>
          <span className="note">
            {field.name}
            {field.part === "payload" && field.encrypted && ", encrypted"}
          </span>
          <div>
            {field.now.map((byte, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a byte is known by its place
              <label key={at} data-changed={byte !== field.bytes[at] || undefined}>
                <input
                  type="radio"
                  name={name}
                  aria-label={`${field.name}, byte ${at + 1}: ${hexOf(byte)}${byte === field.bytes[at] ? "" : ", changed"}`}
                  checked={picked?.part === field.part && picked.byte === field.first + at}
                  onChange={() => onPick({ part: field.part, byte: field.first + at })}
                />
                {hexOf(byte)}
              </label>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
