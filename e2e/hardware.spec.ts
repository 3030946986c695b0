import { expect, type Page, test } from "@playwright/test";
import { decodeLink } from "../web/core/document/link";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, cell, field, openExplorer, pick, quantity, settled, type, value } from "./support/explorer";

/** One node, whose two designs differ in the sender's hardware. */
function comparing(first: string, second: string) {
  const scenario = {
    version: 1,
    suite: { id: "wpan-enc-mic-64" },
    receiver: { hardware: "asic" },
    network: { nodes: 1 },
    traffic: { payloadBytes: 70, packetsPerSecond: 1 },
  };
  const designs = [first, second].map((hardware, style) => ({ style, overrides: { sender: { hardware } } }));
  const figures = [{ metric: "energy" }, { metric: "cryptoTime" }, { metric: "cryptoEnergy" }];
  return {
    format: 1,
    model: 2,
    scenes: [{ scenario, designs, figures, x: { parameter: "traffic.packetsPerSecond" } }],
  };
}

const dialog = (page: Page) => page.getByRole("dialog");
const constant = (page: Page, name: RegExp) => page.locator(".working-given").getByRole("row", { name });
const step = (page: Page, name: string) =>
  dialog(page)
    .getByRole("listitem")
    .filter({ has: page.getByText(name, { exact: true }) });

async function batterySeconds(page: Page, design: number): Promise<number> {
  return Number(await page.locator('[data-row="batteryLife"] data').nth(design).getAttribute("value"));
}

async function openEditor(page: Page, tab?: string) {
  await button(page, "See and edit the constants").click();
  if (tab) await dialog(page).getByText(tab, { exact: true }).click();
}

test("a read-out opens a working that a calculator can follow", async ({ page }) => {
  await openExplorer(page, comparing("ds80c323", "fpga"));
  const shown = await value(page, "cryptoEnergy");
  await cell(page, "cryptoEnergy").getByRole("button").click();

  const last = step(page, "Sealing energy");
  await expect(last).toContainText("= Sealing power × Sealing time");
  const [power = "", time = ""] = (await last.locator(".working-numbers").innerText()).split("×");
  expect((quantity(power) * quantity(time)) / shown).toBeCloseTo(1, 2);
  await expect(constant(page, /^AES block/)).toContainText(/published.*Hämäläinen.*12,800/);
  await expect(dialog(page)).toContainText("Efficient Hardware Implementation");
  await expectAccessible(page);
});

test("an edited constant moves the result and its working, and travels in the link", async ({ page }) => {
  await openExplorer(page, comparing("ds80c323", "fpga"));
  const before = await value(page, "cryptoEnergy");
  await openEditor(page);
  await type(page, "Dynamic power at the rated clock", "60");
  await field(page, "Name").fill("My board");
  await expect(dialog(page).getByRole("heading", { name: "My board" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  const linked = () => decodeLink(new URL(page.url()).hash.replace(/^.*d=/, ""));
  await expect.poll(linked).toContain("My board");
  await page.reload();
  await settled(page);
  expect((await value(page, "cryptoEnergy")) / before).toBeCloseTo(2, 1);
  await cell(page, "cryptoEnergy").getByRole("button").click();
  await expect(step(page, "Sealing energy")).toContainText("= 60 mW ×");
  await expect(constant(page, /^Dynamic power/)).toContainText(/My board.*yours/);
});

test("a missing, zero or negative constant is refused at its field, and nothing changes", async ({ page }) => {
  await openExplorer(page, comparing("ds80c323", "fpga"));
  const before = await value(page, "energy");
  await openEditor(page, "Radio");
  const refusals = { "0": "must be above zero", "": "is missing", "-3": "must be above zero" };
  for (const [typed, reason] of Object.entries(refusals)) {
    await type(page, "Sending current", typed);
    await expect(dialog(page).getByRole("alert")).toContainText(`Sending current ${reason}`);
    expect(await value(page, "energy")).toBe(before);
  }
  await type(page, "Sending current", "8,7");
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
  await expect.poll(() => value(page, "energy")).toBeLessThan(before);
  await button(page, "Back to 17.4 mA").click();
  await expect.poll(() => value(page, "energy")).toBe(before);
});

test("the efficient FPGA drains its battery first, unless it is gated", async ({ page }) => {
  await openExplorer(page, comparing("fpga", "ds80c323"));
  const [fpga, mcs51] = [await batterySeconds(page, 0), await batterySeconds(page, 1)];
  expect(mcs51 / fpga).toBeGreaterThan(50);
  await expect(page.getByRole("list", { name: "Break-even rates" })).toContainText(/\d packets\/s per node: DS80C323/);
  await expect(page.getByRole("row", { name: /^Area/ })).toContainText(/1[.,]43/);

  await page.getByRole("checkbox", { name: "Power gating" }).check();
  await expect.poll(() => batterySeconds(page, 0)).toBeGreaterThan(5 * fpga);
  await pick(page, "Battery", "two-aa");
  await expect.poll(() => batterySeconds(page, 1)).toBeGreaterThan(5 * mcs51);
  await pick(page, "Battery", "custom");
  await type(page, "Battery capacity", "450");
  await expect.poll(async () => (await batterySeconds(page, 1)) / mcs51).toBeCloseTo(2, 0);
});

test("this browser is timed, and becomes the hardware", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openExplorer(page, comparing("ds80c323", "fpga"));
  const before = await value(page, "cryptoTime");
  await openEditor(page, "This browser");
  await button(page, "Time this browser").click();
  await expect(dialog(page).getByRole("progressbar")).toBeVisible();
  await expect(dialog(page).getByRole("row", { name: /WebCrypto/ })).toContainText(/ns.* to /, { timeout: 45_000 });
  await expect.poll(() => value(page, "cryptoTime")).not.toBe(before);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const block = quantity(await dialog(page).locator('[data-operation="aesEncrypt"] td').first().innerText());
  await button(page, "edit it").click();
  await expect(dialog(page).getByRole("heading", { name: "This browser" })).toBeVisible();
  expect(Number(await field(page, "AES block").inputValue()) / 1e9 / block).toBeCloseTo(1, 1);
});
