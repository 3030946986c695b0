import { useState } from "react";
import { useChartTheme } from "../../../chart";
import type { PaperExperiment } from "../../../core/engine";
import { Notice, Segmented } from "../../../ui";
import { useScene } from "../../state";
import { ExperimentResults, useRerun } from "./ExperimentResults";

/** A paper's experiment, rerun. Its inputs are the paper's, so the scene's controls do not move it. */
export function PaperView({ plain }: { plain?: boolean }) {
  const { experiment = {} } = useScene().scene;
  const { value: snapshot, problem } = useRerun(experiment as PaperExperiment);
  const { projected } = useChartTheme();
  const [picked, setPicked] = useState("0");
  if (problem) return <Notice tone="error">This experiment cannot be run. {problem.message}</Notice>;
  if (!snapshot) return <p className="note">Running…</p>;
  const { charts, table, finding } = snapshot.result;
  // A projector has room for one at a time.
  const parts = [
    ...charts.map((chart) => ({ charts: [chart], table: null })),
    ...(table ? [{ charts: [], table }] : []),
  ];
  const options = parts.map((_, at) => ({ value: `${at}`, label: `${at + 1}` }));
  const part = projected ? { ...(parts[Number(picked)] ?? parts[0]), basis: "" } : {};
  return (
    <div className="paper-view" aria-busy={!finding}>
      <div>
        {projected && parts.length > 1 && (
          <Segmented label="Figure" value={picked} options={options} onChange={setPicked} />
        )}{" "}
        {finding || "Simulating…"}
      </div>
      <ExperimentResults rerun={{ ...snapshot.result, ...part }} plain={plain} />
    </div>
  );
}
