export interface Bounds {
  min?: number | null;
  max?: number | null;
}

/** Changes an axis' scale, and lets go of a locked end that a log scale cannot reach. */
export function setLog(axis: Bounds & { scale?: string | null }, log: boolean): void {
  axis.scale = log ? "log" : "linear";
  for (const end of ["min", "max"] as const) if (log && (axis[end] ?? 1) <= 0) delete axis[end];
}
