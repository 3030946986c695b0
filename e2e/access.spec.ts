import { expect, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { field, openExplorer, plots, slider } from "./support/explorer";

const PAGES = {
  "": "Where packets go",
  frame: "Calculator",
  papers: "Several keys on several cores",
  lessons: "For a course",
  models: "ns-3",
};

test.describe("at 200% zoom, with reduced motion", () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2, reducedMotion: "reduce" });

  for (const [name, lastHeading] of Object.entries(PAGES)) {
    test(`the ${name || "explore"} page reflows, and nothing on it moves`, async ({ page }) => {
      await page.goto(`./#/${name}`);
      await page.getByRole("heading", { name: lastHeading }).last().waitFor();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    });
  }

  test("the plots stay beside the controls", async ({ page }) => {
    await openExplorer(page);
    await page.locator(".plots").evaluate((all) => all.scrollIntoView());
    await slider(page, "Packet rate").focus();
    await expect(slider(page, "Packet rate")).toBeInViewport();
    for (const plot of await plots(page).all()) await expect(plot).toBeInViewport({ ratio: 0.8 });
  });
});

test("Tab reaches every main control in order, always in sight, and arrows move a slider", async ({ page }) => {
  await openExplorer(page);
  const reached: string[] = [];
  while (reached.at(-1) !== "Packet rate" && reached.length < 80) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus-visible");
    await expect(focused).toBeInViewport();
    reached.push((await focused.getAttribute("aria-label")) ?? "");
  }
  const sliders = ["Keys", "Cores", "Nodes", "Payload", "Packet rate"];
  expect(reached.filter((name) => sliders.includes(name))).toEqual(sliders);
  await page.keyboard.press("ArrowRight");
  await expect(field(page, "Packet rate")).not.toHaveValue("5");
});

test('a control that leaves "More" keeps the focus', async ({ page }) => {
  await openExplorer(page);
  await page.getByText("More", { exact: true }).click();
  const exchange = page.getByRole("combobox", { name: "Key exchange", exact: true });
  await exchange.focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("group").getByRole("combobox", { name: "Key exchange", exact: true })).toHaveCount(0);
  await expect(exchange).toBeFocused();
});
