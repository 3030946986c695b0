import type { TimedOperation } from "../../core/engine";

/** Long enough to dwarf the cost of the call, and the coarse clock. */
const BLOCKS = 1 << 18;
const SAMPLES = 5;

/** One chained block of the browser's own AES. Pages that are not served securely have no WebCrypto. */
export async function timeWebCrypto(): Promise<TimedOperation | undefined> {
  const subtle: SubtleCrypto | undefined = globalThis.crypto.subtle;
  if (!subtle) return undefined;
  const key = await subtle.generateKey({ name: "AES-CBC", length: 128 }, false, ["encrypt"]);
  const message = new Uint8Array(16 * BLOCKS);
  const seconds: number[] = [];
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const start = performance.now();
    await subtle.encrypt({ name: "AES-CBC", iv: new Uint8Array(16) }, key, message);
    seconds.push((performance.now() - start) / 1000 / BLOCKS);
  }
  const sorted = seconds.slice(1).sort((a, b) => a - b);
  const [fastest = 0, median = 0, slowest = 0] = [sorted[0], sorted[SAMPLES >> 1], sorted.at(-1)];
  return median > 0 ? { name: "webCrypto", label: "AES block, by WebCrypto", fastest, median, slowest } : undefined;
}
