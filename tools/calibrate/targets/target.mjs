// What the targets share: where the sources are, and what a run of a kernel gives.

import { join } from "node:path";
import { capture, root } from "../../setup/shell.mjs";

/**
 * @typedef {object} Run
 * @property {number[]} marks the clock, in cycles, at each mark
 * @property {Buffer} answer
 * @property {[string, number][]} [sizes] the bytes of each function and table, where the toolchain gives them
 *
 * @typedef {object} Target
 * @property {string} profile the id of the data file that it fills
 * @property {Record<string, string>} needs each program, and the Debian packages that bring it
 * @property {(scratch: string) => (kernel: import("../kernels.mjs").Kernel) => Run} prepare
 * @property {(cycles: number) => object} [entry] how a count is written down, if not as simulated
 */

/** @param {string[]} path within tools/calibrate */
export const here = (...path) => join(root, "tools", "calibrate", ...path);

export const HARNESS = [here("kernels", "harness.c"), here("kernels", "marks.c")];

/** @param {import("../kernels.mjs").Kernel} kernel */
export function sourceArguments({ file, defines = [] }) {
  return [...defines.map((define) => `-D${define}`), here("kernels", `${file}.c`)];
}

/**
 * Builds a kernel with a GNU toolchain.
 * @param {string} prefix such as "avr-"
 * @param {string[]} args
 * @param {string[]} symbols
 * @param {string} scratch
 * @returns {string[]} its memory image, then the hexadecimal addresses of `symbols`
 */
export function buildImage(prefix, args, symbols, scratch) {
  const [program, image] = [join(scratch, "kernel.elf"), join(scratch, "kernel.bin")];
  capture(`${prefix}gcc`, ["-O2", "-std=gnu11", "-fno-strict-aliasing", "-o", program, ...HARNESS, ...args]);
  capture(`${prefix}objcopy`, ["-O", "binary", program, image]);
  const table = capture(`${prefix}nm`, [program]);
  return [image, ...symbols.map((symbol) => table.match(new RegExp(`^(\\w+) . ${symbol}$`, "m"))?.[1] ?? "")];
}

/**
 * Reads what our runners print: a line for each mark, then the answer in hexadecimal.
 * @param {string} output
 * @returns {Run}
 */
export function readRun(output) {
  const lines = output.trim().split("\n");
  return { marks: lines.slice(0, -1).map(Number), answer: Buffer.from(lines.at(-1) ?? "", "hex") };
}

/**
 * The symbols of the kernel that `buildImage` built last. A copy that the compiler specialised has its original's name.
 * @param {string} prefix
 * @param {string} scratch
 * @returns {[string, number][]}
 */
export function symbolSizes(prefix, scratch) {
  const table = capture(`${prefix}nm`, ["--print-size", join(scratch, "kernel.elf")]);
  return [...table.matchAll(/^\w+ (\w+) . (\w+)/gm)].map(([, size = "", name = ""]) => [name, parseInt(size, 16)]);
}
