import { type DOMAttributes, type FocusEvent, useLayoutEffect, useRef } from "react";

/** For a panel of controls: one that its own change moves, as out of "More", takes the focus with it. */
export function useFollowingFocus(): Pick<DOMAttributes<HTMLElement>, "onFocus" | "onBlur"> {
  const last = useRef<{ panel: HTMLElement; control: Element }>(null);
  useLayoutEffect(() => {
    if (!last.current || last.current.control.isConnected) return;
    const { panel, control } = last.current;
    last.current = null;
    panel.querySelector<HTMLElement>(`[name="${control.getAttribute("name")}"]`)?.focus();
  });
  return {
    onFocus({ currentTarget, target }: FocusEvent<HTMLElement>) {
      last.current = { panel: currentTarget, control: target };
    },
    onBlur() {
      last.current = null;
    },
  };
}
