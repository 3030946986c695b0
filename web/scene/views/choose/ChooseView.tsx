import { use, useMemo } from "react";
import { sentences } from "../../../chart/draw/text";
import { ScatterPlot } from "../../../chart/scatter";
import { type ChoiceVerdict, type ChooseSettings, isFinished, runJob, type Scene, useCall } from "../../../core/engine";
import { caveatsOf, choiceChart, needsNote } from "../../../core/figure/choose/choiceChart";
import { metricOptions } from "../../../core/figure/suitedAxis";
import { Notice, Select, Toggle } from "../../../ui";
import { Embedded } from "../../embed/embedded";
import { useCatalog, useScene } from "../../state";
import { ExportButton } from "../ExportButton";
import { Progress } from "../survey/Progress";
import { useStoppable } from "../survey/useStoppable";
import "./choose.css";
import { conclusion, omissions } from "../../../core/figure/choose/words";
import { Finalists } from "./Finalists";
import { openCandidate } from "./openCandidate";
import { Questions, useChoice } from "./Questions";

const HOW_TO_READ = "Grey points fall short of a need. Click a name or a point to open it as a design.";

/** Needs in, candidates out. `plain` leaves out the controls and fills the parent. */
export function ChooseView({ plain }: { plain?: boolean }) {
  const { scene, ...store } = useScene();
  const catalog = useCatalog();
  const isEmbedded = use(Embedded);
  const job = useStoppable((asked: Scene) => runJob("judgeCandidates", { scene: asked }), scene);
  const { result: verdict, progress } = (job.problem ? undefined : job.value) ?? {};
  const resolved = useCall("viewSettings", plain ? undefined : scene).value?.choose;
  const chart = useMemo(() => verdict && choiceChart(verdict, catalog), [verdict, catalog]);
  const open = (id?: number) =>
    verdict && job.request && id !== undefined && openCandidate(store, job.request, verdict, id);

  const plot = (
    <div className="survey-plot" aria-busy={job.pending}>
      {job.problem && <Notice tone="warning">{job.problem.message}</Notice>}
      {chart && chart.points.length > 0 && (
        <ScatterPlot
          chart={chart}
          onPick={isEmbedded ? undefined : (index) => open(verdict?.candidates[index]?.id)}
          actions={!plain && <ExportButton chart={chart} isReady={progress !== undefined && isFinished(progress)} />}
        />
      )}
      <Progress count={progress} items="candidates" job={job} />
    </div>
  );
  const answer = <Conclusion verdict={verdict} busy={job.pending} />;
  if (plain) {
    return (
      <div className="survey-plain">
        {plot}
        {answer}
        {isEmbedded && verdict && <Caveats verdict={verdict} />}
      </div>
    );
  }
  if (!resolved) return null;
  return (
    <div className="choose">
      <Questions resolved={resolved} />
      <div className="choose-answer">
        {answer}
        {plot}
        <Axes resolved={resolved} />
      </div>
      {verdict && (
        <div className="choose-details">
          <Finalists verdict={verdict} onOpen={open} />
          <p className="note">{[HOW_TO_READ, ...omissions(verdict)].join(" ")}</p>
          {verdict.cautions.map(({ message }) => (
            <p key={message} className="note">
              {message}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

function Conclusion({ verdict, busy }: { verdict: ChoiceVerdict | undefined; busy: boolean }) {
  const catalog = useCatalog();
  const [answer, detail] = verdict ? conclusion(verdict, catalog) : [];
  return (
    <p className="choose-conclusion" role="status" aria-busy={busy}>
      <strong>{answer}</strong> {detail}
    </p>
  );
}

/** What the questions and the table of finalists would have said. */
function Caveats({ verdict }: { verdict: ChoiceVerdict }) {
  const needs = needsNote(verdict, useCatalog());
  const cautions = verdict.cautions.map(({ message }) => message);
  return (
    <p className="note">{sentences([...needs, verdict.assumptions.join(", "), ...caveatsOf(verdict), ...cautions])}</p>
  );
}

function Axes({ resolved }: { resolved: ChooseSettings }) {
  const { choice, change } = useChoice(resolved);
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
