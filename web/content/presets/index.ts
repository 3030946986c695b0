import { ON_BOARDS } from "./boards";
import { BUSY_COORDINATOR, EVERYDAY } from "./everyday";
import { FROM_PAPERS } from "./papers";

export const OPENING = BUSY_COORDINATOR.document;
export const PRESET_GROUPS = [EVERYDAY, ON_BOARDS, FROM_PAPERS];
export const PRESETS = PRESET_GROUPS.flat();
