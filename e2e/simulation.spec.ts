import { expect, type Page, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, field, openExplorer, pick, plots, quantity, readOut, settled } from "./support/explorer";

function documentWith(scene: object, traffic: object = {}) {
  const scenario = {
    version: 1,
    suite: { id: "none" },
    receiver: { cryptoMs: 5.5, queue: 1 },
    network: { nodes: 14 },
    traffic: { payloadBytes: 70, packetsPerSecond: 2, ...traffic },
  };
  const designs = [{ name: "Busy receiver", style: 1, overrides: {} }];
  const x = { parameter: "traffic.packetsPerSecond", min: 0.25, max: 2 };
  const figures = [{ metric: "delivery" }, { metric: "latency" }];
  return { format: 1, model: 2, scenes: [{ scenario, designs, x, figures, ...scene }] };
}

const QUICK = { simulation: { seed: 7, packets: 30_000 } };
const panel = (page: Page) => page.getByRole("region", { name: "Simulation" });
const simulatedKey = (page: Page) => plots(page).getByText("Simulated, with 95% interval");
const row = (page: Page, name: string) =>
  panel(page)
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) });

async function finished(page: Page): Promise<string> {
  await expect(button(page, "Remove simulated points")).toBeVisible({ timeout: 30_000 });
  return panel(page).getByRole("table").innerText();
}

test("a check puts points on the plots, and can be cancelled", async ({ page }) => {
  await openExplorer(page, documentWith({}));
  await button(page, "Check by simulation").click();
  await panel(page).getByRole("combobox", { name: "Length" }).selectOption("Long");
  await expect(panel(page).getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(panel(page).getByRole("progressbar")).toBeHidden();
  await expect(simulatedKey(page)).toHaveCount(0);

  await button(page, "Check by simulation").click();
  await panel(page).getByRole("combobox", { name: "Length" }).selectOption("Quick");
  await finished(page);
  await expect(simulatedKey(page)).toHaveCount(2);
  await expect(panel(page)).toContainText("The model agrees with the simulation");
  const [modelled = 0, simulated = 0] = (await row(page, "Delivery").getByRole("cell").allInnerTexts()).map(quantity);
  expect(Math.abs(modelled - simulated)).toBeLessThan(3);
  const tails = await row(page, "95th percentile of latency").getByRole("cell").allInnerTexts();
  expect(quantity(tails[0] ?? "") / quantity(tails[1] ?? "")).toBeCloseTo(1, 0);
  expect(tails[2]).toMatch(/^± \d/);
  await expect(panel(page).getByText("95th percentile", { exact: true })).toBeVisible();
});

test("the link holds the seed, and gives the same numbers again", async ({ page }) => {
  await openExplorer(page, documentWith(QUICK));
  const [first, firstLink] = [await finished(page), page.url()];
  await field(page, "Seed").fill("8");
  await field(page, "Seed").press("Enter");
  await expect(page).not.toHaveURL(firstLink);
  const second = await finished(page);
  expect(second).not.toBe(first);

  await page.reload();
  expect(await finished(page)).toBe(second);
});

test("bursts that the model does not assume are called a disagreement", async ({ page }) => {
  await openExplorer(page, documentWith(QUICK, { arrivals: "bursty", flows: 8 }));
  await finished(page);
  await expect(panel(page)).toContainText("The model misses the simulation by more than its stated error");
});

test("a curve that the equations leave out is simulated, marked, and the same after a reload", async ({ page }) => {
  await openExplorer(page, documentWith({}, { arrivals: "bursty", flows: 8 }));
  await expect(plots(page).first()).toContainText("simulated");
  const bursty = await readOut(page);
  await page.reload();
  await settled(page);
  expect(await readOut(page)).toEqual(bursty);

  await page.getByText("More", { exact: true }).click();
  await pick(page, "Arrivals", "periodic");
  await expect(plots(page).first()).not.toContainText("simulated");
  await expect(page.getByText("means over the senders' phases").first()).toBeVisible();
});

test("the timeline steps from a packet's creation to a collision, by keyboard", async ({ page }) => {
  await openExplorer(page, documentWith({}));
  await button(page, "Follow a few packets, step by step").click();
  const caption = page.locator(".timeline-caption");
  await button(page, "Next step").press("Enter");
  await expect(caption).toContainText(/Step 1 of \d+.*Sender \d+ creates packet A/);

  const steps = page.getByRole("slider", { name: "Step" });
  const told: string[] = [];
  for (let left = Number(await steps.getAttribute("max")) - 1; left > 0; left--) {
    await steps.press("ArrowRight");
    told.push(await caption.innerText());
  }
  expect(told.join()).toContain("collides with another frame");
  expect(told.filter((sentence) => /delivers packet|loses packet/.test(sentence))).toHaveLength(4);
});

test("the whole panel is accessible, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openExplorer(page, documentWith(QUICK, { arrivals: "bursty", flows: 8 }));
  await finished(page);
  await button(page, "Follow a few packets, step by step").click();
  await button(page, "Next step").click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
