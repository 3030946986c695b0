import { type ReactNode, Suspense, startTransition, useId, useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonProps, IconButton } from "./Button";
import { Icon, type IconName } from "./Icon";
import { ErrorBoundary } from "./OnDemand";
import { placeBeside } from "./placeBeside";
import "./floating.css";

export interface TriggerProps extends Pick<ButtonProps, "variant" | "className" | "disabled"> {
  label: string;
  /** Shows this icon in place of the label. */
  icon?: IconName;
}

interface PopoverProps extends TriggerProps {
  role?: "dialog" | "menu";
  children: (close: () => void) => ReactNode;
}

/** A button with a small sheet beside it, which Escape or a click elsewhere closes. Lazy contents open once loaded. */
export function Popover({ label, icon, role = "dialog", children, ...button }: PopoverProps) {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useLayoutEffect(() => {
    if (!open || !sheet.current || !anchor.current) return;
    placeBeside(sheet.current, anchor.current);
    sheet.current.querySelector<HTMLElement>(":is(button, input, select):enabled")?.focus({ preventScroll: true });
  }, [open]);

  const trigger = { ...button, ref: anchor, popoverTarget: id, "aria-haspopup": role, "aria-expanded": open };
  const naming = open ? { role, "aria-label": label } : {};
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} {...trigger} />
      ) : (
        <Button {...trigger}>
          {label}
          <Icon name="down" />
        </Button>
      )}
      <div
        ref={sheet}
        id={id}
        popover="auto"
        className={`floating floating-${role}`}
        {...naming}
        onToggle={({ target, currentTarget, newState }) =>
          target === currentTarget && startTransition(() => setOpen(newState === "open"))
        }
      >
        <ErrorBoundary>
          <Suspense>{open && children(() => sheet.current?.hidePopover())}</Suspense>
        </ErrorBoundary>
      </div>
    </>
  );
}
