import { formatSetting } from "../../chart";
import { makeMove } from "../../core/document/step";
import type { Catalog, LessonStep } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import { Button, Explained } from "../../ui";
import { findParameter, useCatalog, useStore } from "../state";

/** "Set Clock to 16 MHz". */
function describeMove(catalog: Catalog, { control, target }: LessonStep): string | undefined {
  const info = control && findParameter(catalog, control);
  if (!info) return undefined;
  const { label } = parameterAxis(catalog, control);
  if (typeof target === "boolean") return `Turn ${label} ${target ? "on" : "off"}`;
  if (typeof target === "number") {
    return `Set ${label} to ${info.kind === "listed" ? `${target} ${info.unit}`.trim() : formatSetting(target, info.unit)}`;
  }
  const choice = info.choices.find(({ value }) => value === target);
  return choice ? `Set ${label} to ${choice.label}` : `Change ${label}`;
}

/** Names the control and its value, for a reader who moves it by hand, and makes the move when pressed. */
export function Task({ step }: { step: LessonStep }) {
  const { editScene } = useStore();
  const move = describeMove(useCatalog(), step);
  return (
    <p>
      <Explained>{step.task ?? ""}</Explained>{" "}
      {move && (
        <Button variant="link" onClick={() => editScene((draft) => makeMove(draft, step))}>
          {move}
        </Button>
      )}
    </p>
  );
}

export const choicesOf = (step: LessonStep) => [...new Set(step.choices?.filter((choice) => choice.trim()))];
