import { type ReactNode, useId } from "react";
import "./field.css";

/** What every labelled control accepts. */
export interface FieldProps {
  label: string;
  name?: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** Puts the label beside the control instead of above it. */
  inline?: boolean;
  /** One line on what the control means, shown when its label is hovered and read out on focus. */
  help?: string;
  /** A remark under the control, such as why it has no effect. */
  hint?: ReactNode;
  /** Why the value is refused, and what would work. */
  problem?: string | null;
  /** Shown after the label, outside the control's accessible name. */
  aside?: ReactNode;
  disabled?: boolean;
}

/** The attributes that tie an input to its label and remarks. */
export interface Wiring {
  id: string;
  name: string | undefined;
  disabled: boolean | undefined;
  "aria-describedby": string;
  "aria-invalid": true | undefined;
}

interface FrameProps extends FieldProps {
  className?: string;
  children: (wiring: Wiring) => ReactNode;
}

export function Field(props: FrameProps) {
  const { label, name, hideLabel, inline, help, hint, problem, aside, disabled, className = "", children } = props;
  const id = useId();
  return (
    <div className={`field ${inline ? "field-inline" : ""} ${className}`}>
      <div className={hideLabel ? "visually-hidden" : "field-label"}>
        <label htmlFor={id} title={help}>
          {label}
        </label>
        {aside}
      </div>
      {children({
        id,
        name,
        disabled,
        "aria-describedby": `${id}-remarks`,
        "aria-invalid": problem ? true : undefined,
      })}
      <div id={`${id}-remarks`} className="field-remarks">
        {problem && (
          <p ref={bringIntoSight} className="field-problem" role="alert">
            {problem}
          </p>
        )}
        {hint && <div className="note">{hint}</div>}
        {help && <span hidden>{help}</span>}
      </div>
    </div>
  );
}

/** A refusal of what the user is doing right now must not appear below the edge of the window. */
function bringIntoSight(message: HTMLElement | null): void {
  if (message?.closest(".field")?.matches(":focus-within")) message.scrollIntoView({ block: "nearest" });
}
