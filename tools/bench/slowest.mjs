// Searches for the scenario whose equations take longest.
import { descending, median, range } from "d3-array";
import fc from "fast-check";
import { loadCore } from "./core.mjs";
import { judge, show } from "./printing.mjs";

const SCENARIOS = 6000;
const SUSPECTS = 60;
const RUNS = 5;
const MOST_MS = 10;

const oneOf = fc.constantFrom;
const size = oneOf(1, 2, 8, 20, 50, 100, 100);
const network = fc.oneof(
  fc.record({ kind: oneOf("wpan"), capture: fc.boolean() }),
  fc
    .tuple(oneOf(0, 3, 6, 10), oneOf(0, 1, 3))
    .map(([active, closed]) => ({ kind: "wpan", beaconOrder: active + closed, superframeOrder: active })),
  fc.record({ kind: oneOf("wifi"), topology: oneOf("uplink"), rateMbps: oneOf(6, 54) }),
  fc.record({ kind: oneOf("wifi"), topology: oneOf("relay"), rateMbps: oneOf(6, 54) }),
  fc.record({ kind: oneOf("kilavi") }),
);

/** The traffic of all nodes together runs from far below each network's capacity to far above it. */
const SAMPLE = fc
  .sample(
    fc.record({
      network,
      nodes: size,
      macQueue: size,
      queue: size,
      hardware: oneOf("ds80c323", "arm9", "asic", "host-i7", "nrf52840", "esp32"),
      arrivals: oneOf("poisson", "poisson", "periodic"),
      bitErrorRate: oneOf(0, 0, 1e-4),
      load: fc.integer({ min: -100, max: 100 }),
    }),
    { numRuns: SCENARIOS, seed: 1, unbiased: true },
  )
  .map(({ network, nodes, macQueue, queue, hardware, arrivals, bitErrorRate, load }) => {
    const [payloadBytes, capacity, id] =
      network.kind === "wifi"
        ? [1000, 1000, "ccmp"]
        : network.kind === "wpan"
          ? [70, 100, "wpan-enc-mic-64"]
          : [8, 30, "rc5-cmac"];
    return {
      version: 1,
      suite: { id },
      sender: { hardware, queue },
      receiver: { queue },
      network: { ...network, nodes, macQueue, bitErrorRate },
      traffic: { arrivals, payloadBytes, packetsPerSecond: (Number(capacity) / nodes) * 30 ** (load / 100) },
    };
  });

export async function benchSlowest() {
  const lab = await loadCore("lab");
  let solved = 0;
  /** @param {(typeof SAMPLE)[number]} scenario */
  const time = (scenario) => {
    // An error rate of its own, too small to matter, so that no table is remembered from another run.
    const network = { ...scenario.network, bitErrorRate: scenario.network.bitErrorRate + 1e-15 * ++solved };
    const started = performance.now();
    lab("sweep", { scenarios: [{ ...scenario, network }], metrics: ["delivery"] });
    return performance.now() - started;
  };
  const timed = (/** @type {typeof SAMPLE} */ scenarios, /** @type {number} */ runs) =>
    scenarios
      .map((scenario) => ({ scenario, ms: median(range(runs), () => time(scenario)) ?? 0 }))
      .sort((a, b) => descending(a.ms, b.ms));
  const suspects = timed(SAMPLE, 1).slice(0, SUSPECTS);
  const slowest = timed(
    suspects.map(({ scenario }) => scenario),
    RUNS,
  );
  console.log(`The slowest of ${SCENARIOS} points`);
  for (const { ms, scenario } of slowest.slice(0, 3)) console.log(`${show(ms)} ms: ${JSON.stringify(scenario)}`);
  const worst = slowest[0]?.ms ?? 0;
  return judge(`The slowest takes ${show(worst)} ms`, worst <= MOST_MS, `${MOST_MS} ms`);
}
