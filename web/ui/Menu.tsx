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

export function Menu({ items, ...trigger }: TriggerProps & { items: readonly MenuItem[] }) {
  return (
    <Popover role="menu" {...trigger}>
      {(close) => <MenuItems items={items} close={close} />}
    </Popover>
  );
}

export function MenuItems({ items, close }: { items: readonly MenuItem[]; close(): void }) {
  return items.map(({ label, detail, startsGroup, disabled, onSelect }, index) => (
    <button
      // biome-ignore lint/suspicious/noArrayIndexKey: two items may read alike
      key={index}
      type="button"
      role="menuitem"
      className={startsGroup && index > 0 ? "menu-item menu-item-first" : "menu-item"}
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
  ));
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...(event.currentTarget.parentElement?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const here = items.indexOf(event.currentTarget);
  const target = { ArrowDown: (here + 1) % items.length, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  items.at(target)?.focus();
}
