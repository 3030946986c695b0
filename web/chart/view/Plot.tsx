import { bisectCenter } from "d3-array";
import { lineKind } from "../line";
import { columnsOf } from "../line/data";
import type { LineChart } from "../types";
import { PlotFrame, type PlotProps } from "./PlotFrame";

interface Props extends PlotProps<LineChart> {
  /** The x of a cursor that several plots share. */
  cursor?: number | null;
  onCursor?(x: number | undefined): void;
  /** A click, or Enter. */
  onPick?(x: number): void;
}

/** A line chart. */
export function Plot({ cursor, onCursor, onPick, ...props }: Props) {
  const xs = columnsOf(props.chart);
  return (
    <PlotFrame
      {...props}
      kind={lineKind}
      echo={typeof cursor === "number" ? bisectCenter(xs, cursor) : undefined}
      onMove={(spot) => onCursor?.(spot && xs[spot.column])}
      onPick={onPick && (({ column }) => onPick(xs[column] ?? 0))}
    />
  );
}
