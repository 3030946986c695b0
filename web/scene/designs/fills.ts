/** What the two one-click fills put in a list that holds eight. */

import { LIMITS } from "../state";

/** One of each kind: the other profiles are further host CPUs. */
export const KINDS_OF_HARDWARE = [
  "ds80c323",
  "atmega644",
  "arm9",
  "fpga",
  "asic",
  "host-i7",
  "wlan-card",
  "fpga-cyclone2",
];

/** The user's present choice always stays in the comparison. */
export function including(values: readonly unknown[], current: unknown): readonly unknown[] {
  return values.includes(current) ? values : [...values.slice(0, LIMITS.designs - 1), current];
}
