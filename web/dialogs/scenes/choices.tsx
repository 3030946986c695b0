/** The choices of a lesson's step or a lab's question, as their author types them. */

import { LIMITS } from "../../core/document/rules";
import { Select } from "../../ui";

export const choicesIn = (typed: string, mostCharacters: number) =>
  typed.split("\n", LIMITS.choices).map((line) => [...line].slice(0, mostCharacters).join(""));

/** The right choice follows its text as lines come and go, and keeps its place while it is retyped. */
export function placeAfterEdit(right: number | null | undefined, before: string[] = [], after: string[] = []) {
  if (typeof right !== "number" || before.length === after.length) return right ?? undefined;
  const place = after.indexOf(before[right] ?? "");
  return place < 0 ? undefined : place;
}

interface Props {
  label: string;
  choices?: string[];
  right?: number | null;
  onChange(right: number | undefined): void;
}

export function RightChoice({ label, choices = [], right, onChange }: Props) {
  const options = choices.map((choice, at) => ({ value: `${at}`, label: choice })).filter(({ label }) => label.trim());
  return (
    <Select
      label={label}
      value={`${right ?? ""}`}
      options={[{ value: "", label: "Not said" }, ...options]}
      onChange={(picked) => onChange(picked ? Number(picked) : undefined)}
    />
  );
}
