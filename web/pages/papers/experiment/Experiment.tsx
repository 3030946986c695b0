import type { ReactNode } from "react";
import type { PaperExperiment, PaperRerun } from "../../../core/engine";
import { navigate, useStartFrom, useStore } from "../../../scene/state";
import { ExperimentResults, useRerun } from "../../../scene/views/paper/ExperimentResults";
import { Button, Notice, Panel } from "../../../ui";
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
  const startFrom = useStartFrom();
  const { value: snapshot, problem, pending } = useRerun(experiment);
  const { result: value, progress } = snapshot ?? {};
  const explore = ({ document }: PaperRerun) => {
    store.open(document);
    navigate("explore");
  };
  const showAsScene = ({ document }: PaperRerun) => {
    const scenes = document.scenes.slice(0, 1).map((scene) => ({ ...scene, view: "paper" as const, experiment }));
    startFrom({ ...document, scenes, current: undefined });
    navigate("explore");
  };
  return (
    <Panel
      title={title}
      lede={method}
      actions={
        value && (
          <>
            <Button variant="quiet" title="To save, share, embed or present it" onClick={() => showAsScene(value)}>
              Show as a scene
            </Button>
            <Button onClick={() => explore(value)}>Open in the explorer</Button>
          </>
        )
      }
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
          {value && <ExperimentResults rerun={value} />}
        </div>
      )}
    </Panel>
  );
}
