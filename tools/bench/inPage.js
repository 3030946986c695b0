// Runs inside the page, so that no timing includes a trip to the driver.

const REST_FRAMES = 3;
const CHANGES = { subtree: true, childList: true, attributes: true };

/** @param {string} selector */
function find(selector) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @returns {Promise<number>} */
const nextFrame = () => new Promise((resume) => requestAnimationFrame(resume));
const isBusy = () => find(".headline").getAttribute("aria-busy") === "true";

/** A task posted from a frame's callback runs once that frame has been laid out and painted. */
async function painted() {
  await nextFrame();
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
}

/**
 * @param {Node} node
 * @returns {Promise<void>} resolves at the next change under it
 */
function changed(node) {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resume();
    });
    observer.observe(node, CHANGES);
  });
}

async function settled() {
  while (isBusy()) await changed(find(".headline"));
}

/** The points of the longest curve among these paths. A band is a closed path, and counts for nothing. */
const pointsIn = (/** @type {string[]} */ paths) =>
  Math.max(0, ...paths.filter((path) => !path.endsWith("Z")).map((path) => path.split("L").length));

/** @type {Map<string, number>} */
const movesMade = new Map();

/**
 * Moves a slider a step of about 3%, back and forth over its first `reach`.
 * @param {string} label
 * @param {number} reach
 */
function move(label, reach) {
  const slider = /** @type {HTMLInputElement} */ (find(`input[type=range][aria-label="${label}"]`));
  const [min, max] = [Number(slider.min), Number(slider.max)];
  for (const before = slider.value; slider.value === before; ) {
    const moves = (movesMade.get(label) ?? 0) + 1;
    movesMade.set(label, moves);
    // The golden ratio keeps a later pass from landing where an earlier one did.
    const share = Math.abs(((moves * 0.0309017) % 2) - 1);
    // Past React's own setter, which would hide the change from its handlers.
    Reflect.set(HTMLInputElement.prototype, "value", min + share * reach * (max - min), slider);
  }
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Milliseconds from one move until its plots are painted: first of all, with 33 points or more, and for the last time.
 * @param {string} label
 * @param {number} reach
 */
async function timeMove(label, reach) {
  /** @type {Promise<{ ms: number, paths: string[] }>[]} */
  const drawings = [];
  const curves = find(".plots svg[role=img]").getElementsByTagName("path");
  const observer = new MutationObserver(() => {
    const paths = Array.from(curves, (path) => path.getAttribute("d") ?? "");
    drawings.push(painted().then(() => ({ ms: performance.now() - started, paths })));
  });
  observer.observe(find(".plots"), CHANGES);
  const [started, redrawn] = [performance.now(), changed(find(".plots"))];
  move(label, reach);
  await redrawn;
  await painted();
  await settled();
  observer.disconnect();
  const drawn = await Promise.all(drawings);
  const isSimulated = Boolean(find(".plots svg[role=img]").ariaLabel?.includes("simulated"));
  const dense = drawn.find(({ paths }) => pointsIn(paths) >= 33) ?? drawn.at(-1);
  return { first: drawn[0]?.ms, dense: dense?.ms, finished: drawn.at(-1)?.ms, isSimulated };
}

const bench = {
  settled,

  /** Milliseconds from the start of the visit. */
  async firstChart() {
    while (!document.querySelector(".plots svg[role=img] path")) await changed(document);
    await painted();
    return performance.now();
  },

  /**
   * @param {string} label
   * @param {number} reach
   */
  async redraw(label, reach) {
    // From rest, and at the start of a frame, which is when browsers deliver a drag's events.
    for (let frames = 0; frames < REST_FRAMES; frames++) await nextFrame();
    return timeMove(label, reach);
  },

  /**
   * Moves at every frame without waiting for an answer, as a hand does.
   * @param {string} label
   * @param {number} reach
   * @param {number} frames
   */
  async drag(label, reach, frames) {
    const gaps = [];
    for (let last = await nextFrame(); gaps.length < frames; ) {
      move(label, reach);
      const now = await nextFrame();
      gaps.push(now - last);
      last = now;
    }
    await settled();
    return { gaps, ...(await timeMove(label, reach)) };
  },

  /**
   * The bytes of the page and its workers, WASM included, after `count` moves that were each answered.
   * @param {string[]} labels
   * @param {number} reach
   * @param {number} count
   */
  async memoryAfter(labels, reach, count) {
    for (const label of labels) {
      for (let done = 0; done < count / labels.length; done++) {
        const redrawn = changed(find(".plots"));
        move(label, reach);
        await redrawn;
      }
      await settled();
    }
    // @ts-expect-error: only Chromium has it.
    return (await performance.measureUserAgentSpecificMemory()).bytes;
  },
};

Object.assign(window, { bench });
