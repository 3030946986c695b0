import { useEffect } from "react";
import { presenting, useStore } from "../../scene/state";

/** Undo and redo anywhere outside a text field, and P for lecture mode. */
export function useShortcuts(): void {
  const store = useStore();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target as HTMLElement;
      if (event.defaultPrevented || event.altKey || target.matches('textarea, input[type="text"]')) return;
      const key = event.key.toLowerCase();
      const command = event.ctrlKey || event.metaKey;
      if (command && key === "z" && !event.shiftKey) store.undo();
      else if (command && (key === "z" || key === "y")) store.redo();
      else if (!command && key === "p" && !target.closest("input:not([type=range]), select, dialog, [popover]")) {
        presenting.set(!presenting.get());
      } else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [store]);
}
