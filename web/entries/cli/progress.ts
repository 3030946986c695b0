import type { JobProgress } from "../../core/engine";

/** Shorter work ends before a figure could be read. */
const QUIET_MS = 1000;
const ERASE_LINE = "\r\x1b[K";

/** Shows how far a job has come, on a terminal only, and erases that when it is done. */
export function showProgress({ done, total }: JobProgress): void {
  if (!process.stderr.isTTY || performance.now() < QUIET_MS) return;
  process.stderr.write(ERASE_LINE + (done < total ? `airtoll: ${Math.floor((100 * done) / total)}%` : ""));
}
