export { loadAsset } from "./assets";
export { engine } from "./engine";
export { CoreError, EngineError, toProblem } from "./errors";
export type * from "./generated/types";
export { finishJob, isFinished, runJob, type Snapshot, watchJobs } from "./jobs";
export type { CallName, CallRequest, CallResponse } from "./modules";
export { bandInSlices, needsBands, needsSimulation, plotInSlices, sharpenInSlices, solveInFull } from "./plotting";
export { type Answer, type Job, useCall, useJob } from "./useJob";
