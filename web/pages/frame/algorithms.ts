/** The calculator's form for each primitive, filled with an example that works. */

import type { Algorithm, CalculationParams } from "../../core/engine";

export type ByteField = "key" | "nonce" | "aad" | "message";

export interface Form {
  name: string;
  gives: string;
  /** The fields that it reads, each with its label and its example. */
  bytes: Partial<Record<ByteField, [label: string, example: string]>>;
  params?: CalculationParams;
}

export const PARAM_LABELS: Record<keyof CalculationParams, string> = {
  tagBytes: "Tag bytes",
  drop: "Bytes to drop",
  wordBits: "Word bits",
  rounds: "RC5 rounds",
  counter: "Block counter",
};

const COUNTING = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const example = (label: string, length: number): [string, string] => [label, COUNTING.slice(0, 2 * length)];
const key = (length: number) => example("Cipher key", length);
const message: [string, string] = ["Message", "4f50454e3d30"];
const sealing = (keyBytes: number, nonceBytes: number) => ({
  gives: "Ciphertext, then tag",
  bytes: { key: key(keyBytes), nonce: example("Nonce", nonceBytes), aad: example("Associated data", 4), message },
});
const rc5 = { wordBits: 16, rounds: 12 };

export const FORMS: Record<Algorithm, Form> = {
  "aes-ccm-star": { name: "AES-CCM*", ...sealing(16, 13), params: { tagBytes: 8 } },
  "aes-gcm": { name: "AES-GCM", ...sealing(16, 12) },
  "chacha20-poly1305": { name: "ChaCha20-Poly1305", ...sealing(32, 12) },
  "ascon-aead128": { name: "Ascon-AEAD128", ...sealing(16, 16) },
  aes: { name: "AES, one block", gives: "Ciphertext", bytes: { key: key(16), message: example("Block", 16) } },
  "aes-ctr": {
    name: "AES-CTR",
    gives: "Ciphertext",
    bytes: { key: key(16), nonce: example("First counter block", 16), message },
  },
  "aes-cmac": { name: "AES-CMAC", gives: "Tag", bytes: { key: key(16), message } },
  chacha20: {
    name: "ChaCha20",
    gives: "Ciphertext",
    bytes: { key: key(32), nonce: example("Nonce", 12), message },
    params: { counter: 0 },
  },
  poly1305: { name: "Poly1305", gives: "Tag", bytes: { key: key(32), message } },
  rc4: { name: "RC4", gives: "Ciphertext", bytes: { key: key(16), message }, params: { drop: 0 } },
  rc5: {
    name: "RC5, one block",
    gives: "Ciphertext",
    bytes: { key: key(16), message: example("Block", 4) },
    params: rc5,
  },
  "rc5-cmac": { name: "RC5-CMAC", gives: "Tag", bytes: { key: key(16), message }, params: rc5 },
  michael: { name: "Michael", gives: "Tag", bytes: { key: key(8), message } },
  "tkip-mix": {
    name: "TKIP key mixing",
    gives: "RC4 seed",
    bytes: {
      key: example("Temporal key", 16),
      aad: ["Transmitter address", "102233445566"],
      nonce: ["Sequence counter, big-endian", "000000000001"],
    },
  },
  crc32: { name: "CRC-32", gives: "ICV, in the order sent", bytes: { message } },
};
