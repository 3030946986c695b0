// Each kernel, what its timed intervals hold, and the answer that it must give: a published one, or OpenSSL's.

import { createCipheriv, createHash } from "node:crypto";
import { crc32 } from "node:zlib";

/**
 * @typedef {object} Kernel
 * @property {string} file in kernels/, without ".c"
 * @property {string[]} [defines]
 * @property {boolean} [large] whether its variables overflow the 8051's internal RAM
 * @property {Record<string, number>} intervals in order: the constant that each gives, and its count of operations
 * @property {Record<string, string[]>} code the functions and tables that each constant of code size adds up
 * @property {(answer: Buffer) => boolean} isRight
 */

/** @type {(first: number, length: number) => Buffer} */
const counting = (first, length) => Buffer.from(Array.from({ length }, (_, at) => first + at));

/** @type {(...expected: (Buffer | string)[]) => Kernel["isRight"]} */
function startsWith(...expected) {
  const hex = expected.map((part) => part.toString("hex")).join("");
  return (answer) => answer.toString("hex").startsWith(hex);
}

/** @type {(bytes: Buffer) => bigint} */
const littleEndian = (bytes) => bytes.reduceRight((sum, byte) => (sum << 8n) + BigInt(byte), 0n);

/** CBC over zeros encrypts its starting value again and again. */
function aesEightTimes() {
  return createCipheriv("aes-128-cbc", counting(0, 16), counting(0, 16)).update(Buffer.alloc(128)).subarray(112);
}

/** @type {Kernel["isRight"]} */
function isPoly1305(answer) {
  const prime = (1n << 130n) - 5n;
  const r = littleEndian(counting(0xe0, 16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
  const blocks = [0xc0, 0xd0, 0xe0, 0xf0].map((first) => littleEndian(counting(first, 16)) + (1n << 128n));
  return littleEndian(answer.subarray(0, 17)) % prime === blocks.reduce((h, block) => ((h + block) * r) % prime, 0n);
}

/** @type {(bits: number, rounds: number, keyBytes: number, ciphertext: string) => Kernel} */
const rc5 = (bits, rounds, keyBytes, ciphertext) => ({
  file: "rc5",
  defines: [`BITS=${bits}`, `VECTOR_ROUNDS=${rounds}`, `VECTOR_KEY_BYTES=${keyBytes}`],
  large: bits === 64,
  intervals: { [`rc5Expansion${bits}`]: 1, [`rc5Block${bits}`]: 16 },
  code: { [`rc5Code${bits}`]: ["expand", "encrypt"] },
  isRight: startsWith(ciphertext),
});

/** @type {Kernel[]} */
export const KERNELS = [
  {
    file: "aes",
    intervals: { aesKeySchedule: 1, aesEncrypt: 8, aesDecrypt: 8 },
    code: {
      aesCode: ["expand_key", "encrypt", "sbox", "forward", "mix_columns", "add_last_key"],
      inverseAesCode: ["decrypt", "inverse_sbox", "backward", "unmix_columns"],
    },
    isRight: startsWith(aesEightTimes(), counting(0, 16)),
  },
  {
    file: "rc4",
    intervals: { rc4KeySchedule: 1, rc4Byte: 128 },
    code: { rc4Code: ["schedule", "encrypt"] },
    // RFC 6229, section 2.
    isRight: startsWith("9ac7cc9a609d1ef7b2932899cde41b975248c4959014126a6e8a84f11d1a9e1c"),
  },
  {
    file: "crc32",
    intervals: { crc32Byte: 128 },
    code: { crc32Code: ["crc32", "remainders"] },
    isRight: (answer) => answer.readUInt32LE() === crc32(counting(0, 128)),
  },
  // IEEE 802.11i's test vectors.
  {
    file: "michael",
    intervals: { michaelWord: 16 },
    code: { michaelCode: ["absorb"] },
    isRight: startsWith("82925c1ca1d130b8"),
  },
  {
    file: "tkip",
    intervals: { tkipPhase1: 1, tkipPhase2: 1 },
    code: { tkipCode: ["phase1", "phase2", "table"] },
    isRight: startsWith("ff7fff93810fc6e58f5dd326251544ce"),
  },
  // draft-krovetz-rc6-rc5-vectors.
  rc5(16, 16, 8, "23a8d72e"),
  rc5(32, 12, 16, "c8d3b3c486700cfa"),
  rc5(64, 24, 24, "a46772820edbce0235abea32ae7178da"),
  {
    file: "sha256",
    large: true,
    intervals: { sha256Block: 1 },
    code: { sha256Code: ["compress", "CONSTANTS", "INITIAL"] },
    isRight: startsWith(createHash("sha256").update("abc").digest()),
  },
  {
    file: "ghash",
    intervals: { ghashBlock: 2 },
    code: { ghashCode: ["multiply"] },
    isRight: startsWith("f38cbb1ad69223dcc3457ae5b6b0f885"),
  },
  {
    file: "chacha20",
    intervals: { chacha20Block: 1 },
    code: { chacha20Code: ["block"] },
    isRight: startsWith(createCipheriv("chacha20", counting(16, 32), counting(48, 16)).update(Buffer.alloc(64))),
  },
  { file: "poly1305", intervals: { poly1305Block: 4 }, code: { poly1305Code: ["absorb"] }, isRight: isPoly1305 },
  // The first of Ascon-AEAD128's known-answer tests.
  {
    file: "ascon",
    intervals: { asconRound: 12 },
    code: { asconCode: ["permute"] },
    isRight: startsWith("4f9c278211bec9316bf68f46ee8b2ec6"),
  },
];
