/** Long work as many short calls to the core. */

/** How far a job has come. */
export interface Count {
  done: number;
  total: number;
}

const SLICE_MS = 40;

/** Gives each call as many items as fit in a short slice, going by how long the last one took. */
export function createPace(first: number) {
  let items = first;
  return async <Result>(work: (items: number) => Promise<Result>): Promise<Result> => {
    const started = performance.now();
    const result = await work(items);
    const growth = Math.min(4, SLICE_MS / (performance.now() - started));
    // On a busy page a call is slow however little it does, so slices never shrink to nothing.
    items = Math.min(Math.ceil(Math.max(items * growth, first / 2)), 100_000);
    return result;
  };
}

/** The last thing that a job yields. */
export async function finished<Value>(job: AsyncGenerator<Value | undefined>): Promise<Value> {
  let last: Value | undefined;
  for await (const value of job) last = value ?? last;
  return last as Value;
}
