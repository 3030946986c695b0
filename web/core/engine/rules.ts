import rules from "./generated/rules.json" with { type: "json" };
import type { SceneRules } from "./generated/types";

export const RULES = rules as SceneRules;
