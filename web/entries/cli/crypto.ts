import { type Calculation, engine } from "../../core/engine";
import type { Command } from "./command";
import { answerEach } from "./each";
import { readJson } from "./input";

export const cryptoCommand: Command = {
  usage: "crypto FILE",
  summary: "Compute single primitives: an array of calculations gives an array of hex strings",
  details: `A calculation is {"algorithm", "key", "nonce", "aad", "message", "params"}, with bytes in hex.
{"error": {"field", "message"}} stands in the place of a bad one, and the exit code is 1.
This code is for teaching, not for protecting data.

Algorithms:
  aes-ccm-star       13-byte nonce, params.tagBytes     ciphertext and tag
  aes-gcm            12-byte nonce                      ciphertext and tag
  chacha20-poly1305  12-byte nonce                      ciphertext and tag
  ascon-aead128      16-byte nonce                      ciphertext and tag
  aes                                                   one block
  aes-ctr            nonce = first counter block        ciphertext
  chacha20           12-byte nonce, params.counter      ciphertext
  rc4                params.drop                        ciphertext
  rc5                params.wordBits, params.rounds     one block
  rc5-cmac           params.wordBits, params.rounds     a tag of one block
  aes-cmac, poly1305, michael, crc32                    tag
  tkip-mix           aad = address, nonce = counter     RC4 seed

Example:
  echo '[{"algorithm": "michael", "key": "0000000000000000"}]' | airtoll crypto -`,
  operands: 1,
  options: {},

  async run({ operands: [file] }) {
    await answerEach(await readJson(file as string), (calculation) =>
      engine.call("calculate", calculation as Calculation),
    );
  },
};
