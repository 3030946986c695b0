import { formatSetting } from "../../../chart";
import { isFinished, type JobProgress } from "../../../core/engine";
import { Button } from "../../../ui";
import "./survey.css";
import type { Stoppable } from "./useStoppable";

/** Shown while a job is unfinished. `items` is what it counts: "cells". */
export function Progress({ count, items, job }: { count: JobProgress | undefined; items: string; job: Stoppable }) {
  if (!count || isFinished(count)) return null;
  return (
    <div className="survey-progress" data-stopped={job.stopped || undefined}>
      <progress value={count.done} max={count.total} aria-label={`Computing the ${items}`} />
      <span className="note">
        {job.stopped && "Stopped at "}
        {formatSetting(count.done)} of {formatSetting(count.total)} {items}
      </span>
      <Button variant="link" onClick={() => job.setStopped(!job.stopped)}>
        {job.stopped ? "Carry on" : "Stop"}
      </Button>
    </div>
  );
}
