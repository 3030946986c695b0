// Times the built core and ns-3 side by side on the same scenarios. docs/benchmarks.md gives the method.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median, range } from "d3-array";
import Papa from "papaparse";
import { root } from "../setup/shell.mjs";
import { loadCore, timed } from "./core.mjs";
import { buildProgram, hasNs3, programCpuSeconds, programOptions, REFERENCE } from "./ns3Programs.mjs";
import { judge, printRow, show } from "./printing.mjs";

/** @typedef {import("./ns3Programs.mjs").Network} Network */
/** @typedef {import("./ns3Programs.mjs").Row} Row */
/** @typedef {import("./core.mjs").Call} Call */
/** @typedef {{ name: string, file: string, network: Network, settings?: object }} Table ns-3 and we name the settings alike */

const NS3_PACKETS = 20_000;
const MODEL_POINTS = 1_000;
const SWEEPS = 5;
const TARGETS = { model: 50_000, simulator: 100 };
/** @type {Table[]} */
const TABLES = [
  { name: "802.15.4", file: "ns3-wpan.csv", network: "wpan" },
  { name: "802.15.4, capture", file: "ns3-wpan-capture.csv", network: "wpan", settings: { capture: true } },
  { name: "Wi-Fi", file: "ns3-wifi.csv", network: "wifi" },
];
/** Header and frame check, which the tables count and a scenario's payload does not. */
const FRAMING_BYTES = { wpan: 11, wifi: 36 };

/**
 * Needs the release core to have been built.
 * @returns {Promise<boolean>} false if a target is missed
 */
export async function benchNs3() {
  if (!hasNs3()) {
    console.log("Against ns-3: skipped, because it needs g++ and Debian's libns3-dev.");
    return true;
  }
  const lab = await loadCore("lab");
  console.log(`Against ns-3, in CPU time: every tenth reference row from the fifth, ${NS3_PACKETS} packets in ns-3.`);
  return TABLES.map((table) => benchTable(table, lab)).every(Boolean);
}

/**
 * @param {Table} table
 * @param {Call} lab
 */
function benchTable({ name, file, network, settings }, lab) {
  const program = buildProgram(network);
  const results = sample(file).map((row) => {
    const scenario = scenarioOf(network, row, settings);
    const ns3Seconds = programCpuSeconds(program, programOptions(network, row, NS3_PACKETS, settings));
    const modelSeconds = modelPointSeconds(lab, scenario);
    const { value, seconds } = timed(() => lab("simulateScenario", { scenario }));
    const [ns3Rate, simulatorRate] = [NS3_PACKETS / ns3Seconds, value.simulation.packets.created / seconds];
    const speedUps = { model: ns3Seconds / modelSeconds, simulator: simulatorRate / ns3Rate };
    return { id: row.id, ns3Seconds, modelSeconds, ns3Rate, simulatorRate, ...speedUps };
  });

  printRow(name, ["ns-3 (s)", "model (µs)", "times", "ns-3 (pkt/s)", "ours (pkt/s)", "times"]);
  /** @param {typeof results[number]} of */
  const columns = (of) => [of.ns3Seconds, 1e6 * of.modelSeconds, of.model, of.ns3Rate, of.simulatorRate, of.simulator];
  for (const result of results) printRow(result.id ?? "", columns(result));
  /** @param {"model" | "simulator"} kind */
  const meetsTarget = (kind) => {
    const speedUp = median(results, (result) => result[kind]) ?? 0;
    return judge(
      `The ${kind} is a median of ${show(speedUp)} times as fast`,
      speedUp >= TARGETS[kind],
      show(TARGETS[kind]),
    );
  };
  return [meetsTarget("model"), meetsTarget("simulator")].every(Boolean);
}

/**
 * One point as a curve computes it, from scenario to metrics. Every point has a rate of its own, within 1% of
 * the row's, so that none is answered from a cache of results.
 * @param {Call} lab
 * @param {ReturnType<typeof scenarioOf>} scenario
 */
function modelPointSeconds(lab, scenario) {
  const nearby = (/** @type {number} */ index) =>
    scenario.traffic.packetsPerSecond * (1 + (0.01 * index) / MODEL_POINTS);
  const axis = {
    parameter: "traffic.packetsPerSecond",
    values: Array.from({ length: MODEL_POINTS }, (_, index) => nearby(index)),
  };
  const request = { scenarios: [scenario], axes: [axis], metrics: ["delivery", "latency"] };
  const gap = lab("sweep", request).gaps.find(Boolean);
  if (gap) throw new Error(`The model has no answer: ${gap}`);
  // A sweep is over before the WASM's optimiser is, whose threads would count as its own CPU time.
  return (median(range(SWEEPS), () => timed(() => lab("sweep", request)).seconds) ?? 0) / MODEL_POINTS;
}

/**
 * @param {string} file
 * @returns {Row[]}
 */
function sample(file) {
  const table = readFileSync(join(root, REFERENCE, file), "utf8");
  const rows = /** @type {Row[]} */ (Papa.parse(table, { header: true, skipEmptyLines: true }).data);
  return rows.filter((_, index) => index % 10 === 4);
}

/**
 * @param {Network} network
 * @param {Row} row
 * @param {object} [settings]
 */
function scenarioOf(network, row, settings) {
  /** @param {string} name */
  const end = (name) => ({
    cryptoMs: Number(row[`${name}_crypto_ms`]),
    queue: Number(row[`${name}_crypto_queue`]) || 1,
  });
  const cell = network === "wifi" ? { topology: row.topology, rateMbps: Number(row.phy_rate_mbps) } : {};
  return {
    version: 1,
    suite: { id: "none" },
    sender: end("sender"),
    receiver: end(network === "wpan" ? "coordinator" : "receiver"),
    network: { kind: network, nodes: Number(row.nodes), macQueue: Number(row.mac_queue), ...cell, ...settings },
    traffic: {
      payloadBytes: Number(row.psdu_bytes ?? row.mpdu_bytes) - FRAMING_BYTES[network],
      packetsPerSecond: Number(row.rate_pps_per_node),
    },
  };
}
