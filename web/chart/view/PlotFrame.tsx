/** Any kind of chart on a page: its size and theme, the cursor, the keyboard and the table view. */

import { type KeyboardEvent, lazy, type MouseEvent, type ReactNode, Suspense, useId, useMemo, useState } from "react";
import type { ChartKind, Spot } from "../draw/panel";
import { layout } from "../layout";
import type { Chart } from "../types";
import "./chart.css";
import { Marks } from "./Marks";
import { Readout, spoken } from "./Readout";
import { useChartTheme } from "./theme";
import { useSize } from "./useSize";
import { inside, walk } from "./walk";

const DataTable = lazy(async () => ({ default: (await import("./DataTable")).DataTable }));

const TABLE_ICON = (
  <svg
    viewBox="0 0 16 16"
    width="16"
    height="16"
    fill="none"
    stroke="currentColor"
    strokeWidth="1.3"
    aria-hidden="true"
  >
    <path d="M2 3h12v10H2zM2 6.5h12M2 9.75h12M6.5 3v10" />
  </svg>
);

/** A plot fills its parent, which must have a height. */
export interface PlotProps<C extends Chart> {
  chart: C;
  /** Draws the chart's title above its y axis' title. */
  titled?: boolean;
  /** Buttons for the top right corner. Give them the class "plot-action". */
  actions?: ReactNode;
  /** Whether it shows as a table, for a parent whose plots change places. */
  table?: [isOn: boolean, set: (isOn: boolean) => void];
}

interface Props<C extends Chart> extends PlotProps<C> {
  kind: ChartKind<C>;
  /** The column in which another chart has the cursor. */
  echo?: number;
  onMove?(spot: Spot | undefined): void;
  onPick?(spot: Spot): void;
}

export function PlotFrame<C extends Chart>({ kind, chart, titled, actions, table, echo, onMove, onPick }: Props<C>) {
  const theme = useChartTheme();
  const helpId = useId();
  const [figure, size] = useSize<HTMLElement>();
  const [toolbar, { width: reserved }] = useSize<HTMLDivElement>();
  const [cursor, setCursor] = useState<Spot & { typed: boolean }>();
  const ownTable = useState(false);
  const [tabular, setTabular] = table ?? ownTable;
  const panel = useMemo(
    () => layout(kind, chart, size, theme, { titled, reserved }),
    [kind, chart, size, theme, titled, reserved],
  );
  const summary = useMemo(() => kind.summary(chart), [kind, chart]);

  const { probe } = panel;
  const spot = cursor && probe.columns > 0 ? inside(probe, cursor) : undefined;
  const reading = spot && probe.read(spot);
  const over = reading?.marks ?? (echo === undefined ? undefined : probe.echo?.(echo)) ?? panel.resting ?? [];

  const move = (next?: Spot, typed = false) => {
    if (next?.column === cursor?.column && next?.row === cursor?.row && typed === !!cursor?.typed) return;
    setCursor(next && { ...next, typed });
    onMove?.(next);
  };
  const under = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    // A move has fractional pixels and a click whole ones, and both must find the same cell.
    return probe.columns > 0 ? probe.nearest(Math.floor(clientX) - left, Math.floor(clientY) - top) : undefined;
  };
  const onClick = (event: MouseEvent) => {
    const picked = under(event);
    move(picked);
    if (picked) onPick?.(picked);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = walk(probe, spot ?? probe.start, event.key, event.shiftKey);
    if (next) move(next, true);
    else if (event.key === "Enter" && spot && onPick) onPick(spot);
    else if (event.key === "Escape" && spot) move();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <figure ref={figure} className="plot" style={{ fontSize: theme.fontSize }}>
      {tabular ? (
        <Suspense>
          <DataTable title={chart.title} table={kind.table(chart)} />
        </Suspense>
      ) : (
        <div
          className="plot-surface"
          role="application"
          aria-roledescription="chart"
          aria-label={chart.title}
          aria-describedby={helpId}
          data-pickable={onPick && ""}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys
          tabIndex={0}
          onPointerMove={(event) => move(under(event))}
          onPointerLeave={(event) => event.pointerType !== "touch" && move()}
          onPointerCancel={() => move()}
          onBlur={() => move()}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          {size.width > 0 && (
            <svg width={size.width} height={size.height} role="img" aria-label={summary}>
              <Marks marks={panel.marks} />
              <Marks marks={over} />
            </svg>
          )}
          {reading && <Readout reading={reading} size={size} />}
        </div>
      )}
      <span id={helpId} hidden>
        {summary} Arrow keys move through the values.{onPick && " Enter chooses one."}
      </span>
      <span className="visually-hidden" aria-live="polite">
        {reading && cursor?.typed && spoken(reading)}
      </span>
      <div ref={toolbar} className="plot-actions">
        <button
          type="button"
          className="plot-action"
          aria-label={`Table: ${chart.title}`}
          title="Show as a table"
          aria-pressed={tabular}
          onClick={() => setTabular(!tabular)}
        >
          {TABLE_ICON}
        </button>
        {actions}
      </div>
    </figure>
  );
}
