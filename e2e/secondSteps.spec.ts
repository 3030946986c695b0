/** What holds after a first step: in the middle of a drag, on a reload, and on coming back. */

import { expect, test } from "@playwright/test";
import { BUSY } from "../web/content/presets";
import {
  button,
  cell,
  chooseFromMenu,
  field,
  openExplorer,
  openFirstScreen,
  pick,
  plots,
  quantity,
  settled,
  slider,
  type,
} from "./support/explorer";

test.beforeEach(({ page }) => openFirstScreen(page));

test("a slider stays under the pointer while hints come and go above it", async ({ page }) => {
  const before = await slider(page, "Payload").boundingBox();
  await page.mouse.move(before.x + 0.74 * before.width, before.y + before.height / 2);
  await page.mouse.down();
  await page.mouse.move(before.x, before.y + before.height / 2, { steps: 5 });
  await settled(page);
  expect(await slider(page, "Payload").boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect(page.getByText("So short a payload has work for only 1 core.")).toBeVisible();
});

test("Back passes over a drag that came back to its start", async ({ page }) => {
  await type(page, "Payload", "30");
  const nodes = await field(page, "Nodes").inputValue();
  await type(page, "Payload", "50");
  await slider(page, "Nodes").focus();
  for (const key of ["ArrowRight", "ArrowLeft", "Tab"]) await page.keyboard.press(key);
  await expect(field(page, "Nodes")).toHaveValue(nodes);
  await settled(page);
  await page.goBack();
  await expect(field(page, "Payload")).toHaveValue("30");
  await page.goForward();
  await expect(field(page, "Payload")).toHaveValue("50");
});

test("a slider that is moved away and back returns to a value between its stops", async ({ page }) => {
  await type(page, "Packet rate", "35");
  await slider(page, "Packet rate").focus();
  await page.keyboard.press("ArrowRight");
  await expect(field(page, "Packet rate")).toHaveValue("38");
  await page.keyboard.press("ArrowLeft");
  await expect(field(page, "Packet rate")).toHaveValue("35");
});

test("axes come back with percentages turned off, with their network and with their parameter", async ({ page }) => {
  await button(page, "Change the plot: Latency").click();
  await type(page, "To", "20");
  await page.keyboard.press("Escape");
  const drawn = async () => settled(page).then(() => plots(page).nth(1).locator("text").allTextContents());
  const before = await drawn();
  const percent = page.getByLabel("% over baseline");
  for (const change of [
    (isAway) => percent.setChecked(isAway),
    (isAway) => pick(page, "Network", isAway ? "wifi" : "wpan"),
    (isAway) => pick(page, "Plot against", isAway ? "traffic.payloadBytes" : "traffic.packetsPerSecond"),
  ]) {
    await change(true);
    await expect.poll(drawn).not.toEqual(before);
    await change(false);
    await expect.poll(drawn).toEqual(before);
  }
});

test("the headline and Choose doubt keys that cannot be made", async ({ page }) => {
  await page.getByText("More", { exact: true }).click();
  await type(page, "Key life", "0.01");
  await expect(page.locator(".headline")).toContainText("cannot make keys this often");
  await page.getByText("Choose", { exact: true }).click();
  await page.getByLabel("Forward secrecy").check();
  await expect(page.locator(".choose-conclusion[aria-busy=false]")).toContainText(/cannot be placed.*Of the rest/);
});

test("both of two overloaded stages are named wherever one would be", async ({ page }) => {
  await type(page, "Nodes", "40");
  await type(page, "Packet rate", "1000");
  await expect(page.locator(".headline")).toContainText("both the sender's crypto and the channel are limits");
  await expect(page.locator(".system > [data-bottleneck] strong")).toHaveText(["Their crypto", "Radio channel"]);
  await expect(page.locator(".readout [data-selected] .results-limit")).toHaveText("sender's crypto and channel");
  await expect(page.locator(".packets-bottleneck strong")).toHaveText("the sender's crypto and the channel");
  await button(page, "Present").click();
  await expect(page.locator(".lecture-verdict")).toContainText("bottlenecks are the sender's crypto and the channel.");
});

test("Back has no dead steps after undoing and redoing, and stays on the site", async ({ page }) => {
  await type(page, "Nodes", "4");
  await page.goBack();
  await expect(field(page, "Nodes")).toHaveValue("3");
  await button(page, "Undo").click();
  await expect(field(page, "Nodes")).toHaveValue("4");
  await type(page, "Nodes", "5");
  for (const name of ["Undo", "Redo", "Undo", "Redo"]) await button(page, name).click();
  for (const nodes of ["4", "3"]) {
    await page.goBack();
    await expect(field(page, "Nodes")).toHaveValue(nodes);
  }
});

test("a key exchange has its colour, an endless key its slider's end, and a map holds still under a click", async ({
  page,
}) => {
  await chooseFromMenu(page, "Start from…", "What a new key costs");
  const swatch = page.locator(".share-legend li", { hasText: "Key exchange" }).locator(".share-swatch");
  await swatch.scrollIntoViewIfNeeded();
  await expect(swatch).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  await page.getByText("Map", { exact: true }).click();
  const map = page.locator(".survey-plot[aria-busy=false] .plot-surface");
  const range = () => map.locator("svg[role=img]").getAttribute("aria-label");
  const [before, rate] = [await range(), await field(page, "Packet rate").inputValue()];
  await map.click();
  await expect(field(page, "Packet rate")).not.toHaveValue(rate);
  await settled(page);
  expect(await range()).toBe(before);

  await type(page, "Key life", "");
  await expect(slider(page, "Key life")).toHaveValue(`${await slider(page, "Key life").getAttribute("max")}`);
});

test("Choose warns of unbeaten designs that lose most packets, until delivery is a need", async ({ page }) => {
  await page.getByText("Choose", { exact: true }).click();
  const answer = page.locator(".choose-conclusion[aria-busy=false]");
  await expect(answer).toContainText(/But \d+ of them lose most packets/);
  await type(page, "Delivery at least", "90");
  await expect(answer).toContainText(/meets? your needs/);
  await expect(answer).not.toContainText("most packets");
});

test("each design that refuses a payload gives its own limit", async ({ page }) => {
  await type(page, "Payload", "115");
  const reasons = await page.locator(".readout .results-problem").allInnerTexts();
  expect(reasons.length).toBeGreaterThan(1);
  expect(new Set(reasons).size).toBeGreaterThan(1);
  for (const reason of reasons) expect(reason).toMatch(/^No result\. .*\d+/);
});

test("the stages count a delay that is added to the sender's crypto", async ({ page }) => {
  const withDelay = (delayMs: number) => {
    const scenario = {
      version: 1,
      suite: { id: "wpan-mic-64" },
      sender: { hardware: { base: "atmega644", constants: { delayMs } } },
    };
    return { ...BUSY, scenes: [{ ...BUSY.scenes[0], scenario, designs: [{ style: 0, overrides: {} }], selected: 0 }] };
  };
  const sealing = async () => quantity((await page.locator("[data-stage=crypto] .note").innerText()).split(",")[0]);
  await openExplorer(page, withDelay(1));
  await expect(page.locator("[data-stage=sensors]")).toContainText("14 sensors");
  const before = await sealing();
  await openExplorer(page, withDelay(2));
  await expect.poll(sealing).toBeCloseTo(before + 0.001, 4);
});

test("the read-out follows a drag that never pauses", async ({ page }) => {
  const before = await cell(page, "latency").innerText();
  await slider(page, "Packet rate").focus();
  await expect(async () => {
    await page.keyboard.press("ArrowLeft");
    expect(await cell(page, "latency").innerText()).not.toBe(before);
  }).toPass({ intervals: [0] });
});

test("Escape shrinks an enlarged plot", async ({ page }) => {
  await button(page, "Fill the page: Latency").click();
  await expect(plots(page)).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(plots(page)).toHaveCount(4);
});

test("a reload stays in lecture mode, until that is left", async ({ page }) => {
  await button(page, "Present").click();
  await page.reload();
  await expect(page.locator(".lecture")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(button(page, "Share")).toBeVisible();
});

test("the headline doubts a design with more cores than its chip, and the work is listed by that chip", async ({
  page,
}) => {
  await pick(page, "Hardware", "nrf52840");
  await expect(page.locator(".headline")).toContainText("(weak; more cores than this chip has)");
  await chooseFromMenu(page, "Start from…", "Video over Wi-Fi");
  await button(page, "Start from…").click();
  await expect(page.getByRole("menuitem").first()).toContainText(/^Your version of .*nRF52840/);
});

test("the headline still calls a design weak after a baseline with a long name", async ({ page }) => {
  await page.getByRole("button", { name: /^No security/ }).dblclick();
  await page
    .getByRole("textbox", { name: "Name of the design" })
    .fill("The sensors as they were shipped, with no security at all");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^Repaired DMAC/ }).click();
  await expect(page.locator(".headline")).toContainText(/at all”, Repaired DMAC, 2 cores \(weak\)/);
});

test("a phone names the curves above its plots", async ({ page }) => {
  await expect(page.locator(".design-key")).toBeHidden();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.locator(".design-key")).toHaveText(/No security.*AES-CCM.*DMAC/);
  await expect(page.locator(".design-key")).toBeInViewport();
});
