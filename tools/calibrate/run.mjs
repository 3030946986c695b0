// Counts the cycles of the C kernels and rewrites the processors' data files.
//
//   npm run calibrate                 the five simulated processors, whose counts are the same on every run
//   npm run calibrate -- host-i7      the named profiles; this one is timed on this machine

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram, root, runPackage, say } from "../setup/shell.mjs";
import { KERNELS } from "./kernels.mjs";
import { ARM_TARGETS } from "./targets/arm.mjs";
import { avr } from "./targets/avr.mjs";
import { host } from "./targets/host.mjs";
import { mcs51 } from "./targets/mcs51.mjs";

/** @typedef {import("./targets/target.mjs").Target} Target */

const SIMULATED = [avr, mcs51, ...ARM_TARGETS];
const TARGETS = [...SIMULATED, host];

/** @type {(message: string) => never} */
function fail(message) {
  say(message);
  process.exit(1);
}

/** @param {string[]} names */
function chooseTargets(names) {
  const known = TARGETS.map(({ profile }) => profile).join(", ");
  /** @param {string} name */
  const named = (name) => TARGETS.find(({ profile }) => profile === name) ?? fail(`"${name}" is not one of ${known}`);
  return names.length > 0 ? names.map(named) : SIMULATED;
}

/** @param {Target[]} targets */
function requirePrograms(targets) {
  const needs = Object.fromEntries(targets.flatMap(({ needs }) => Object.entries(needs)));
  const missing = Object.keys(needs).filter((program) => !findProgram(program));
  if (missing.length === 0) return;
  const packages = missing.map((program) => needs[program]);
  fail(`calibrating needs ${missing.join(", ")}. On Debian: apt-get install ${packages.join(" ")}`);
}

/**
 * @param {Target} target
 * @param {string} scratch
 * @returns {[string, number][]} the cycles of one of each operation, and the bytes of its code
 */
function countCycles(target, scratch) {
  const runKernel = target.prepare(scratch);
  return KERNELS.flatMap((kernel) => {
    const { marks, answer, sizes } = runKernel(kernel);
    if (!kernel.isRight(answer)) fail(`${kernel.file}.c gave a wrong answer on ${target.profile}`);
    /** @param {number} index */
    const interval = (index) => Number(marks[2 * index + 1]) - Number(marks[2 * index]);
    const counts = Object.entries(kernel.intervals).map(([name, operations], index) => {
      const cycles = (interval(index + 1) - interval(0)) / operations;
      if (!(cycles > 0)) fail(`${name} was not timed on ${target.profile}`);
      return /** @type {[string, number]} */ ([name, cycles]);
    });
    if (!sizes) return counts;
    for (const [name, symbols] of Object.entries(kernel.code)) {
      counts.push([name, sizes.reduce((sum, [symbol, bytes]) => sum + (symbols.includes(symbol) ? bytes : 0), 0)]);
    }
    return counts;
  });
}

/** @param {number} cycles */
function simulated(cycles) {
  const value = cycles < 100 ? Math.round(10 * cycles) / 10 : Math.round(cycles);
  return { value, origin: "simulated", source: "airtoll-kernels" };
}

/**
 * @param {Target} target
 * @param {[string, number][]} counts
 */
function rewrite({ profile, entry = simulated }, counts) {
  const path = join(root, "wasm", "hardware", "data", "processors", `${profile}.json`);
  const file = JSON.parse(readFileSync(path, "utf8"));
  for (const [name, cycles] of counts) {
    const before = file.cycles[name]?.value;
    file.cycles[name] = entry(cycles);
    const after = file.cycles[name].value;
    console.log(`${profile} ${name}: ${after}${after === before ? "" : ` (was ${before})`}`);
  }
  writeFileSync(path, JSON.stringify(file));
  runPackage("@biomejs/biome", "biome", ["format", "--write", path]);
}

const targets = chooseTargets(process.argv.slice(2));
requirePrograms(targets);
const scratch = mkdtempSync(join(tmpdir(), "airtoll-calibrate-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const target of targets) rewrite(target, countCycles(target, scratch));
say("if a count changed, bring docs/constants.md up to date: AIRTOLL_UPDATE=1 cargo test -p airtoll-hardware matrix");
