import type { KeyboardEvent } from "react";
import { Popover, type TriggerProps } from "./Popover";

export interface MenuItem {
  label: string;
  /** A second, quieter line. */
  detail?: string;
  /** Draws a rule above the item. */
  startsGroup?: boolean;
  disabled?: boolean;
  onSelect: () => void;
}

/** `items` may be a function, which is asked when the menu opens. */
export function Menu({ items, ...trigger }: TriggerProps & { items: readonly MenuItem[] | (() => MenuItem[]) }) {
  return (
    <Popover role="menu" {...trigger}>
      {(close) =>
        (typeof items === "function" ? items() : items).map(
          ({ label, detail, startsGroup, disabled, onSelect }, index) => (
            <button
              // biome-ignore lint/suspicious/noArrayIndexKey: two items may read alike
              key={index}
              type="button"
              role="menuitem"
              className={startsGroup ? "menu-item menu-item-first" : "menu-item"}
              disabled={disabled}
              onKeyDown={(event) => (event.key === "Tab" ? close() : moveFocus(event))}
              onClick={() => {
                close();
                onSelect();
              }}
            >
              {label}
              {detail && <span className="note">{detail}</span>}
            </button>
          ),
        )
      }
    </Popover>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...(event.currentTarget.parentElement?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const here = items.indexOf(event.currentTarget);
  const target = { ArrowDown: (here + 1) % items.length, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  items.at(target)?.focus();
}
