import type { ReactNode } from "react";
import { useIsBusy } from "../state";

/** A result that a screen reader says once the page has caught up with the controls. */
export function Announced({ className, children }: { className: string; children: ReactNode }) {
  return (
    <p className={className} aria-live="polite" aria-busy={useIsBusy()}>
      {children}
    </p>
  );
}
