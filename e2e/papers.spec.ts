import { expect, type Locator, type Page, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { designs, quantity, settled } from "./support/explorer";

const ROWS = { alalak: 14, hayajneh: 17, hamalainen: 16, soini: 18, srinivasan: 10 };

async function openPaper(page: Page, id: string): Promise<void> {
  await page.goto(`./#/papers/${id}`);
  await expect(page.locator(".claim[data-claim]").first()).toBeVisible();
  await expect(page.locator('.experiment[aria-busy="true"]')).toHaveCount(0);
}

const experiment = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** No security, MIC-128, two keys and three, in percent. */
async function meanDelivery(star: Locator, finding: string): Promise<number[]> {
  await expect(star.locator(".experiment-finding")).toContainText(finding);
  return (await star.locator(".comparison td strong").allInnerTexts()).map(quantity);
}

test("the index leads to each paper, and a wrong address says so", async ({ page }) => {
  await page.goto("./#/papers/nobody");
  await expect(page.getByText("There is no paper at this address")).toBeVisible();
  await expect(page.locator(".paper-card")).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Light security for building sensors" }).click();
  await expect(page.locator("cite")).toContainText("Security and Performance Trade-off in KILAVI");
});

for (const [id, rows] of Object.entries(ROWS)) {
  test(`${id} has its diagram, charts and ${rows} rows, and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openPaper(page, id);
    await expect(page.locator(".paper-diagram").getByRole("img")).toBeVisible();
    await expect(page.locator(".claim[data-claim]")).toHaveCount(rows);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.getByRole("application").count()).toBeGreaterThan(3);
    expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined|Infinity/);
    await expectNoSidewaysScroll(page);
  });
}

test("the ZigBee star loses packets only under the candidate explanation, and DMAC removes the loss", async ({
  page,
}) => {
  await openPaper(page, "alalak");
  const star = experiment(page, "The 15-node star");
  expect(Math.min(...(await meanDelivery(star, "does not follow from its text")))).toBeGreaterThan(99.5);

  await star.getByRole("radio", { name: "Candidate explanation" }).check();
  const [, oneKey, twoKeys] = await meanDelivery(star, "MIC-128) now loses");
  expect(oneKey).toBeLessThan(90);
  expect(twoKeys).toBeGreaterThan(98);
  await expectAccessible(page);
});

test("an experiment opens in the explorer, and its charts export", async ({ page }) => {
  await openPaper(page, "hamalainen");
  const platforms = experiment(page, "Four platforms");
  await platforms.getByRole("button", { name: "Export: Power of CCM" }).click();
  const dialog = page.getByRole("dialog", { name: "Export" });
  await expect(dialog).toContainText("hamalainen");
  await page.keyboard.press("Escape");

  await platforms.getByRole("button", { name: "Open in the explorer" }).click();
  await settled(page);
  await expect(designs(page)).toContainText(["8051", "ARM9", "FPGA", "ASIC"]);
});

test("SBKH is timed in this browser", async ({ page }) => {
  await openPaper(page, "srinivasan");
  const timed = experiment(page, "As timed in this browser");
  await timed.getByRole("button", { name: "Time this browser" }).click();
  await expect(timed).toContainText(/Here SBKH takes [\d.]+% (less|more)/);
  await expect(timed).toContainText("your own");
  await expect(timed.getByRole("application")).toHaveCount(2);
});
