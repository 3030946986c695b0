import { useState } from "react";
import { type Answer, type Job, useJob } from "../../../core/engine";

export interface Stoppable {
  stopped: boolean;
  setStopped(stopped: boolean): void;
}

/** A job that can be stopped where it is. A new request starts it again. */
export function useStoppable<Request, Value>(
  job: Job<Request, Value>,
  request: Request,
): Answer<Request, Value> & Stoppable {
  const [stoppedAt, setStoppedAt] = useState<Request>();
  const stopped = stoppedAt === request;
  if (stoppedAt !== undefined && !stopped) setStoppedAt(undefined);
  const answer = useJob(job, stopped ? undefined : request);
  return { ...answer, stopped, setStopped: (stop) => setStoppedAt(stop ? request : undefined) };
}
