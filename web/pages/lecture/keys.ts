import { useEffectEvent, useLayoutEffect } from "react";

/** Each action's keys, as `KeyboardEvent.key` in lower case. A clicker's blank-screen button sends B or a full stop. */
export const KEYS = {
  next: { keys: ["pagedown", "arrowright"], label: "Page Down", does: "Next scene" },
  previous: { keys: ["pageup", "arrowleft"], label: "Page Up", does: "Previous scene" },
  first: { keys: ["home"], label: "Home", does: "First scene" },
  cover: { keys: ["h", "b", "."], label: "H", does: "Hide or reveal the result" },
  reset: { keys: ["r"], label: "R", does: "Reset the scene to how it was saved" },
  plot: { keys: ["v"], label: "V", does: "View each plot alone, then all" },
  explain: { keys: ["w"], label: "W", does: "Why: a lesson step's explanation" },
  code: { keys: ["q"], label: "Q", does: "QR code of this scene" },
  scenes: { keys: ["s"], label: "S", does: "Save, caption and reorder scenes" },
  fullScreen: { keys: ["f"], label: "F", does: "Full screen" },
  help: { keys: ["?"], label: "?", does: "These keys" },
  leave: { keys: ["p", "escape"], label: "P or Esc", does: "Leave lecture mode" },
};

export type Action = keyof typeof KEYS;
export type Actions = Record<Action, () => void>;

/** What a field, a plot or a tooltip needs for itself. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  const isIn = (selector: string) => target instanceof HTMLElement && target.matches(selector);
  const isTyping = isIn('input[type="text"]');
  if (key === "Escape") return isTyping || document.querySelector(":popover-open, .plot-readout") !== null;
  if (/^(Arrow|Home)/.test(key)) return isIn('input, select, textarea, [tabindex="0"]');
  // A number needs only its decimal mark, and a message every letter.
  return isTyping && (key === "." || (key.length === 1 && !isIn(".number-text")));
}

/** Takes the keys before a slider or a list can, since the focus stays on whichever was last touched. */
export function useLectureKeys(actions: Actions): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = (Object.keys(KEYS) as Action[]).find((name) => KEYS[name].keys.includes(event.key.toLowerCase()));
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    const dialog = document.querySelector("dialog[open]");
    // A clicker cannot close the QR code, so the keys work through the lecture's own sheets.
    if (dialog && (!dialog.closest(".lecture") || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) actions[action]();
  });
  // Before the first paint, or a key pressed as the lecture appears would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}
