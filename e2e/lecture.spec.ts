import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { LESSONS } from "../web/content/lessons";
import { PRESETS } from "../web/content/presets";
import type { AirtollDocument } from "../web/core/engine";
import { expectAccessible } from "./support/access";
import { button, chooseFromMenu, field, openExplorer, picker, plots, settled, slider, type } from "./support/explorer";
import { test } from "./support/hosts";
import { expectCodeOf, MARKUP, opening, openShare, save } from "./support/publishing";
import {
  captions,
  heading,
  openSettings,
  PROJECTORS,
  present,
  projectionFaults,
  saveScene,
  scenesDialog,
  verdict,
} from "./support/teaching";

const STAR = "Does faster crypto deliver more packets?";
const BUSY = "Slow sensors, and a busy coordinator";
const VIDEO = "The same question on Wi-Fi";
const BATTERY = "What speed costs a battery";

/** A curve's delivery at the current point, in percent, as the plot reads it out. */
async function delivery(page: Page, design: string): Promise<number> {
  await verdict(page).waitFor();
  const summary = await plots(page).getByRole("img").getAttribute("aria-label");
  return Number(new RegExp(`${design}.*? and is ([\\d.]+)%`).exec(summary ?? "")?.[1]);
}

async function set(page: Page, name: string, text: string): Promise<void> {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

const ticks = (page: Page) =>
  plots(page)
    .locator("text")
    .filter({ hasText: /^[\d.]+$/ })
    .allTextContents();

async function prepare(page: Page): Promise<void> {
  const deliveryAlone = () => button(page, "Fill the page: Delivery").click();
  const close = () => page.keyboard.press("Escape");
  const addControl = (label: string) => picker(page, "Controls on show").selectOption({ label });

  await chooseFromMenu(page, "Start from…", "Slow sensors and a busy coordinator");
  await deliveryAlone();
  await saveScene(page, BUSY);
  await openSettings(page, 1);
  for (const label of ["Keys", "Cores"]) await addControl(label);
  await close();

  await chooseFromMenu(page, "Start from…", "The ZigBee paper's star");
  for (const keys of [3, 2]) {
    await chooseFromMenu(page, page.getByRole("button", { name: `Options for DMAC, ${keys} keys` }), "Hide");
  }
  await deliveryAlone();
  await button(page, "Change the plot: Delivery").click();
  await page.getByRole("checkbox", { name: "Lock the range" }).check();
  await close();
  await saveScene(page, STAR);
  await openSettings(page, 2);
  await page.getByRole("checkbox", { name: "Start with the result hidden" }).check();
  await close();

  for (const [preset, caption] of [
    ["Video over Wi-Fi", VIDEO],
    ["Battery life", BATTERY],
  ] as const) {
    await chooseFromMenu(page, "Start from…", preset);
    await saveScene(page, caption);
    await close();
  }
  await button(page, "Scenes").click();
  await button(page, "Move scene 2 up").click();
  expect(await captions(page)).toEqual([STAR, BUSY, VIDEO, BATTERY]);
}

test("the lecture job, from an offline file", async ({ page, context, hosts }) => {
  const site = await hosts.site();

  await test.step("save four captioned scenes, and download them as one file", async () => {
    await page.goto(site);
    await settled(page);
    await prepare(page);
    await button(page, "Share from the first scene…").click();
    await openShare(page, "File");
    const file = await save(page, "Download the offline file");
    await context.setOffline(true);
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(pathToFileURL(file).href);
  });

  await test.step("a clicker steps through the scenes", async () => {
    await expect(page.getByRole("region", { name: "Scenes" })).toContainText("1 of 4");
    await present(page);
    for (const [key, order] of [
      ["PageDown", [BUSY, VIDEO, BATTERY, BATTERY]],
      ["PageUp", [VIDEO, BUSY, STAR, STAR]],
    ] as const) {
      for (const caption of order) {
        await page.keyboard.press(key);
        await expect(heading(page)).toHaveText(caption);
      }
    }
  });

  await test.step("the star's result is hidden until it is revealed", async () => {
    await expect(plots(page)).toHaveCount(0);
    await expect(page.getByRole("main")).not.toContainText(/%|bottleneck/);
    await page.keyboard.press("h");
    await expect.poll(() => delivery(page, "16-byte tag only")).toBeGreaterThan(95);
  });

  await test.step("on locked axes, traffic makes delivery fall, and DMAC gains nothing", async () => {
    const axes = await ticks(page);
    const box = await slider(page, "Packet rate").boundingBox();
    if (!box) throw new Error("The slider is not on show.");
    await page.mouse.move(box.x + 0.15 * box.width, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + 0.88 * box.width, box.y + box.height / 2, { steps: 6 });
    await page.mouse.up();
    await expect.poll(() => delivery(page, "16-byte tag only")).toBeLessThan(80);

    for (const keys of [2, 3]) await page.getByRole("button", { name: `Add DMAC, ${keys} keys` }).click();
    await expect(verdict(page)).toContainText(/3 keys.*the bottleneck is the channel/);
    // Faster crypto sends the same frames. Against MIC-128, DMAC's are five bytes shorter, and that alone shows.
    expect(await delivery(page, "3 keys")).toBe(await delivery(page, "2 keys"));
    expect(await delivery(page, "3 keys")).toBeLessThan(await delivery(page, "No security"));
    expect(await ticks(page)).toEqual(axes);
  });

  let twoKeys = 0;
  await test.step("with a busy coordinator two keys help, and three only with a third core", async () => {
    await slider(page, "Packet rate").focus();
    await page.keyboard.press("PageDown");
    await expect(verdict(page)).toContainText("the receiver's crypto");
    await expect(page.getByRole("slider")).toHaveCount(2);
    twoKeys = await delivery(page, "2 keys");
    expect(twoKeys).toBeGreaterThan((await delivery(page, "1 key")) + 20);
    await set(page, "Keys", "3");
    await expect.poll(() => delivery(page, "3 keys, 2 cores")).toBeLessThan(twoKeys - 5);
    await set(page, "Cores", "3");
    await expect.poll(() => delivery(page, "3 keys, 3 cores")).toBeGreaterThan(twoKeys + 5);
  });

  await test.step("one key resets the scene after a suggestion", async () => {
    await set(page, "Cores", "8");
    await page.keyboard.press("r");
    await expect.poll(() => delivery(page, "2 keys, 2 cores")).toBe(twoKeys);
    for (const name of ["Keys", "Cores"]) await expect(field(page, name)).toHaveValue("2");
  });

  await test.step("a QR code leads to the hosted scene, and its embed runs in a course page", async () => {
    await page.keyboard.press("q");
    const link = (await page.getByRole("link", { name: /^this scene on/ }).getAttribute("href")) ?? "";
    expect(link.startsWith(`${site}#d=`)).toBe(true);
    await expectCodeOf(page, link);

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.getByRole("button", { name: "Copy the embed" }).click();
    await expect(page.getByRole("status").filter({ hasText: "Copied" })).toHaveCount(1);
    const embed = await page.evaluate(() => navigator.clipboard.readText());

    await context.setOffline(false);
    await page.goto(link);
    await expect(page.getByRole("region", { name: "Scenes" })).toContainText(BUSY);
    await expect(plots(page)).toContainText(`${twoKeys.toFixed(1)}%`);
    await page.goto(await hosts.course(embed));
    await expect(page.frameLocator("iframe").getByRole("application")).toContainText(`${twoKeys.toFixed(1)}%`);
  });
});

test("unsaved scenes, and a change to one, survive a reload", async ({ page }) => {
  await openExplorer(page);
  for (const [nodes, caption] of [
    ["3", MARKUP],
    ["7", "Seven"],
  ] as const) {
    await type(page, "Nodes", nodes);
    await saveScene(page, "Draft");
    await page
      .getByRole("textbox", { name: /^Caption of scene/ })
      .last()
      .clear();
    await page.keyboard.insertText(caption);
    await page.keyboard.press("Escape");
  }
  await type(page, "Nodes", "9");
  await page.reload();
  await expect(field(page, "Nodes")).toHaveValue("9");
  await button(page, "Reset").click();
  await expect(field(page, "Nodes")).toHaveValue("7");
  await button(page, "Previous scene").click();
  await expect(field(page, "Nodes")).toHaveValue("3");
  await expect(page.locator(".scene-caption")).toHaveText(MARKUP);
  await expectAccessible(page);

  await button(page, "Scenes").click();
  await openSettings(page, 1);
  await picker(page, "Controls on show").selectOption({ label: "Keys" });
  await page.keyboard.press("Escape");
  await expect(page.getByRole("slider")).toHaveCount(1);
  await page.getByRole("checkbox", { name: "All controls" }).check();
  await type(page, "Nodes", "4");
  await button(page, "Save changes").click();
  await expect(button(page, "Reset")).toBeDisabled();

  await button(page, "Close the scenes, and explore from here").click();
  await expect(page.getByRole("region", { name: "Scenes" })).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.getByRole("region", { name: "Scenes" })).toContainText("1 of 2");
});

