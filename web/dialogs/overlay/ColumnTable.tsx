import type { Column, ColumnAnswer } from "../../core/overlay/columns";
import { quantitiesOf } from "../../core/overlay/headings";
import { readWritten } from "../../core/overlay/numbers";
import type { Question } from "../../core/overlay/problem";
import { SPREAD_KINDS, type SpreadKind } from "../../core/overlay/spreadColumns";
import { findUnit, unitsFor } from "../../core/overlay/units";
import { useCatalog, useScene } from "../../scene/state";
import { Select } from "../../ui";

interface Props {
  columns: readonly Column[];
  question: Question | undefined;
  onAnswer(column: number, answer: ColumnAnswer): void;
}

/** What each column of numbers was taken for, with the means to correct it. */
export function ColumnTable({ columns, question, onAnswer }: Props) {
  const quantities = quantitiesOf(useCatalog(), useScene().scene);
  const options = [
    { value: "", label: "Leave out" },
    ...quantities.map(({ id, label, axis }) => ({
      value: id,
      label,
      group: axis === "x" ? "Along the x axis" : "Measured",
    })),
    ...Object.entries(SPREAD_KINDS).map(([value, { label }]) => ({ value, label, group: "Error bars" })),
  ];
  const numeric = columns.filter(({ samples, quantity }) => quantity || samples.length > 0);
  if (numeric.length === 0) return null;
  return (
    <ul className="overlay-columns" aria-label="Columns">
      {numeric.map((column) => (
        <li key={column.index}>
          <div>
            {column.title}
            <p className="note">{column.samples.join(" · ")}</p>
          </div>
          <Select
            hideLabel
            label={`What ${column.title} holds`}
            value={column.quantity?.id ?? column.spread?.kind ?? ""}
            options={options}
            onChange={(held) => onAnswer(column.index, answerFor(held))}
          />
          {column.spread && <span className="note">of {columns[column.spread.of]?.title}</span>}
          <UnitSelect column={column} question={question} onAnswer={onAnswer} />
        </li>
      ))}
    </ul>
  );
}

const answerFor = (held: string): ColumnAnswer =>
  Object.hasOwn(SPREAD_KINDS, held) ? { quantity: "", spread: held as SpreadKind } : { quantity: held };

function UnitSelect({ column, question, onAnswer }: Omit<Props, "columns"> & { column: Column }) {
  const { index, title, quantity, unit, samples } = column;
  if (!quantity) return null;
  const offered = unitsFor(quantity.unit).map(({ symbol }) => ({ value: symbol, label: symbol || "no unit" }));
  const isAsked = question?.about === "column" && question.column === index;
  const usual = quantity.axis === "x" || offered.length === 1 ? quantity.unit : "";
  const known = findUnit(unit || readWritten(samples[0] ?? "")?.unit || usual, quantity.unit)?.symbol;
  const unsettled = { value: "?", label: isAsked ? "Which unit?" : "Unit…", disabled: true };
  const value = isAsked ? undefined : known;
  return (
    <Select
      hideLabel
      label={`The unit of ${title}`}
      value={value ?? unsettled.value}
      options={value === undefined ? [unsettled, ...offered] : offered}
      onChange={(picked) => onAnswer(index, { quantity: quantity.id, unit: picked })}
    />
  );
}
