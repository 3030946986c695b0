import { useEffect } from "react";
import type { ParameterPath } from "../../core/engine";
import { soughtControl, useSignal } from "../state";

/** Takes the user to a control, which may only just have been drawn for them. */
export function useFocusWhenSought(path: ParameterPath): void {
  const isSought = useSignal(soughtControl) === path;
  useEffect(() => {
    if (!isSought) return;
    const input = document.querySelector<HTMLElement>(`.controls [name="${path}"]`);
    input?.focus({ focusVisible: true, preventScroll: true });
    input?.closest(".field")?.scrollIntoView({ block: "nearest" });
    soughtControl.set(undefined);
  }, [isSought, path]);
}
