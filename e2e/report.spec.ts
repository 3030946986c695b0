/** What a report takes from the page: a table, a bare figure of its own width, and measurements with their spread. */

import { expect, type Page, test } from "@playwright/test";
import { frozenText } from "../web/core/document/frozen.test-data";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, cell, field, openExplorer, picker, plots, settled } from "./support/explorer";
import { download, MARKUP, openExport, preview } from "./support/publishing";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

function report(changes: object = {}) {
  const { scenes, ...document } = JSON.parse(frozenText("report.json"));
  const { overlays: _, export: __, ...scene } = scenes[0];
  return { ...document, scenes: [{ ...scene, ...changes }] };
}

async function expectFitsAPhone(page: Page): Promise<void> {
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  expect(await page.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
}

test("the table pastes as a table, in the page's order and digits", async ({ page, context }) => {
  await openExplorer(page, report({ view: "table", caption: MARKUP }));
  for (let click = 0; click < 2; click++)
    await page.locator(".results").getByRole("button", { name: "Latency", exact: true }).click();
  await settled(page);
  const [latency, energy] = [await cell(page, "latency", 0).innerText(), await cell(page, "energy", 0).innerText()];
  await button(page, "Export the table").click();
  await page.getByRole("button", { name: /^Columns: Latency, Security bytes/ }).click();
  await page.getByRole("checkbox", { name: "Energy", exact: true }).check();
  await expectAccessible(page);
  expect(`${await download(page, "LaTeX")}`).toContain("\\toprule");
  expect(`${await download(page, "Exact CSV")}`).toMatch(/^Design,Protection,Latency \(s\),.*\nCCM,/);
  await button(page, "Copy for a word processor").click();
  await expect(page.getByText("Copied the table")).toBeVisible();
  await expectFitsAPhone(page);

  const editor = await context.newPage();
  await editor.setContent("<div contenteditable>&nbsp;</div>");
  await editor.locator("div").press("ControlOrMeta+v");
  const cells = editor.locator("tbody tr").first().locator("td");
  const digits = (text: string) => text.replace(/ \S+$/, "");
  await expect(cells).toHaveText(["CCM", "Sound", digits(latency), /^\+/, /\d/, digits(energy), /^\+/]);
  await expect(editor.locator("body")).toContainText(MARKUP);
});

test("a bare figure of a typed width comes back from its caption's link", async ({ page, context }) => {
  await openExplorer(page, report());
  await openExport(page);
  await field(page, "Width").fill("1 in");
  await field(page, "Width").press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 40 to 500 mm");
  await field(page, "Width").fill("3,3 in");
  await field(page, "Width").press("Enter");
  await expect(field(page, "Width")).toHaveValue("83.82 mm");
  await page.getByRole("checkbox", { name: "Plot alone" }).check();
  await expect(preview(page)).not.toContainText("nodes");
  const svg = `${await download(page, "SVG")}`;
  expect(svg).toContain('width="83.82mm"');
  const caption = await field(page, "Caption").inputValue();
  expect(caption).toMatch(/6 nodes.*Unprotected: Plain/);

  const later = await context.newPage();
  await later.goto(/http\S+$/.exec(caption)?.[0] ?? "");
  await settled(later);
  await openExport(later);
  expect(`${await download(later, "SVG")}`).toBe(svg);
  await picker(later, "Size").selectOption("column");
  await expect(field(later, "Width")).toHaveValue("88 mm");
});

test("repeated runs get error bars, and the model's distance from them is said", async ({ page }) => {
  await openExplorer(page, report());
  const open = async () => {
    await button(page, "Compare").click();
    await page.getByRole("menuitem", { name: /measurements/ }).click();
  };
  await open();
  await field(page, "Or paste cells from a spreadsheet").fill("rate\tLatency (ms)\n1\t10\n1\t12\n5\t11\n5\t14");
  await picker(page, "Repeated rows").selectOption("range");
  await expect(page.getByRole("dialog")).toContainText(
    /range of 2 runs\. The model of “CCM”, the nearest design, differs/,
  );
  await expectAccessible(page);
  await button(page, "Add to the plots").click();
  await expect(plots(page).first()).toContainText("Measurements, mean and range of 2 runs");

  await open();
  await picker(page, "Compare with").selectOption("Plain");
  const distance = page.getByRole("dialog").getByText(/^The model of “Plain” differs from the 2 points by/);
  const said = (await distance.innerText()).replace(/^The/, "the");
  await expectFitsAPhone(page);
  await page.keyboard.press("Escape");
  await openExport(page);
  expect(await field(page, "Caption").inputValue()).toContain(said);
});
