/** What the two one-click fills put in a list that holds eight. */

import type { SuiteId } from "../../core/engine";
import { MAX_DESIGNS } from "../state";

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

const TODAY: SuiteId[] = ["ascon", "chacha20-poly1305", "ctr-pmac"];
/** Each network's own suites first, then what one would choose today. */
const SUITES: Record<string, SuiteId[]> = {
  wpan: ["none", "wpan-mic-128", "wpan-enc", "wpan-enc-mic-128", "mkp-dmac", ...TODAY],
  wifi: ["none", "wep", "tkip", "ccmp", "ccmp-split", "sbkh", "gcmp", "chacha20-poly1305"],
  kilavi: ["none", "rc5-cmac", "wpan-enc-mic-32", "sbkh", "mkp-dmac", ...TODAY],
};

export const suitesFor = (network: unknown): SuiteId[] => SUITES[`${network}`] ?? TODAY;

/** The user's present choice always stays in the comparison. */
export function including(values: readonly unknown[], current: unknown): readonly unknown[] {
  return values.includes(current) ? values : [...values.slice(0, MAX_DESIGNS - 1), current];
}
