// How soon the page answers a slider, against the release.
import { mean, median, range } from "d3-array";
import { inPage, OUR_SITE, onSites, openScene } from "./browser.mjs";
import { judge, printRow, show } from "./printing.mjs";
import { buildRelease } from "./release.mjs";
import { NETWORKS, NEWER_SETTINGS, REACH, SLIDERS } from "./scenes.mjs";

const ROUNDS = 3;
const MOVES_A_ROUND = 15;
/** Of the release's time. */
const TARGETS = { painted: 0.8, finished: 0.5, script: 0.5 };
/** Of the time of the slowest network. */
const NEWER_TARGET = 1.25;

/** @typedef {import("./browser.mjs").Page} Page */
/** @typedef {{ first: number, dense: number, finished: number, script: number, task: number }} Times */
/** @typedef {Times & { isSimulated: boolean }} Move */

/**
 * A round of moves of each slider, with the main thread's time as Chromium counts it.
 * @param {Page} page
 * @returns {Promise<Move[]>}
 */
async function round(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const clocks = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const ms = (/** @type {string} */ name) => 1000 * (metrics.find((metric) => metric.name === name)?.value ?? 0);
    return { script: ms("ScriptDuration"), task: ms("TaskDuration") };
  };
  const moves = [];
  let before = await clocks();
  for (const slider of SLIDERS.flatMap((slider) => Array(MOVES_A_ROUND).fill(slider))) {
    const move = await inPage(page, "redraw", slider, REACH);
    const after = await clocks();
    moves.push({ ...move, script: after.script - before.script, task: after.task - before.task });
    before = after;
  }
  await session.detach();
  return moves;
}

/** @param {Page[]} pages measured turn about, and then closed */
async function measure(pages) {
  const moves = pages.map(() => /** @type {Move[]} */ ([]));
  for (const _ of range(ROUNDS)) {
    for (const [at, page] of pages.entries()) moves[at]?.push(...(await round(page)));
  }
  await Promise.all(pages.map((page) => page.close()));
  return moves;
}

/**
 * @param {string} name
 * @param {Move[]} moves
 * @returns {Times}
 */
function report(name, moves) {
  /** @type {(average: typeof mean, time: keyof Times) => number} */
  const of = (average, time) => average(moves, (move) => move[time]) ?? 0;
  const [first, dense, finished] = [of(median, "first"), of(median, "dense"), of(median, "finished")];
  const times = { first, dense, finished, script: of(mean, "script"), task: of(mean, "task") };
  printRow(name, [moves.length, ...Object.values(times)]);
  return times;
}

export function benchRedraw() {
  return onSites([buildRelease(), OUR_SITE], async (sites) => {
    printRow("Slider to plots (ms)", ["moves", "first", "33 points", "finished", "script", "main thread"]);
    /** @type {Record<string, number>[]} */
    const shares = [];
    const painted = [];
    for (const [name, setting] of Object.entries(NETWORKS)) {
      const [old = [], now = []] = await measure(await Promise.all(sites.map((site) => openScene(site, setting))));
      let [release, ours] = [report(`${name}, release`, old), report(name, now)];
      // The release is given its first answer, however few its points.
      const share = ours.dense / release.first;
      painted.push(ours.dense);
      // Curves that are marked as simulated may take longer to finish.
      if (now.some((move) => move.isSimulated)) {
        const solved = (/** @type {Move[]} */ moves) => moves.filter((_, at) => !now[at]?.isSimulated);
        [release, ours] = [report("  unsimulated, release", solved(old)), report("  unsimulated", solved(now))];
      }
      shares.push({ painted: share, finished: ours.finished / release.finished, script: ours.script / release.script });
    }
    const newer = [];
    for (const [name, setting] of Object.entries(NEWER_SETTINGS)) {
      const [moves = []] = await measure([await openScene(/** @type {typeof sites[0]} */ (sites[1]), setting)]);
      newer.push(report(name, moves).dense / Math.max(...painted));
    }
    /** @type {(what: string, all: number[], target: number) => boolean} */
    const holds = (what, all, target) =>
      judge(`${what}: ${all.map(show).join(", ")}`, Math.max(...all) <= target, `${target}`);
    return [
      ...Object.entries(TARGETS).map(([time, target]) =>
        holds(
          `${time}, of the release's`,
          shares.map((share) => share[time] ?? 0),
          target,
        ),
      ),
      holds("painted, of the slowest network's", newer, NEWER_TARGET),
    ].every(Boolean);
  });
}
