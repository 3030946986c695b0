// `npm run bench [-- NAME…]`: prints the benchmarks of docs/benchmarks.md, and fails if one misses its target.
import { buildAll } from "../build/all.mjs";
import { say } from "../setup/shell.mjs";

await buildAll();
// Imported late, because they need the packages that may only just have been installed.
const { benchRedraw } = await import("./redraw.mjs");
const { benchLoading } = await import("./loading.mjs");
const { benchLargest, benchMemory } = await import("./dragging.mjs");
const { benchSlowest } = await import("./slowest.mjs");
const { benchScaling } = await import("./scaling.mjs");
const { benchMarking } = await import("./marking.mjs");
const { benchNs3 } = await import("./ns3.mjs");

const BENCHMARKS = new Map([
  ["redraw", benchRedraw],
  ["loading", benchLoading],
  ["largest", benchLargest],
  ["slowest", benchSlowest],
  ["scaling", benchScaling],
  ["memory", benchMemory],
  ["marking", benchMarking],
  ["ns3", benchNs3],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  say(`there is no benchmark "${unknown}". There are: ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(2);
}
for (const [name, benchmark] of BENCHMARKS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log();
  if (!(await benchmark())) process.exitCode = 1;
}
