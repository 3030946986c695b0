import { expect, type Page, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { openExplorer, pick, quantity, type, value } from "./support/explorer";

const panel = (page: Page) => page.getByRole("region", { name: "Where packets go" });

async function breakdown(page: Page, caption: string): Promise<{ parts: number[]; total: number }> {
  const table = panel(page).getByRole("table", { name: caption });
  const values = await table
    .locator("data")
    .evaluateAll((all) => all.map((data) => Number(data.getAttribute("value"))));
  return { parts: values.slice(0, -1), total: values.at(-1) ?? Number.NaN };
}

async function showPanel(page: Page): Promise<void> {
  await page.keyboard.press("End");
  await panel(page).scrollIntoViewIfNeeded();
}

test("losses and latency sum to their totals on every network", async ({ page }) => {
  await openExplorer(page);
  await showPanel(page);
  for (const network of ["wpan", "wifi", "kilavi"]) {
    if (network !== "wpan") await pick(page, "Network", network);
    const fates = await breakdown(page, "What becomes of the packets");
    const times = await breakdown(page, "Where a delivered packet's time goes");
    for (const { parts, total } of [fates, times]) {
      expect(parts.reduce((sum, part) => sum + part) / total).toBeCloseTo(1, 8);
    }
    expect(times.total / (await value(page, "latency"))).toBeCloseTo(1, 1);
  }
});

test("the bottleneck is named, and changes with the traffic", async ({ page }) => {
  await openExplorer(page);
  await showPanel(page);
  await expect(panel(page)).toContainText("The bottleneck is the receiver's crypto");
  await type(page, "Packet rate", "30");
  await expect(panel(page)).toContainText("The bottlenecks are the channel and the receiver's crypto");

  await panel(page).getByRole("link", { name: "About this model" }).click();
  await expect(page.getByRole("heading", { name: "An 802.15.4 star without beacons" })).toBeVisible();
});

test("the models page plots the ns-3 points, and says what is unchecked", async ({ page }) => {
  await page.goto("./#/models/wifi");
  const comparison = page.getByRole("region", { name: "Against ns-3" });
  await expect(comparison).toContainText("48 scenarios");
  await expect(comparison.getByRole("application")).toHaveCount(3);
  const median = quantity(await comparison.locator('[data-measure="latency"] dd').first().innerText());
  expect(median).toBeGreaterThan(0);
  expect(median).toBeLessThan(3);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "KILAVI" }).check();
  await expect(comparison).toHaveCount(0);
  await expect(page.getByRole("row", { name: "on real radios" })).toContainText("Not checked");

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("radio", { name: "802.15.4" }).check();
  await expect(comparison).toContainText("72 scenarios");
  await expectNoSidewaysScroll(page);
});
