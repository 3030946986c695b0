import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/access";
import { chooseFromMenu, openExplorer, pick, picker, settled, value } from "./support/explorer";
import { expectLegible } from "./support/legibility";

test("a board brings its network, its engine and its ways to sleep", async ({ page }) => {
  await openExplorer(page);
  await pick(page, "Hardware", "esp32");
  await expect(picker(page, "Network")).toHaveValue("wifi");
  await expect(
    page.getByRole("switch", { name: "AES engine" }).or(page.getByRole("checkbox", { name: "AES engine" })),
  ).toBeChecked();
  const awake = await value(page, "latency");
  await pick(page, "Between packets", "deep");
  expect(await value(page, "latency")).toBeGreaterThan(10 * awake);
  await page.reload();
  await expect(picker(page, "Between packets")).toHaveValue("deep");
});

test("the engine's preset names its two designs, and a packet's parts", async ({ page }) => {
  await openExplorer(page);
  await chooseFromMenu(page, "Start from…", "AES engine against software");
  await expect(page.locator(".results .results-design")).toHaveText(["software AES", "AES engine"]);
  await page.mouse.wheel(0, 1500);
  for (const part of ["Waking", "Stack", "Bus"])
    await expect(page.getByRole("rowheader", { name: part })).toBeVisible();
});

test("each measurement stands beside ours, and opens as a scene", async ({ page }) => {
  await page.goto("./#/models/hardware");
  const miss = page.locator('[data-measurement="nrf5-ccm"]');
  await expect(miss).toContainText("Likely reason");
  await expectAccessible(page);
  await expectLegible(page, "Real hardware");
  await page.locator('[data-measurement="nrf52840-poll"]').getByRole("button").click();
  await settled(page);
  await expect(picker(page, "Hardware")).toHaveValue("nrf52840");
  expect((await value(page, "energy")) / 3).toBeCloseTo(18e-6, 6);
});

test("a phone shows ours beside each measurement", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#/models/hardware");
  const row = page.locator("[data-measurement]").first();
  await row.getByRole("button").scrollIntoViewIfNeeded();
  const { x, width } = await row.locator("td").last().boundingBox();
  expect(x + width).toBeLessThanOrEqual(360);
});

test("an idle network has no bottleneck in a lecture, and crypto's bars share one length", async ({ page }) => {
  await openExplorer(page);
  await chooseFromMenu(page, "Start from…", "What a new key costs");
  await expect(page.locator(".system")).toContainText("plus keys");
  const widths = await page.locator(".crypto-bar").evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(widths).toEqual(Array(3).fill(widths[0]));
  await page.keyboard.press("p");
  await expect(page.locator(".lecture-verdict")).toContainText("nothing is near its limit");
});
