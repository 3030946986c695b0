import { useEffect, useRef, useState } from "react";
import { engine } from "./engine";
import type { CallName, CallRequest, CallResponse } from "./modules";
import { type Job, type Outcome, runNewest } from "./newest";

export interface Answer<Request, Value> extends Omit<Outcome<Request, Value>, "settled"> {
  pending: boolean;
}

/** The answer of `job` to the newest request. `undefined` asks nothing. */
export function useJob<Request, Value>(job: Job<Request, Value>, request: Request | undefined): Answer<Request, Value> {
  const key = request === undefined ? undefined : JSON.stringify(request);
  const [{ settled, ...outcome }, update] = useState<Outcome<Request, Value>>({});
  const given = useRef({ job, request });
  const [ask] = useState(() => runNewest<Request, Value>((...asked) => given.current.job(...asked), update));

  useEffect(() => {
    given.current = { job, request };
  });
  useEffect(() => {
    ask(given.current.request, key);
    return ask;
  }, [ask, key]);

  return { ...outcome, pending: key !== undefined && settled !== key };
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
