import { memo, type ReactNode } from "react";
import { type BarChart, type LineChart, Plot } from "../../../chart";
import { BarPlot } from "../../../chart/bars";
import { type PaperExperiment, type PaperRerun, runJob, useJob } from "../../../core/engine";
import { navigate, openDialog, useStore } from "../../../scene/state";
import { Button, IconButton, Notice, Panel, ProtectionBadge } from "../../../ui";
import { ComparisonTable } from "./ComparisonTable";
import "./experiment.css";

interface Props {
  /** Without one, nothing is run yet. */
  experiment: PaperExperiment | undefined;
  title: string;
  method: string;
  /** The reader's controls. */
  children?: ReactNode;
}

/** One experiment, rerun by the core whenever it changes. */
export function Experiment({ experiment, title, method, children }: Props) {
  const store = useStore();
  const rerun = (asked: PaperExperiment) => runJob("rerunExperiment", { experiment: asked });
  const { value: snapshot, problem, pending } = useJob(rerun, experiment);
  const { result: value, progress } = snapshot ?? {};
  const explore = ({ document }: PaperRerun) => {
    store.open(document);
    navigate("explore");
  };
  return (
    <Panel
      title={title}
      lede={method}
      actions={value && <Button onClick={() => explore(value)}>Open in the explorer</Button>}
    >
      {children && <div className="experiment-controls">{children}</div>}
      {problem && <Notice tone="error">{problem.message}</Notice>}
      {experiment && !problem && (
        <div className="experiment stack" aria-busy={pending}>
          <p className="experiment-finding" aria-live="polite">
            {value?.finding || (
              <span className="row note">
                {value ? "Simulating…" : "Running…"}
                <progress aria-label={title} value={progress?.done ?? 0} max={progress?.total} />
              </span>
            )}
          </p>
          {value && <Results rerun={value} />}
        </div>
      )}
    </Panel>
  );
}

function Results({ rerun: { charts, table, suites, basis } }: { rerun: PaperRerun }) {
  return (
    <>
      <div className="experiment-figures" data-charts={charts.length}>
        {charts.map((chart) => (
          <ExportableChart key={chart.title} chart={chart} />
        ))}
        {table && <ComparisonTable table={table} />}
      </div>
      <div className="row note">
        {suites.map(({ name, protection }) => (
          <span key={name}>
            {name} <ProtectionBadge protection={protection} />
          </span>
        ))}
        <span>{basis}</span>
      </div>
    </>
  );
}

const ExportableChart = memo(function ExportableChart({ chart }: { chart: LineChart | BarChart }) {
  const exporter = (
    <IconButton
      className="plot-action"
      icon="download"
      label={`Export: ${chart.title}`}
      onClick={() => openDialog({ name: "export", chart })}
    />
  );
  return (
    <div className="experiment-chart">
      {chart.kind === "line" ? (
        <Plot chart={chart} actions={exporter} />
      ) : (
        <BarPlot titled chart={chart} actions={exporter} />
      )}
    </div>
  );
});
