import { type ReactNode, useState } from "react";
import { Icon } from "./Icon";
import "./blocks.css";

interface DisclosureProps {
  summary: ReactNode;
  defaultOpen?: boolean;
  /** For a parent that keeps the state itself. */
  state?: [open: boolean, setOpen: (open: boolean) => void];
  children: ReactNode;
}

/** Its children are mounted only while it is open, so a closed one computes and loads nothing. */
export function Disclosure({ summary, defaultOpen = false, state, children }: DisclosureProps) {
  const own = useState(defaultOpen);
  const [open, setOpen] = state ?? own;
  return (
    <div className="disclosure">
      <button type="button" className="disclosure-summary" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={open ? "down" : "right"} />
        {summary}
      </button>
      {open && <div className="disclosure-body">{children}</div>}
    </div>
  );
}
