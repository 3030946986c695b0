import { type CSSProperties, createContext, use, useEffect, useEffectEvent, useMemo, useState } from "react";
import { Field, type FieldProps, type Wiring } from "./Field";
import { type SliderRange, sliderScale, valueInMove } from "./sliderScale";
import { type Limits, readNumber, showNumber, type TypedNumber } from "./typedNumber";

export interface NumberFieldProps extends FieldProps, Limits {
  value: number | undefined;
  unit?: string;
  /** Adds a slider, whose range may be narrower than what can be typed. */
  slider?: SliderRange;
  placeholder?: string;
  /** Another way to type the value, beside a plain number. */
  words?: Words;
  /** A further check of a typed number: gives the reason to refuse it, if there is one. */
  refuse?: (value: number) => string | undefined;
  /** Called with good values only, and throughout a drag. */
  onChange: (value: number) => void;
  /** Called when a drag, a key press or a typed entry ends. */
  onSettle?: () => void;
  /** Makes the number optional: called when the field is emptied. */
  onClear?: () => void;
  /** Called on Escape, for a parent that keeps a refused entry on show itself. */
  onAbandon?: () => void;
}

export interface Words {
  read(text: string): number | undefined;
  /** Nothing where the number reads as well. */
  say(value: number): string | undefined;
  /** For a refusal: "once a minute". */
  example: string;
}

/** An entry in progress. */
interface Draft {
  text: string;
  /** The value as it began. What a pause has applied since is taken back if the entry is refused or abandoned. */
  before: number | undefined;
  problem?: string;
}

/** Names what the fields inside describe, such as a design. An entry does not outlive it. */
export const FieldSubject = createContext("");

/** Long enough that "100" is not read as 1 and 10 on the way. */
const TYPING_PAUSE_MS = 450;
/** The placeholder of a limit that is not set, whose slider rests at its far end. */
export const UNLIMITED = "any";
const UNFINISHED = /(^|[.,-]|\de)$/i;

export function NumberField(props: NumberFieldProps) {
  const {
    value,
    unit,
    slider,
    placeholder,
    words,
    refuse,
    onChange,
    onSettle,
    onClear,
    onAbandon,
    min,
    max,
    integer,
    ...field
  } = props;
  const [draft, setDraft] = useState<Draft>();
  const [lastValue, setLastValue] = useState(value);
  if (!Object.is(value, lastValue)) {
    setLastValue(value);
    // A value from elsewhere (the slider, undo) replaces whatever was being typed.
    const isOwn = draft && (draft.problem ? draft.before : read(draft.text).value) === value;
    if (draft && !isOwn) setDraft(undefined);
  }
  const subject = use(FieldSubject);
  const [lastSubject, setLastSubject] = useState(subject);
  if (subject !== lastSubject) {
    setLastSubject(subject);
    setDraft(undefined);
  }
  // A refusal goes when its reason does, as when the other end of a range has moved.
  if (draft?.problem && (field.disabled || judge(draft.text).problem !== draft.problem)) setDraft(undefined);

  const before = draft ? draft.before : value;

  function read(text: string): TypedNumber {
    const limits = { min, max, integer };
    const typed = readNumber(text, limits, unit);
    if (!words || typed.value !== undefined || !/[a-z/]/i.test(text)) return typed;
    const meant = words.read(text);
    if (meant === undefined) return { problem: `${typed.problem} Words such as “${words.example}” work too.` };
    const { problem } = readNumber(`${meant}`, limits);
    return problem ? { problem: `That is ${showNumber(meant)} ${unit}. ${problem}` } : { value: meant };
  }

  function judge(text: string): { value?: number; problem?: string } {
    const typed = read(text);
    return typed.value === undefined ? typed : { value: typed.value, problem: refuse?.(typed.value) };
  }

  function apply(text: string): boolean {
    if (onClear && !text.trim()) {
      if (value !== undefined) onClear();
      return true;
    }
    const { value: typed, problem } = judge(text);
    setDraft({ text, problem, before });
    if (problem) restore();
    else if (typed !== undefined && typed !== value) onChange(typed);
    return !problem;
  }

  function restore() {
    if (before === value) return;
    if (before === undefined) onClear?.();
    else onChange(before);
  }

  function finish() {
    if (!draft || !apply(draft.text)) return;
    setDraft(undefined);
    onSettle?.();
  }

  // Words are not refused before they are all there.
  const applyAfterPause = useEffectEvent(
    (text: string) => (words && /[a-z/]/i.test(text) && judge(text).problem) || apply(text),
  );
  const typedText = draft?.text;
  useEffect(() => {
    if (typedText === undefined || UNFINISHED.test(typedText)) return;
    const timer = setTimeout(() => applyAfterPause(typedText), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typedText]);

  const said = value === undefined ? undefined : words?.say(value);
  const text = typedText ?? said ?? (value === undefined ? "" : showNumber(value));
  return (
    <Field {...field} problem={draft?.problem ?? field.problem} className={slider ? "field-slider" : ""}>
      {(wiring) => (
        <>
          <span className="input number-entry">
            <input
              {...wiring}
              className="number-text"
              type="text"
              inputMode={!words && min !== undefined && min >= 0 ? "decimal" : "text"}
              autoComplete="off"
              placeholder={placeholder}
              style={{ "--characters": text.length } as CSSProperties}
              value={text}
              onChange={(event) => setDraft({ text: event.target.value, before })}
              onBlur={finish}
              onKeyDown={(event) => {
                if (event.key === "Enter") finish();
                if (event.key !== "Escape" || !(draft || onAbandon)) return;
                // This Escape is the entry's, and leaves a dialog open.
                event.preventDefault();
                setDraft(undefined);
                restore();
                onAbandon?.();
              }}
            />
            {unit && !(words && /[a-df-z]/i.test(text)) && <span className="note">{unit}</span>}
          </span>
          {slider && <Slider {...props} slider={slider} wiring={wiring} />}
        </>
      )}
    </Field>
  );
}

function Slider(props: NumberFieldProps & { slider: SliderRange; wiring: Wiring }) {
  const { label, unit = "", placeholder, integer, wiring, onChange, onSettle } = props;
  const { min, max, log, step } = props.slider;
  const scale = useMemo(() => sliderScale({ min, max, log, step }, integer), [min, max, log, step, integer]);
  const value = props.value ?? (placeholder === UNLIMITED ? max : min);
  const position = scale.positionOf(value);
  const [start, setStart] = useState<number>();
  const moveTo = (to: number) => {
    setStart(start ?? value);
    onChange(valueInMove(scale, start ?? value, to));
  };
  const settle = () => {
    setStart(undefined);
    onSettle?.();
  };
  return (
    <input
      className="slider"
      type="range"
      aria-label={label}
      aria-valuetext={
        props.value === undefined ? placeholder : (props.words?.say(value) ?? `${showNumber(value)} ${unit}`.trim())
      }
      aria-describedby={wiring["aria-describedby"]}
      disabled={wiring.disabled}
      min={scale.min}
      max={scale.max}
      step={scale.step}
      value={position}
      style={{ "--filled": (position - scale.min) / (scale.max - scale.min || 1) } as CSSProperties}
      onChange={(event) => moveTo(event.target.valueAsNumber)}
      onPointerUp={settle}
      onBlur={settle}
    />
  );
}
