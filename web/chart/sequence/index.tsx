import type { SequenceChart } from "../types";
import { PlotFrame, type PlotProps } from "../view/PlotFrame";
import { sequenceKind } from "./kind";

export function SequencePlot(props: PlotProps<SequenceChart>) {
  return <PlotFrame {...props} kind={sequenceKind} />;
}
