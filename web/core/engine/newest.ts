import { toProblem } from "./errors";
import type { Problem } from "./generated/types";

const FRAME_MS = 17;

/** Yields a better value, or nothing, after each short slice of work. `stale` resolves once the request has changed. */
export type Job<Request, Value> = (request: Request, stale: Promise<void>) => AsyncGenerator<Value | undefined>;

export interface Outcome<Request, Value> {
  /** The last good value. It stays while a newer request is pending or refused. */
  value?: Value;
  /** The request that `value` answers, which during a drag is older than the current one. */
  request?: Request;
  problem?: Problem;
  /** The JSON of the request that has been finished or refused, if the last one has. */
  settled?: string;
}

type Update<State> = (change: (last: State) => State) => void;

/**
 * Runs `job` on the newest request, one at a time, and drops it at the end of a slice once its request is stale.
 * Returns the way to ask. Requests are compared by `key`, their JSON, and `undefined` asks nothing.
 */
export function runNewest<Request, Value>(job: Job<Request, Value>, update: Update<Outcome<Request, Value>>) {
  let newest: { request?: Request; key?: string } = {};
  let isRunning = false;
  let outdate = () => {};

  async function run() {
    isRunning = true;
    for (let done: string | undefined; newest.key !== undefined && newest.key !== done; ) {
      const { key, request } = newest;
      done = key;
      const stale = new Promise<void>((resolve) => {
        outdate = resolve;
      });
      try {
        for await (const value of job(request as Request, stale)) {
          if (value !== undefined) update(() => ({ value, request }));
          if (newest.key === key) continue;
          done = undefined;
          // The answers have fallen behind a drag. Back to back, their drawing would leave its slider no frame.
          if (value !== undefined) await new Promise((resume) => setTimeout(resume, FRAME_MS));
          break;
        }
        if (done) update((last) => ({ ...last, settled: key }));
      } catch (error) {
        update((last) => ({ ...last, problem: toProblem(error), settled: key }));
      }
    }
    isRunning = false;
  }

  return (request?: Request, key?: string) => {
    if (key === newest.key) return;
    newest = { request, key };
    outdate();
    if (!isRunning) void run();
  };
}
