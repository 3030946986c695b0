import { memo } from "react";
import { type BarChart, type LineChart, Plot } from "../../../chart";
import { BarPlot } from "../../../chart/bars";
import { type PaperExperiment, type PaperRerun, runJob, useJob } from "../../../core/engine";
import { ProtectionBadge } from "../../../ui";
import { ExportButton } from "../ExportButton";
import { ComparisonTable } from "./ComparisonTable";
import "./results.css";

/** Reruns an experiment whenever it changes. Without one, nothing is run yet. */
export function useRerun(experiment: PaperExperiment | undefined) {
  return useJob((asked: PaperExperiment) => runJob("rerunExperiment", { experiment: asked }), experiment);
}

export function ExperimentResults({ rerun, plain }: { rerun: PaperRerun; plain?: boolean }) {
  const { charts, table, suites, basis } = rerun;
  return (
    <>
      <div className="experiment-figures" data-charts={charts.length}>
        {charts.map((chart) => (
          <ExportableChart key={chart.title} chart={chart} plain={plain} />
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

const ExportableChart = memo(function ExportableChart({
  chart,
  plain,
}: {
  chart: LineChart | BarChart;
  plain?: boolean;
}) {
  const exporter = !plain && <ExportButton chart={chart} />;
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
