import { ON_BOARDS } from "./boards";
import { EVERYDAY } from "./everyday";
import { FROM_PAPERS } from "./papers";

export { BUSY } from "./everyday";
export { OPENING } from "./opening";
export const PRESET_GROUPS = [EVERYDAY, ON_BOARDS, FROM_PAPERS];
export const PRESETS = PRESET_GROUPS.flat();
