import { useEffect, useRef, useState } from "react";
import { engine } from "./engine";
import { toProblem } from "./errors";
import type { Problem } from "./generated/types";
import type { CallName, CallRequest, CallResponse } from "./modules";

const FRAME_MS = 17;

export interface Answer<Request, Value> {
  /** The last good value. It stays while a newer request is pending or refused. */
  value: Value | undefined;
  /** The request that `value` answers, which during a drag is older than the current one. */
  request: Request | undefined;
  problem: Problem | undefined;
  pending: boolean;
}

/** Yields a better value, or nothing, after each short slice of work. `stale` resolves once the request has changed. */
export type Job<Request, Value> = (request: Request, stale: Promise<void>) => AsyncGenerator<Value | undefined>;

/**
 * Runs `job` on the newest request, one at a time. A job is dropped at the end of a slice once its request is stale.
 * Requests are compared as JSON, and `undefined` asks nothing.
 */
export function useJob<Request, Value>(job: Job<Request, Value>, request: Request | undefined): Answer<Request, Value> {
  const key = request === undefined ? undefined : JSON.stringify(request);
  const [state, setState] = useState<{ value?: Value; request?: Request; problem?: Problem; settled?: string }>({});
  const queue = useRef({ job, request, key, running: false, outdate() {} }).current;

  useEffect(() => {
    Object.assign(queue, { job, request });
  });

  useEffect(() => {
    const runNewest = async () => {
      queue.running = true;
      for (let done: string | undefined; queue.key !== undefined && queue.key !== done; ) {
        const { key, request } = queue;
        done = key;
        const stale = new Promise<void>((outdate) => Object.assign(queue, { outdate }));
        try {
          for await (const value of queue.job(request as Request, stale)) {
            if (value !== undefined) setState({ value, request });
            if (queue.key === key) continue;
            done = undefined;
            // The answers have fallen behind a drag. Back to back, their drawing would leave its slider no frame.
            if (value !== undefined) await new Promise((resume) => setTimeout(resume, FRAME_MS));
            break;
          }
          if (done) setState((last) => ({ ...last, settled: key }));
        } catch (error) {
          setState((last) => ({ ...last, problem: toProblem(error), settled: key }));
        }
      }
      queue.running = false;
    };
    queue.key = key;
    if (!queue.running) void runNewest();
    return () => {
      queue.key = undefined;
      queue.outdate();
    };
  }, [queue, key]);

  const pending = key !== undefined && state.settled !== key;
  return { value: state.value, request: state.request, problem: state.problem, pending };
}

/** One call to the core, repeated whenever the request changes. */
export function useCall<Name extends CallName>(
  name: Name,
  request: CallRequest<Name> | undefined,
): Answer<CallRequest<Name>, CallResponse<Name>> {
  return useJob<CallRequest<Name>, CallResponse<Name>>(async function* (asked) {
    yield await engine.call(name, asked);
  }, request);
}