/** Every starting point, as one lecture. */
const STARTING_POINTS: AirtollDocument = {
  ...opening(),
  scenes: PRESETS.flatMap(({ document }) => document.scenes.map((scene) => ({ ...scene, caption: document.title }))),
};

for (const size of PROJECTORS) {
  test(`text is 24 px and unclipped, and lines 3 px, at ${size.width}×${size.height}`, async ({ page }) => {
    await page.setViewportSize(size);
    const scenes = [STARTING_POINTS, ...LESSONS.map(({ document }) => document)].flatMap((one) => one.scenes);
    await openExplorer(page, { ...STARTING_POINTS, scenes });
    await present(page);
    const expectFit = (where?: string) => expect.poll(() => projectionFaults(page), where).toEqual([]);
    for (const { caption, step } of scenes) {
      await expect(heading(page)).toHaveText(step?.question ?? caption ?? "");
      if (step) {
        await expectFit(caption);
        await page.keyboard.press("b");
      }
      await verdict(page).waitFor();
      await expect(plots(page).locator('path[stroke-width="3"]').first()).toBeAttached();
      await expectFit(caption);
      await page.keyboard.press("PageDown");
    }
    for (const key of ["w", "q", "?"]) {
      await page.keyboard.press(key);
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectFit(key);
    }
  });
}

