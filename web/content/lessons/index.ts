import { BATTERY } from "./battery";
import { CRYPTO_OR_RADIO } from "./cryptoOrRadio";
import { FASTER_CRYPTO } from "./fasterCrypto";
import { HARDWARE_AES } from "./hardwareAes";
import { KEYS_AND_CORES } from "./keysAndCores";
import type { Lesson } from "./lesson";
import { NEW_KEYS } from "./newKeys";
import { PROTECTION } from "./protection";
import { SMALL_PACKETS } from "./smallPackets";

export type { Lesson };
export const LESSONS = [
  CRYPTO_OR_RADIO,
  FASTER_CRYPTO,
  KEYS_AND_CORES,
  SMALL_PACKETS,
  BATTERY,
  PROTECTION,
  HARDWARE_AES,
  NEW_KEYS,
] as const;
