/** Long work as many short calls to the core: the other side of `wasm/model/src/job.rs`. */

import { timedCall } from "./engine";
import type { JobProgress } from "./generated/types";
import type { CallName, CallRequest, CallResponse } from "./modules";

/** The calls that answer with a slice. */
type JobName = { [Name in CallName]: CallResponse<Name> extends { worked: number } ? Name : never }[CallName];
type JobRequest<Name extends JobName> = Omit<CallRequest<Name>, "budget">;
type JobResult<Name extends JobName> = NonNullable<CallResponse<Name>["result"]>;

/** All that a job knows so far. */
export interface Snapshot<Result> {
  progress: JobProgress;
  result: Result;
}

export interface Pace {
  /** The first slice's budget, in the job's own unit. */
  first: number;
  /** The next one's, given what the last did and in how long. */
  next(worked: number, ms: number): number;
  /** The least time between partial results, where they are dear to make. */
  partialMs?: number;
}

export const SLICE_MS = 40;
const MOST_GROWTH = 4;
const MOST_WORK = 10_000_000;

/** As much as fits in a slice. A call has a fixed cost too, so budgets never shrink to nothing. */
function steady(first: number): Pace {
  const next = (worked: number, ms: number) =>
    Math.ceil(Math.min(Math.max(worked * Math.min(MOST_GROWTH, SLICE_MS / ms), first / 2), MOST_WORK));
  return { first, next };
}

const PACES: Record<JobName, Pace> = {
  plotScene: steady(520),
  // The coarsest pass, so that the first picture has no holes.
  solveMap: steady(16),
  // A verdict lists every candidate.
  judgeCandidates: { ...steady(64), partialMs: 400 },
  simulateScene: steady(8),
  sceneBands: steady(2),
  sceneBars: steady(8),
  checkScene: steady(50_000),
  simulateInSlices: steady(50_000),
  rerunExperiment: steady(4),
};

export const isFinished = ({ done, total }: JobProgress) => done === total;

let watcher: ((progress: JobProgress) => void) | undefined;

/** Hears every job's progress after each slice. */
export function watchJobs(listener: typeof watcher): void {
  watcher = listener;
}

/** Yields after each slice, with a snapshot if the slice gave a result. To cancel the job, stop reading. */
export async function* runJob<Name extends JobName>(
  name: Name,
  request: JobRequest<Name>,
  { first, next, partialMs = 0 }: Pace = PACES[name],
): AsyncGenerator<Snapshot<JobResult<Name>> | undefined> {
  for (let work = first, due = performance.now() + partialMs; ; ) {
    const budget = { work, skipPartial: performance.now() < due };
    const { value, ms } = await timedCall<JobName>(name, { ...request, budget } as CallRequest<Name>);
    const { progress, worked, result } = value;
    watcher?.(progress);
    work = next(worked, ms);
    if (result) due = performance.now() + partialMs;
    yield result ? { progress, result: result as JobResult<Name> } : undefined;
    if (isFinished(progress)) return;
  }
}

/** The core remembers only a few jobs of a kind, so many at once would undo each other's work without end. */
const queues: Partial<Record<JobName, Promise<unknown>>> = {};

/** Runs a job to its end, after any others of its kind. */
export function finishJob<Name extends JobName>(name: Name, request: JobRequest<Name>): Promise<JobResult<Name>> {
  const run = async () => {
    let last: JobResult<Name> | undefined;
    for await (const snapshot of runJob(name, request, { ...PACES[name], partialMs: Infinity })) {
      last = snapshot?.result;
    }
    return last as JobResult<Name>;
  };
  const result = (queues[name] ?? Promise.resolve()).then(run, run);
  queues[name] = result;
  return result;
}
