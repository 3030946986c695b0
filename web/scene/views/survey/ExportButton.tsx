import type { Chart } from "../../../chart";
import { isFinished, type JobProgress } from "../../../core/engine";
import { IconButton } from "../../../ui";
import { openDialog } from "../../state";

/** An unfinished chart is not exported: it holds stand-ins, or lacks candidates. */
export function ExportButton({ chart, progress }: { chart: Chart; progress: JobProgress | undefined }) {
  const isReady = progress && isFinished(progress);
  return (
    <IconButton
      className="plot-action"
      icon="download"
      label={isReady ? `Export: ${chart.title}` : "Export, once everything is computed"}
      disabled={!isReady}
      onClick={() => openDialog({ name: "export", chart })}
    />
  );
}
