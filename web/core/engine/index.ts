export { loadAsset } from "./assets";
export { engine } from "./engine";
export { CoreError, EngineError, toProblem } from "./errors";
export type * from "./generated/types";
export { finishJob, isFinished, runJob, type Snapshot, watchJobs } from "./jobs";
export type { CallName, CallRequest, CallResponse } from "./modules";
export { plotInFull, plotInSlices } from "./plotting";
export { type Answer, type Job, useCall, useJob } from "./useJob";
