import { expect, type Page, test } from "@playwright/test";
import { BUSY } from "../web/content/presets";
import { expectAccessible } from "./support/access";
import {
  button,
  cell,
  field,
  openExplorer,
  pick,
  picker,
  plots,
  readOut,
  settled,
  slider,
  type,
  value,
} from "./support/explorer";

/** Holds a slider and moves it to each share of its length in turn, without letting go. */
async function hold(page: Page, name: string, shares: number[]): Promise<void> {
  const box = await slider(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on screen`);
  for (const [index, share] of shares.entries()) {
    await page.mouse.move(box.x + share * box.width, box.y + box.height / 2);
    if (index === 0) await page.mouse.down();
  }
}

test("each main control moves the read-out the right way", async ({ page }) => {
  await openExplorer(page);
  const moves: [change: () => Promise<void>, rising: string[], falling: string[]][] = [
    [() => pick(page, "Suite", "none"), ["delivery", "throughput"], ["latency", "energy"]],
    [() => pick(page, "Hardware", "asic"), ["delivery"], ["latency", "energy"]],
    [() => type(page, "Keys", "1"), ["latency"], ["delivery"]],
    [() => type(page, "Cores", "1"), ["latency"], ["delivery", "throughput"]],
    [() => type(page, "Nodes", "28"), ["latency", "energy"], ["delivery"]],
    [() => type(page, "Payload", "30"), ["delivery"], ["latency", "energy", "throughput"]],
    [() => type(page, "Packet rate", "1"), ["delivery"], ["latency", "throughput"]],
  ];
  const read = (metrics: string[]) => Promise.all(metrics.map((metric) => value(page, metric)));
  for (const [change, rising, falling] of moves) {
    const before = await read([...rising, ...falling]);
    await change();
    const signs = (await read([...rising, ...falling])).map((after, at) => Math.sign(after - (before[at] as number)));
    expect(signs, `${change}`).toEqual([...rising.map(() => 1), ...falling.map(() => -1)]);
    await button(page, "Undo").click();
    await settled(page);
  }
});

test("controls say why they cannot help or do not apply", async ({ page }) => {
  await openExplorer(page);
  await type(page, "Cores", "3");
  await expect(field(page, "Cores")).toHaveAccessibleDescription(/only 2 cores can work/);
  await type(page, "Keys", "8");
  await expect(field(page, "Keys")).toHaveAccessibleDescription(/90 bytes are (six|6) blocks/);
  await pick(page, "Suite", "wep");
  await expect(slider(page, "Keys")).toHaveCount(0);
  await button(page, "More").click();
  await page.getByRole("button", { name: /without effect here/ }).click();
  await expect(slider(page, "Keys")).toBeDisabled();
  await expect(slider(page, "Keys")).toHaveAccessibleDescription(/Only MKP-AES/);
  await expect(picker(page, "Suite")).toHaveAccessibleDescription(/Broken/);
  await page.mouse.move(0, 0);
  await button(page, "MKP-AES").first().focus();
  await expect(page.getByRole("tooltip")).toContainText("Multiple-key protocol");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("plots redraw during a drag, which is one step of history and survives a reload", async ({ page }) => {
  await openExplorer(page);
  const [opening, picture] = [await readOut(page), await plots(page).last().innerHTML()];
  await hold(page, "Nodes", [0.4, 0.5, 0.6, 0.7, 0.8]);
  await expect.poll(() => plots(page).last().innerHTML()).not.toBe(picture);
  await page.mouse.up();
  await settled(page);
  const [dragged, link] = [await readOut(page), page.url()];
  const energy = await cell(page, "energy").innerText();
  await expect(page.locator(".explore-panels"), "the panels below catch up").toContainText(energy);

  await page.goBack();
  await expect.poll(() => readOut(page)).toEqual(opening);
  await page.goForward();
  await expect.poll(() => readOut(page)).toEqual(dragged);
  await page.reload();
  await expect.poll(() => readOut(page)).toEqual(dragged);
  const other = await page.context().newPage();
  await other.goto(link);
  await expect.poll(() => readOut(other)).toEqual(dragged);
});

test("a frame one byte too long is explained at its control, and nothing else is lost", async ({ page }) => {
  await openExplorer(page);
  await type(page, "Payload", "116");
  const message = await page.getByRole("region", { name: "Controls" }).getByRole("alert").innerText();
  expect(message).toContain("127");
  expect(await value(page, "delivery", 0)).toBeGreaterThan(0);
  const largest = Math.max(
    ...(message.match(/\d+/g) ?? []).map(Number).filter((number) => number > 60 && number < 116),
  );
  await type(page, "Payload", `${largest + 1}`);
  await expect(field(page, "Payload")).toHaveAttribute("aria-invalid", "true");
  await type(page, "Payload", `${largest}`);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(field(page, "Nodes")).toHaveValue("14");
});

test("bad text keeps the last good result and says why", async ({ page }) => {
  await openExplorer(page);
  const good = await readOut(page);
  for (const [text, reason] of Object.entries({ "1,000": /1000 or as 1/, many: /not a number/, "0": /from 0.00001/ })) {
    await type(page, "Packet rate", text);
    await expect(page.getByRole("alert")).toContainText(reason);
    expect(await readOut(page)).toEqual(good);
  }
  await slider(page, "Packet rate").press("ArrowRight");
  await expect(field(page, "Packet rate")).toHaveValue("5.5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a damaged link gets a notice, and the current work stays", async ({ page }) => {
  await openExplorer(page);
  await type(page, "Nodes", "21");
  const link = page.url();
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await expect(field(page, "Nodes")).toHaveValue("21");
  await openExplorer(page, { ...BUSY, scenes: [{ ...BUSY.scenes[0], scenario: { version: 1, trafic: {} } }] });
  await expect(page.getByRole("alert").last()).toContainText('"traffic"');
  await expect(page).toHaveURL(link);
});

test("work survives a History API that throws", async ({ page }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await openExplorer(page);
  await type(page, "Nodes", "21");
  await page.reload();
  await expect(field(page, "Nodes")).toHaveValue("21");
});

test("work survives blocked storage", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await openExplorer(page);
  await type(page, "Nodes", "21");
  await page.reload();
  await expect(field(page, "Nodes")).toHaveValue("21");
});

test("work survives the death of the core's worker", async ({ page }) => {
  await openExplorer(page);
  await type(page, "Nodes", "21");
  const before = await value(page, "delivery");
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      self.postMessage = () => setTimeout(() => JSON.parse("dead"));
    });
  }
  await type(page, "Payload", "40");
  await expect(page.getByRole("alert").first()).toContainText("Your work is kept");
  await type(page, "Payload", "30");
  await expect.poll(() => value(page, "delivery")).toBeGreaterThan(before);
  await expect(field(page, "Nodes")).toHaveValue("21");
});

test("without WebAssembly the page says so, and leaves the link as it is", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("./#d=1.kept");
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
  await expect(page).toHaveURL(/#d=1\.kept$/);
});

test("a network brings its own traffic, and Wi-Fi takes Mb/s", async ({ page }) => {
  await openExplorer(page);
  await pick(page, "Network", "wifi");
  await expect(field(page, "Payload")).toHaveValue("1500");
  expect(await value(page, "delivery")).toBeGreaterThan(90);
  await type(page, "Packet rate", "0,6 Mb/s");
  await expect(field(page, "Packet rate")).toHaveValue("50");
});

test("hardware sets both ends until they are unlinked, and brings its own clock", async ({ page }) => {
  await openExplorer(page);
  await button(page, "More").click();
  await pick(page, "Hardware", "fpga");
  await expect(field(page, "Clock")).toHaveValue("50");
  await page.getByRole("checkbox", { name: /^Same hardware/ }).uncheck();
  await pick(page, "Hardware", "arm9");
  await expect(picker(page, "Receiver hardware")).toHaveValue("fpga");
  await expectAccessible(page);
});

test("an author's hidden and locked controls stay so", async ({ page }) => {
  const controls = { shown: ["network.nodes", "traffic.packetsPerSecond"], locked: ["traffic.packetsPerSecond"] };
  await openExplorer(page, { ...BUSY, scenes: [{ ...BUSY.scenes[0], controls }] });
  await expect(page.getByRole("region", { name: "Controls" }).getByRole("slider")).toHaveCount(2);
  await expect(slider(page, "Packet rate")).toBeDisabled();
  await plots(page).first().click();
  await expect(field(page, "Packet rate")).toHaveValue("5");
});
