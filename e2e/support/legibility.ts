/** Finds text that a reader cannot read, from where the browser has really put it. */

import { expect, type Page } from "@playwright/test";

/** Runs in the page, so it can use nothing from outside itself. With a dialog open, it reads that alone. */
function findIllegible(): string[] {
  type Colour = [red: number, green: number, blue: number, alpha: number];
  /** What is meant to lie over other things. */
  const FLOATING = "[popover], .plot-readout";
  const faults = new Set<string>();
  const styleOf = (element: Element) => getComputedStyle(element);
  const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);

  function rectsOf(node: Text, start: number, end: number): DOMRect[] {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  /** A line's box is taller than its letters, which keep to about its middle half. */
  const inkOf = ({ x, y, width, height }: DOMRect) => new DOMRect(x, y + 0.27 * height, width, 0.5 * height);
  const holds = (frame: DOMRect, x: number, y: number) =>
    x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom;

  /** What scrolls can be brought into sight, and what is hidden cannot. */
  function isClipped(ink: DOMRect, parents: Element[], axis: "X" | "Y"): boolean {
    const [from, to] = axis === "X" ? (["left", "right"] as const) : (["top", "bottom"] as const);
    for (const parent of parents) {
      const overflow = styleOf(parent)[`overflow${axis}`];
      const frame = parent.getBoundingClientRect();
      const isOutside = ink[from] < frame[from] - 1 || ink[to] > frame[to] + 1;
      if (/hidden|clip/.test(overflow) && isOutside) return true;
      if (/auto|scroll/.test(overflow)) return false;
    }
    return axis === "X" && (ink.left < -1 || ink.right > document.documentElement.clientWidth + 1);
  }

  const brush = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  /** Paints the colours from the last to the first, so that the browser does the mixing. */
  function mixed(layers: [colour: string, opacity: number][]): Colour {
    brush.clearRect(0, 0, 1, 1);
    for (const [colour, opacity] of layers.toReversed()) {
      Object.assign(brush, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    }
    return [...brush.getImageData(0, 0, 1, 1).data] as Colour;
  }

  /** WCAG 2.2, "relative luminance". */
  function luminance(colour: Colour): number {
    const linear = (byte: number) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
  }

  function backgroundOf(element: Element, ink: DOMRect): [string, number][] {
    const middle = new DOMPoint(ink.x + ink.width / 2, ink.y + ink.height / 2);
    const shapes = [...(element.closest("svg")?.querySelectorAll<SVGGeometryElement>("path, rect, circle") ?? [])]
      .filter((shape) => shape.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)
      .filter((shape) => styleOf(shape).fill.startsWith("rgb") && !shape.closest("defs"))
      .filter((shape) => shape.isPointInFill(middle.matrixTransform(shape.getScreenCTM()?.inverse())))
      .map(styleOf)
      .map(({ fill, opacity, fillOpacity }): [string, number] => [fill, Number(opacity) * Number(fillOpacity)]);
    // The body's colour is painted on the window, where the backdrop of a full screen hides it.
    const isOnBackdrop = (parent: Element) => parent === document.body && parent === document.fullscreenElement;
    const boxes = lineage(element).map((parent): [string, number] => [
      getComputedStyle(parent, isOnBackdrop(parent) ? "::backdrop" : null).backgroundColor,
      1,
    ]);
    return [...shapes.reverse(), ...boxes, ["white", 1]];
  }

  /** WCAG 2.2, 1.4.3: large text needs 3:1, other text 4.5:1, and a disabled control nothing. */
  function isFaint(element: Element, ink: DOMRect): boolean {
    if (element.closest(":disabled, .field:has(:disabled)")) return false;
    const { color, fill, fontSize } = styleOf(element);
    const opacity = lineage(element).reduce((product, parent) => product * Number(styleOf(parent).opacity), 1);
    const behind = backgroundOf(element, ink);
    const letters = mixed([[element instanceof SVGElement ? fill : color, opacity], ...behind]);
    const ratio = (luminance(letters) + 0.05) / (luminance(mixed(behind)) + 0.05);
    return Math.max(ratio, 1 / ratio) < (Number.parseFloat(fontSize) >= 24 ? 3 : 4.5);
  }

  function isCovered(element: Element, ink: DOMRect, scrollers: Element[]): boolean {
    const [x, y] = [ink.x + ink.width / 2, ink.top];
    if (!scrollers.every((scroller) => holds(scroller.getBoundingClientRect(), x, y))) return false;
    return lineage(document.elementFromPoint(x, y))
      .filter((over) => !over.contains(element) && !over.closest(FLOATING) && !element.closest(FLOATING))
      .some((over) => mixed([[styleOf(over).backgroundColor, 1]])[3] === 255);
  }

  /** A curve is an open stroke in a colour: grids and axes are grey, and markers are closed. */
  function isOnCurve(element: Element, ink: DOMRect): boolean {
    return [...(element.closest("svg")?.querySelectorAll<SVGPathElement>('path[fill="none"]') ?? [])].some((path) => {
      const channels = mixed([[path.getAttribute("stroke") ?? "grey", 1]]).slice(0, 3);
      if (Math.max(...channels) - Math.min(...channels) < 50 || /z/i.test(path.getAttribute("d") ?? "")) return false;
      const toScreen = path.getScreenCTM() as DOMMatrix;
      let [fromX, fromY] = [0, 0];
      for (const [, command, ...place] of (path.getAttribute("d") ?? "").matchAll(/([ML])([-\d.]+)[ ,]([-\d.]+)/g)) {
        const { x, y } = new DOMPoint(Number(place[0]), Number(place[1])).matrixTransform(toScreen);
        const steps = command === "L" ? Math.hypot(x - fromX, y - fromY) : 0;
        for (let step = 0; step < steps; step++) {
          if (holds(ink, fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps)) return true;
        }
        [fromX, fromY] = [x, y];
      }
      return false;
    });
  }

  const lines: { text: string; ink: DOMRect; block?: Element; layer?: Element }[] = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode() as Text | null; node; node = walker.nextNode() as Text | null) {
    const [element, text] = [node.parentElement as Element, node.data.trim()];
    if (!text || !element.checkVisibility({ visibilityProperty: true }) || element.closest("select, textarea"))
      continue;
    const ancestors = lineage(element);
    if (ancestors.some((parent) => styleOf(parent).clipPath === "inset(50%)")) continue;
    // Nothing clips a popover or a dialog.
    const parents = ancestors.slice(0, ancestors.findIndex((one) => one.matches("[popover], dialog, body")) + 1);
    const scrollers = parents.filter((parent) => /auto|scroll/.test(styleOf(parent).overflow));
    const layer = element.closest(FLOATING) ?? scrollers[0];
    const block = parents.find((parent) => styleOf(parent).display !== "inline");
    const inks = rectsOf(node, node.data.search(/\S/), node.data.trimEnd().length).map(inkOf);
    const report = (fault: string) =>
      faults.add(`${fault}: "${text.slice(0, 60)}" in .${element.closest("[class]")?.classList}`);

    if (inks[0] && isFaint(element, inks[0])) report("faint");
    if (/\S…\S/.test(text)) report("cut in the middle");
    for (const ink of inks) {
      if (isClipped(ink, parents, "X") || isClipped(ink, parents, "Y")) report("clipped");
      if (isCovered(element, ink, scrollers)) report("covered");
      if (isOnCurve(element, ink)) report("on a curve");
      lines.push({ text, ink, block, layer });
    }
    const words = inks.length > 1 && !element.closest("code, pre") ? node.data.matchAll(/\b\p{L}{2,16}\b/gu) : [];
    for (const { index, 0: word } of words) {
      const tops = rectsOf(node, index, index + word.length).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 2) report(`"${word}" is broken`);
    }
  }

  lines.forEach((one, index) => {
    for (const other of lines.slice(0, index)) {
      if (one.layer !== other.layer || one.ink.top >= other.ink.bottom || other.ink.top >= one.ink.bottom) continue;
      // The pieces of one sentence touch. Texts that are apart in meaning need a gap.
      const gap = Math.max(one.ink.left - other.ink.right, other.ink.left - one.ink.right);
      const isOneSentence = one.block?.contains(other.block ?? null) || other.block?.contains(one.block ?? null);
      if (gap < (isOneSentence ? -1 : 1.5)) faults.add(`run together: "${other.text}" and "${one.text}"`);
    }
  });
  return [...faults];
}

export const illegibleText = (page: Page) => page.evaluate(findIllegible);

/** No text on the page as it stands overlaps, is clipped or lacks contrast, in light or in dark. */
export async function expectLegible(page: Page, where: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    // A plot hears of a new size or theme in one frame, and is drawn in the next.
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const faults = await illegibleText(page);
    expect.soft(faults, `${where}, ${page.viewportSize()?.width} px wide, in ${colorScheme}`).toEqual([]);
  }
}
