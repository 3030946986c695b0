import { type BrowserTiming, engine } from "../../core/engine";

interface Options {
  signal?: AbortSignal;
  /** Hears the share done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Times the suites' primitives in the core's worker, in about three seconds. Its `profile` can be any end's hardware. */
export async function timeThisBrowser({ signal, onProgress }: Options = {}): Promise<BrowserTiming> {
  for (let taken: number[] = []; ; ) {
    const { samples, done, timing } = await engine.call("timeBrowser", taken);
    signal?.throwIfAborted();
    onProgress?.(done);
    if (timing) return timing;
    taken = samples;
  }
}
