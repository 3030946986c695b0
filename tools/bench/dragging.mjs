// How the page answers a slider: its delay, its smoothness on the largest networks, and its memory.
import { median, quantile } from "d3-array";
import { onScene } from "./browser.mjs";
import { judge, printRow, show } from "./printing.mjs";
import { LARGEST_NETWORKS, NETWORKS } from "./scenes.mjs";

/** Two and four frames of a 60 Hz display. */
const [MEDIAN_MS, HIGH_MS] = [33, 67];
const SLIDERS = ["Packet rate", "Nodes", "Payload"];
/** Beyond this share of its length, the payload's slider passes the largest frame and the curves end. */
const REACH = 0.7;
const MOVES = 60;
const DRAG_FRAMES = 180;
const MEMORY_MOVES = 10_000;
const MEMORY_READINGS = 5;
const MOST_GROWTH = 0.05;

/** @type {(page: import("./browser.mjs").Page, name: string, ...args: unknown[]) => Promise<any>} */
const inPage = (page, name, ...args) => page.evaluate(`bench.${name}(...${JSON.stringify(args)})`);

/** @param {number[]} times */
const middleAndHigh = (times) => [median(times) ?? 0, quantile(times, 0.9) ?? 0];

/**
 * @param {string} what
 * @param {number[][]} rows a median and a 90th percentile each
 */
function judgeFrames(what, rows) {
  const [middle = 0, high = 0] = [0, 1].map((column) => Math.max(...rows.map((row) => row[column] ?? 0)));
  // To the millisecond, since frames are stamped to a tenth of one.
  const isMet = Math.round(middle) <= MEDIAN_MS && Math.round(high) <= HIGH_MS;
  return judge(`${what} ${show(middle)} and ${show(high)} ms`, isMet, `${MEDIAN_MS} and ${HIGH_MS} ms`);
}

export async function benchRedraw() {
  printRow("Slider to plots (ms)", ["median", "90th", ...SLIDERS]);
  const rows = [];
  for (const [name, setting] of Object.entries(NETWORKS)) {
    const bySlider = await onScene(setting, async (page) => {
      const times = [];
      for (const slider of SLIDERS) times.push(await inPage(page, "redraws", slider, REACH, MOVES));
      return times;
    });
    const row = middleAndHigh(bySlider.flat());
    printRow(name, [...row, ...bySlider.map((times) => median(times) ?? 0)]);
    rows.push(row);
  }
  return judgeFrames("The slowest network takes", rows);
}

export async function benchLargest() {
  printRow("Largest networks (ms)", ["frame, median", "frame, 90th", "first curves", "fine curves"]);
  const rows = [];
  for (const [name, setting] of Object.entries(LARGEST_NETWORKS)) {
    const { gaps, coarse, fine } = await onScene(setting, (page) =>
      inPage(page, "drag", "Payload", REACH, DRAG_FRAMES),
    );
    const row = middleAndHigh(gaps);
    printRow(name, [...row, coarse, fine]);
    rows.push(row);
  }
  return judgeFrames("At worst the slider is redrawn within", rows);
}

export async function benchMemory() {
  const step = MEMORY_MOVES / MEMORY_READINGS;
  const megabytes = await onScene(NETWORKS["802.15.4"], async (page) => {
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
