/** Airtoll's core, for programs in Node and in the browser. A refusal is a `CoreError` that names the field. */

import { spellOutNonFinite } from "../../core/document/json";
import { engine } from "../../core/engine/engine";
import type {
  Catalog,
  Report,
  Scenario,
  SimulatedReport,
  Sweep,
  SweepRequest,
} from "../../core/engine/generated/types";

export { CoreError } from "../../core/engine/errors";
export type * from "../../core/engine/generated/types";

const sendable = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null, spellOutNonFinite));

/** What `airtoll eval` prints: one scenario's report, by the analytical model. */
export async function evaluate(scenario: Scenario): Promise<Report> {
  return engine.call("evaluate", sendable(scenario));
}

/** What `airtoll eval --simulate` prints. The same seed gives the same numbers. */
export async function simulate(
  scenario: Scenario,
  options: { seed?: number; packets?: number } = {},
): Promise<SimulatedReport> {
  return engine.call("simulateScenario", sendable({ ...options, scenario }));
}

/** Columns of metrics, for each scenario at each combination of the axes' values. */
export async function sweep(request: SweepRequest): Promise<Sweep> {
  return engine.call("sweep", sendable(request));
}

/** Every parameter, metric and suite. */
export function catalog(): Promise<Catalog> {
  return engine.call("catalog", null);
}
