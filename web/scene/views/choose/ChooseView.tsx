import { useMemo } from "react";
import { ScatterPlot } from "../../../chart/scatter";
import { choiceChart } from "../../../core/figure/choose/choiceChart";
import { metricOptions } from "../../../core/figure/suitedAxis";
import { Notice, Select, Toggle } from "../../../ui";
import { useCatalog, useScene } from "../../state";
import { ExportButton } from "../survey/ExportButton";
import { Progress } from "../survey/Progress";
import { useStoppable } from "../survey/useStoppable";
import "./choose.css";
import { type Judged, judgeInSlices } from "../../../core/figure/choose/judging";
import { conclusion, omissions } from "../../../core/figure/choose/words";
import { Finalists } from "./Finalists";
import { openCandidate } from "./openCandidate";
import { Questions, useChoice } from "./Questions";

const HOW_TO_READ = "Grey points fall short of a need. Click a name or a point to open it as a design.";

/** Needs in, candidates out. `plain` leaves out the controls and fills the parent. */
export function ChooseView({ plain }: { plain?: boolean }) {
  const { scene, ...store } = useScene();
  const catalog = useCatalog();
  const job = useStoppable(judgeInSlices, scene);
  const judged = job.problem ? undefined : job.value;
  const chart = useMemo(() => judged && choiceChart(judged, catalog), [judged, catalog]);
  const progress = judged?.verdict.progress;
  const open = (id?: number) => judged && id !== undefined && openCandidate(store, judged, id);

  const plot = (
    <div className="survey-plot" aria-busy={job.pending}>
      {job.problem && <Notice tone="warning">{job.problem.message}</Notice>}
      {chart && chart.points.length > 0 && (
        <ScatterPlot
          chart={chart}
          onPick={(index) => open(judged?.verdict.candidates[index]?.id)}
          actions={!plain && <ExportButton chart={chart} isFinished={progress?.done === progress?.total} />}
        />
      )}
      <Progress count={progress} items="candidates" job={job} />
    </div>
  );
  const answer = <Conclusion judged={judged} busy={job.pending} />;
  if (plain) {
    return (
      <div className="survey-plain">
        {plot}
        {answer}
      </div>
    );
  }
  return (
    <div className="choose">
      <Questions />
      <div className="choose-answer">
        {answer}
        {plot}
        <Axes />
      </div>
      {judged && (
        <div className="choose-details">
          <Finalists judged={judged} onOpen={open} />
          <p className="note">{[HOW_TO_READ, ...omissions(judged.verdict)].join(" ")}</p>
        </div>
      )}
    </div>
  );
}

function Conclusion({ judged, busy }: { judged: Judged | undefined; busy: boolean }) {
  const catalog = useCatalog();
  const [answer, detail] = judged ? conclusion(judged, catalog) : [];
  return (
    <p className="choose-conclusion" role="status" aria-busy={busy}>
      <strong>{answer}</strong> {detail}
    </p>
  );
}

function Axes() {
  const { choice, change } = useChoice();
  const options = metricOptions(useCatalog());
  return (
    <div className="row">
      <Select inline label="Weigh" value={choice.y} options={options} onChange={(y) => change({ y })} />
      <Select inline label="against" value={choice.x} options={options} onChange={(x) => change({ x })} />
      {choice.open?.includes("suite") && (
        <Toggle
          label="Include broken suites"
          checked={choice.includeBroken ?? false}
          onChange={(included) => change({ includeBroken: included || undefined })}
        />
      )}
    </div>
  );
}
