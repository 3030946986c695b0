// The page under a long drag: its smoothness on the largest networks, and its memory.
import { median, quantile } from "d3-array";
import { inPage, OUR_SITE, onSites, openScene } from "./browser.mjs";
import { judge, printRow, show } from "./printing.mjs";
import { LARGEST_NETWORKS, NETWORKS, REACH, SLIDERS } from "./scenes.mjs";

const FRAME_MS = 1000 / 60;
const MOST_FRAMES = 2;
const DRAG_FRAMES = 180;
const MEMORY_MOVES = 10_000;
const MEMORY_READINGS = 5;
const MOST_GROWTH = 0.05;

/** @typedef {import("./browser.mjs").Site} Site */

export function benchLargest() {
  return onSites([OUR_SITE], async ([site]) => {
    printRow("Largest networks (ms)", ["frame, median", "frame, 90th", "first curves", "finished"]);
    let worst = 0;
    for (const [name, setting] of Object.entries(LARGEST_NETWORKS)) {
      const page = await openScene(/** @type {Site} */ (site), setting);
      const { gaps, first, finished } = await inPage(page, "drag", "Payload", REACH, DRAG_FRAMES);
      await page.close();
      const high = quantile(gaps, 0.9) ?? 0;
      printRow(name, [median(gaps) ?? 0, high, first, finished]);
      worst = Math.max(worst, high);
    }
    // To a tenth of a frame, since a frame's stamp wavers by that much.
    const frames = Math.round((10 * worst) / FRAME_MS) / 10;
    return judge(`At worst the 90th percentile is ${frames} frames`, frames <= MOST_FRAMES, `${MOST_FRAMES}`);
  });
}

export async function benchMemory() {
  const step = MEMORY_MOVES / MEMORY_READINGS;
  const megabytes = await onSites([OUR_SITE], async ([site]) => {
    const page = await openScene(/** @type {Site} */ (site), NETWORKS["802.15.4"]);
    const readings = [];
    // The first reading follows a warm-up, which fills the caches and compiles the code.
    while (readings.length <= MEMORY_READINGS) {
      readings.push((await inPage(page, "memoryAfter", SLIDERS, REACH, step)) / 1e6);
    }
    return readings;
  });
  printRow(
    "Slider moves",
    megabytes.map((_, index) => index * step),
  );
  printRow("Memory (MB)", megabytes);
  const growth = (megabytes.at(-1) ?? 0) / (megabytes[0] ?? 1) - 1;
  return judge(`It changed by ${show(100 * growth)}%`, growth <= MOST_GROWTH, `at most ${100 * MOST_GROWTH}%`);
}
