import type { Chart } from "../../../chart";
import { IconButton } from "../../../ui";
import { openDialog } from "../../state";

/** An unfinished chart is not exported: it holds stand-ins, or lacks candidates. */
export function ExportButton({ chart, isFinished }: { chart: Chart; isFinished: boolean }) {
  return (
    <IconButton
      className="plot-action"
      icon="download"
      label={isFinished ? `Export: ${chart.title}` : "Export, once everything is computed"}
      disabled={!isFinished}
      onClick={() => openDialog({ name: "export", chart })}
    />
  );
}