test("lecture mode works by keyboard alone, and passes axe", async ({ page }) => {
  await openExplorer(page, STARTING_POINTS);
  await present(page);
  await verdict(page).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("v");
  await expect(plots(page)).toHaveCount(1);
  await page.keyboard.press("q");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.keyboard.press("s");
  await button(page, "Move scene 1 down").focus();
  for (const _ of [1, 2]) await page.keyboard.press("Enter");
  const titles = PRESETS.map(({ document }) => document.title);
  expect((await captions(page)).slice(0, 3)).toEqual([titles[1], titles[2], titles[0]]);
  await field(page, "Caption of scene 3").clear();
  await page.keyboard.type("Shapes r.q.p");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(scenesDialog(page)).toHaveCount(0);
  await expect(heading(page)).toHaveText("Shapes r.q.p");

  await page.keyboard.press("Home");
  await expect(heading(page)).toHaveText(titles[1] ?? "");
  await page.keyboard.press("p");
  await expect(button(page, "Present")).toBeVisible();
});

test("a scene that was never saved resets too, and keeps its simulated points", async ({ page }) => {
  await openExplorer(page, opening({ focus: 3, simulation: { seed: 1, packets: 2000 } }));
  await present(page);
  await expect(plots(page)).toContainText(/simulated/i);
  await set(page, "Packet rate", "12");
  await page.keyboard.press("r");
  await expect(field(page, "Packet rate")).toHaveValue("5");
});
