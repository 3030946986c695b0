/** The core's rules for editing a scene, written out by the build so that an edit never waits for a call. */

import type { ParameterPath, ParameterRule } from "../engine";
import { RULES } from "../engine/rules";

export const {
  limits: LIMITS,
  defaultX: DEFAULT_X,
  barAxes: BAR_AXES,
  defaultNetwork: DEFAULT_NETWORK,
  boards: BOARD_NETWORKS,
  usualHardware: USUAL_HARDWARE,
} = RULES;

export const ruleOf = (path: ParameterPath) => RULES.parameters[path] as ParameterRule;
export const isParameterPath = (text: string): text is ParameterPath => Object.hasOwn(RULES.parameters, text);

export function pathsWhere(holds: (rule: ParameterRule) => unknown): ParameterPath[] {
  return (Object.keys(RULES.parameters) as ParameterPath[]).filter((path) => holds(ruleOf(path)));
}
