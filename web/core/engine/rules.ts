import rules from "./generated/rules.json";
import type { SceneRules } from "./generated/types";

export const RULES = rules as SceneRules;
