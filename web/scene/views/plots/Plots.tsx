import { type KeyboardEvent, memo, useLayoutEffect, useRef, useState } from "react";
import { Plot } from "../../../chart";
import type { Scene } from "../../../core/engine";
import {
  currentScene,
  findParameter,
  isFree,
  setParameter,
  useCatalog,
  useCharts,
  useCurves,
  useStore,
} from "../../state";
import { PlotActions } from "./PlotActions";
import "./plots.css";

/** Fills its parent, which must have a height. `plain` leaves out the buttons that change or export a plot. */
export const Plots = memo(function Plots({ plain }: { plain?: boolean }) {
  const { editScene } = useStore();
  const curves = useCurves();
  const charts = useCharts(curves);
  const [cursor, setCursor] = useState<number>();
  // By metric, since removing a plot moves the others.
  const [tables, setTables] = useState<Record<string, boolean>>({});
  const pick = usePick(curves?.scene);
  const element = useRef<HTMLDivElement>(null);
  // Measuring lays the new curves out at once, so that the next frame has only to paint them.
  useLayoutEffect(() => void (charts && element.current?.offsetHeight), [charts]);
  const focus = curves?.scene.focus ?? undefined;
  const shown = (charts ?? [])
    .map((chart, index) => ({ chart, index, id: figureId(curves?.scene, index) }))
    .filter(({ index }) => (focus ?? index) === index);
  const shrink = ({ key, target }: KeyboardEvent) => {
    if (key !== "Escape" || plain || focus === undefined || (target as Element).closest("[popover]")) return;
    editScene((draft) => Object.assign(draft, { focus: undefined }));
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div ref={element} className="plots" data-count={shown.length} onKeyDown={shrink}>
      {shown.map(({ chart, index, id }) => (
        <div key={index} className="plots-cell">
          <Plot
            chart={chart}
            cursor={cursor}
            onCursor={setCursor}
            onPick={pick}
            table={[tables[id] ?? false, (isOn) => setTables({ ...tables, [id]: isOn })]}
            actions={!plain && <PlotActions chart={chart} index={index} isFocused={focus === index} />}
          />
        </div>
      ))}
    </div>
  );
});

/** A plot's metric, and how many before it have the same. */
function figureId(scene: Scene | undefined, index: number): string {
  const metrics = scene?.figures.map(({ metric }) => metric) ?? [];
  return `${metrics[index]} ${metrics.slice(0, index).filter((metric) => metric === metrics[index]).length}`;
}

/** Moves the current point to a clicked x, unless the author has fixed that parameter. */
function usePick(scene: Scene | undefined) {
  const store = useStore();
  const catalog = useCatalog();
  const info = scene && findParameter(catalog, scene.x.parameter);
  if (!scene || !info?.range || !isFree(scene, info.path)) return undefined;
  const [least, most] = info.range;
  return (x: number) => {
    const round = info.kind === "real" ? Number(x.toPrecision(3)) : Math.round(x);
    const isAllowed = info.kind === "listed" ? info.listed.includes(round) : round >= least && round <= most;
    // The curves may still be those of the last axis.
    const isCurrent = currentScene(store.get().document).x.parameter === info.path;
    if (isAllowed && isCurrent) store.editScene((draft) => setParameter(draft, info.path, round));
  };
}
