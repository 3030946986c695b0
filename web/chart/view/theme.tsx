import { createContext, useContext, useMemo, useSyncExternalStore } from "react";
import { PALETTES, SCALES, type Theme } from "../theme";

/** Wrap charts in `<PlotTheme value="lecture">` for a projector. */
export const PlotTheme = createContext<keyof typeof SCALES>("page");

const prefersDark = globalThis.matchMedia?.("(prefers-color-scheme: dark)");

// Kept, not read at each render: Chromium drops the event of a change that `matches` has already shown.
let isDark = prefersDark?.matches;
prefersDark?.addEventListener("change", ({ matches }) => {
  isDark = matches;
});

function subscribe(changed: () => void): () => void {
  prefersDark.addEventListener("change", changed);
  return () => prefersDark.removeEventListener("change", changed);
}

/** The colours and sizes of the charts on this part of the page. */
export function useChartTheme(): Theme {
  const dark = useSyncExternalStore(subscribe, () => isDark);
  const scale = useContext(PlotTheme);
  return useMemo(() => ({ ...PALETTES[dark ? "dark" : "light"], ...SCALES[scale] }), [dark, scale]);
}
