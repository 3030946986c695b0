export { loadAsset } from "./assets";
export { engine } from "./engine";
export { CoreError, EngineError, toProblem } from "./errors";
export type * from "./generated/types";
export { finishJob, isFinished, runJob, type Snapshot, watchJobs } from "./jobs";
export type { CallName, CallRequest, CallResponse } from "./modules";
export { type Job, type Outcome, runNewest } from "./newest";
export { bandInSlices, needsBands, needsSimulation, plotInSlices, sharpenInSlices, solveInFull } from "./plotting";
export { type Answer, useCall, useJob } from "./useJob";
