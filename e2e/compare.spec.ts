import { expect, type Page, test } from "@playwright/test";
import { BUSY, PRESETS } from "../web/content/presets";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import {
  button,
  cell,
  chooseFromMenu,
  designs,
  field,
  openExplorer,
  pick,
  plots,
  quantity,
  readOut,
  settled,
  type,
  value,
} from "./support/explorer";

const optionsOf = (page: Page, row: number) =>
  designs(page)
    .nth(row)
    .getByRole("button", { name: /^Options for/ });
const swatchOf = (page: Page, row: number) => designs(page).nth(row).locator(".swatch").innerHTML();

async function show(page: Page, name: string): Promise<void> {
  await page.getByRole("radio", { name }).check();
  await settled(page);
}

test("designs are added, renamed, hidden and removed, keep their look, and come back with undo", async ({ page }) => {
  await openExplorer(page);
  const [opening, look] = [await readOut(page), await swatchOf(page, 2)];
  await chooseFromMenu(page, optionsOf(page, 2), "Duplicate");
  await chooseFromMenu(page, optionsOf(page, 3), "Rename");
  await page.keyboard.type("<b>Mine</b> & 100%");
  await page.keyboard.press("Enter");
  await expect(plots(page).first()).toContainText("<b>Mine</b>");

  await chooseFromMenu(page, optionsOf(page, 3), "Hide");
  await expect(plots(page).first()).not.toContainText("Mine");
  await chooseFromMenu(page, optionsOf(page, 1), "Remove");
  await expect(designs(page)).toHaveCount(3);
  expect(await swatchOf(page, 1)).toBe(look);

  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  await expect.poll(() => readOut(page)).toEqual(opening);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a control moves every design or only the selected one, as its switch says", async ({ page }) => {
  await openExplorer(page);
  const oneKey = await value(page, "latency", 1);
  await button(page, "Sets all designs").click();
  await pick(page, "Hardware", "asic");
  expect(await value(page, "latency", 1)).toBe(oneKey);
  expect(await value(page, "latency")).toBeLessThan(oneKey / 10);
  await button(page, "Sets this design").click();
  await settled(page);
  expect(await value(page, "latency", 1)).toBeLessThan(oneKey / 10);
});

test("values show as percent over any baseline", async ({ page }) => {
  await openExplorer(page);
  const [baseline, selected] = [await value(page, "latency", 1), await value(page, "latency")];
  await chooseFromMenu(page, optionsOf(page, 1), "Use as the baseline");
  await page.getByRole("checkbox", { name: "% over baseline" }).check();
  await expect(cell(page, "latency")).toHaveText(/−[\d.]+%/);
  expect(await value(page, "latency")).toBeCloseTo(100 * (selected / baseline - 1), 0);
});

test("the table sorts, lives in the link, and agrees with read-out and plots to the digit", async ({ page }) => {
  await openExplorer(page);
  const shown = await Promise.all([0, 1, 2].map((row) => cell(page, "latency", row).locator("data").innerText()));
  await plots(page).nth(1).press("ArrowLeft");
  await plots(page).nth(1).press("ArrowRight");
  for (const text of shown) await expect(plots(page).nth(1)).toContainText(text);
  await show(page, "Table");
  const latencies = page.locator('[data-metric="latency"] data');
  await expect(latencies).toHaveText(shown);

  await page.getByRole("columnheader").getByRole("button", { name: "Latency", exact: true }).click({ clickCount: 2 });
  await page.reload();
  await expect(latencies).toHaveText(shown.toSorted((a, b) => quantity(b) - quantity(a)));
  await expectAccessible(page);
});

test("one click fills the list with hardware, or with suites and their protection", async ({ page }) => {
  await openExplorer(page);
  await chooseFromMenu(page, "Compare", "This suite on every kind of hardware");
  await expect(designs(page)).toContainText([/8051|DS80/, /ATmega/, /ARM9/, /FPGA/, /ASIC/, /i7/, /card/, /Cyclone/]);
  await expect(button(page, "Add a design")).toBeDisabled();

  await button(page, "Undo").click();
  await pick(page, "Network", "wifi");
  await chooseFromMenu(page, "Compare", "Every suite on this hardware");
  await expect(page.locator(".results .badge")).toContainText(["Unprotected", "Broken", "Sound"]);
  await expect(designs(page)).toHaveCount(8);
});

test("any parameter goes on x and any metric on y, and a click moves the point", async ({ page }) => {
  await openExplorer(page);
  await pick(page, "Plot against", "network.nodes");
  await button(page, "Axis").click();
  await type(page, "From", "30");
  await type(page, "To", "20");
  await expect(page.getByRole("alert")).toHaveText("Type more than 30.");
  await type(page, "To", "40");
  await page.keyboard.press("Escape");

  await button(page, "Change the plot: Energy").click();
  await pick(page, "Metric", "batteryLife");
  await page.getByRole("checkbox", { name: "Logarithmic y axis" }).check();
  await page.getByRole("checkbox", { name: "Lock the range" }).check();
  await expect(field(page, "To")).not.toHaveValue("");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Fill the page: Battery life").click();
  await expect(plots(page)).toHaveCount(1);
  await plots(page).click();
  await expect(field(page, "Nodes")).toHaveValue(/^3\d$/);
  await page.reload();
  await expect(plots(page)).toHaveAccessibleName("Battery life against nodes");
});

test("every starting point opens from the menu with a value for each design", async ({ page }) => {
  await openExplorer(page);
  for (const { document } of PRESETS) {
    await chooseFromMenu(page, "Start from…", document.title);
    await expect(plots(page)).toHaveCount(document.scenes[0]?.figures.length ?? 0);
    await expect(page.locator(".results-problem")).toHaveCount(0);
    expect((await readOut(page)).join()).not.toMatch(/–|NaN/);
  }
});

test("eight long names stay inside the page", async ({ page }) => {
  const name = "A design with a name as long as a careful student might well write it, no.";
  const many = Array.from({ length: 8 }, (_, style) => ({
    name: `${name} ${style}`,
    style,
    overrides: { suite: { id: "mkp-dmac", keys: style + 1 } },
  }));
  await openExplorer(page, { ...BUSY, scenes: [{ ...BUSY.scenes[0], designs: many }] });
  await expect(optionsOf(page, 7)).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
});
