import type { Chart } from "../../chart";
import { IconButton } from "../../ui";
import { openDialog } from "../state";

interface Props {
  chart: Chart;
  subject?: string;
  /** An unfinished chart is not exported: it holds stand-ins, or lacks candidates. */
  isReady?: boolean;
}

export function ExportButton({ chart, subject = chart.title, isReady = true }: Props) {
  return (
    <IconButton
      className="plot-action"
      icon="download"
      label={isReady ? `Export: ${subject}` : "Export, once everything is computed"}
      disabled={!isReady}
      onClick={() => openDialog({ name: "export", chart })}
    />
  );
}
