// Runs inside the page, so that no timing includes a trip to the driver.

const REST_FRAMES = 3;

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
 * @param {string} selector
 * @returns {Promise<void>} resolves at the next change under `selector`
 */
function changed(selector) {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resume();
    });
    observer.observe(find(selector), { subtree: true, childList: true, attributes: true });
  });
}

async function settled() {
  while (isBusy()) await changed(".headline");
}

/**
 * Gives a function that moves a slider a step of about 3%, back and forth over its first `reach`.
 * @param {string} label
 * @param {number} reach
 */
function mover(label, reach) {
  const slider = /** @type {HTMLInputElement} */ (find(`input[type=range][aria-label="${label}"]`));
  const [min, max] = [Number(slider.min), Number(slider.max)];
  let moves = 0;
  return () => {
    // The golden ratio keeps a later pass from landing where an earlier one did.
    for (const before = slider.value; slider.value === before; ) {
      const share = Math.abs(((++moves * 0.0309017) % 2) - 1);
      // Past React's own setter, which would hide the change from its handlers.
      Reflect.set(HTMLInputElement.prototype, "value", min + share * reach * (max - min), slider);
    }
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

const bench = {
  settled,

  /**
   * Milliseconds from each move to the painted plots that answer it.
   * @param {string} label
   * @param {number} reach
   * @param {number} count
   */
  async redraws(label, reach, count) {
    const move = mover(label, reach);
    const times = [];
    while (times.length < count) {
      // From rest, and at the start of a frame, which is when browsers deliver a drag's events.
      for (let frames = 0; frames < REST_FRAMES; frames++) await nextFrame();
      const [started, redrawn] = [performance.now(), changed(".plots")];
      move();
      await redrawn;
      await painted();
      times.push(performance.now() - started);
      await settled();
    }
    return times;
  },

  /**
   * Moves at every frame without waiting for an answer, as a hand does.
   * @param {string} label
   * @param {number} reach
   * @param {number} frames
   */
  async drag(label, reach, frames) {
    const move = mover(label, reach);
    const gaps = [];
    for (let last = await nextFrame(); gaps.length < frames; ) {
      move();
      const now = await nextFrame();
      gaps.push(now - last);
      last = now;
    }
    await settled();
    const [started, redrawn] = [performance.now(), changed(".plots")];
    move();
    await redrawn;
    const coarse = performance.now() - started;
    await settled();
    return { gaps, coarse, fine: performance.now() - started };
  },

  /**
   * The bytes of the page and its workers, WASM included, after `count` moves that were each answered.
   * @param {string[]} labels
   * @param {number} reach
   * @param {number} count
   */
  async memoryAfter(labels, reach, count) {
    for (const label of labels) {
      const move = mover(label, reach);
      for (let done = 0; done < count / labels.length; done++) {
        const redrawn = changed(".plots");
        move();
        await redrawn;
      }
      await settled();
    }
    // @ts-expect-error: only Chromium has it.
    return (await performance.measureUserAgentSpecificMemory()).bytes;
  },
};

Object.assign(window, { bench });
