// Builds the two ns-3 programs behind the reference tables, and times them on a row.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { capture, fingerprint, isStamped, root, run, say } from "../setup/shell.mjs";

/** @typedef {"wpan" | "wifi"} Network */
/** @typedef {Record<string, string>} Row a row of a reference table, by column */

export const REFERENCE = "wasm/network/reference";
const SHARED_LIBRARIES = ["propagation", "mobility", "network", "core"];
const LIBRARIES = { wpan: ["lr-wpan", "spectrum", ...SHARED_LIBRARIES], wifi: ["wifi", ...SHARED_LIBRARIES] };

export function hasNs3() {
  const input = "#include <ns3/lr-wpan-module.h>\n#include <ns3/wifi-module.h>\n";
  return spawnSync("g++", ["-std=c++17", "-M", "-x", "c++", "-"], { input }).status === 0;
}

/**
 * @param {Network} network
 * @returns {string} the program's path
 */
export function buildProgram(network) {
  const source = `${REFERENCE}/ns3-${network}.cc`;
  const folder = join(root, "target/ns3");
  const program = join(folder, network);
  if (!isStamped(`${program}.stamp`, fingerprint([source]))) {
    say(`compiling ${source}`);
    mkdirSync(folder, { recursive: true });
    run("g++", ["-O2", "-std=c++17", source, "-o", program, ...LIBRARIES[network].map((name) => `-lns3-${name}`)]);
    writeFileSync(`${program}.stamp`, fingerprint([source]));
  }
  return program;
}

/**
 * The options that make a program create about `packets` packets of a row, with no warm-up.
 * @param {Network} network
 * @param {Row} row
 * @param {number} packets
 * @param {object} [settings] more options
 */
export function programOptions(network, row, packets, settings) {
  const { nodes, mac_queue: macQueue, rate_pps_per_node: rate } = row;
  const options =
    network === "wpan"
      ? {
          psdu: row.psdu_bytes,
          rate,
          sMs: row.sender_crypto_ms,
          sQueue: row.sender_crypto_queue,
          cMs: row.coordinator_crypto_ms,
          cQueue: row.coordinator_crypto_queue,
          warmup: 0,
          packets,
        }
      : {
          topology: row.topology,
          rate: row.phy_rate_mbps,
          mpdu: row.mpdu_bytes,
          pps: rate,
          txMs: row.sender_crypto_ms,
          txQ: row.sender_crypto_queue,
          rxMs: row.receiver_crypto_ms,
          rxQ: row.receiver_crypto_queue,
          warm: 0,
          dur: packets / (Number(nodes) * Number(rate)),
        };
  return Object.entries({ nodes, macQueue, ...options, ...settings }).map(([name, value]) => `--${name}=${value}`);
}

/**
 * Runs a program once. Node cannot read a child's CPU time, but the shell's `times` can.
 * @param {string} program
 * @param {string[]} options
 * @returns {number} user and system seconds
 */
export function programCpuSeconds(program, options) {
  const printed = capture("sh", ["-c", '"$@" >/dev/null && times', "sh", program, ...options]);
  const ofChildren = [...printed.matchAll(/(\d+)m([\d.,]+)s/g)].slice(2);
  return ofChildren.reduce(
    (sum, [, minutes, seconds = ""]) => sum + 60 * Number(minutes) + Number(seconds.replace(",", ".")),
    0,
  );
}
