import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import Papa from "papaparse";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import {
  button,
  cell,
  field,
  openExplorer,
  openFirstScreen,
  pick,
  plots,
  quantity,
  settled,
  value,
} from "./support/explorer";
import { download, openExport } from "./support/publishing";

const THESIS = {
  format: 1,
  model: 2,
  scenes: [JSON.parse(readFileSync("wasm/model/tests/model/relative-bands.json", "utf8"))],
};

const bands = (page: Page, plot: number) => plots(page).nth(plot).locator('path[opacity="0.12"]');

async function csvOf(page: Page, plot: number) {
  await openExport(page, plot);
  const { data } = Papa.parse<string[]>((await download(page, "CSV")).toString().trim(), { delimiter: "," });
  await page.keyboard.press("Escape");
  return data;
}

test("the baseline has no band, and no suite is drawn as lengthening the battery's life", async ({ page }) => {
  await openExplorer(page, THESIS);
  await expect(bands(page, 2)).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Notes on these results" })).toContainText("not a confidence interval");
  const [, ...rows] = await csvOf(page, 2);
  for (const [, design, change, low, high] of rows) {
    if (design === "No security") expect([change, low, high]).toEqual(["0", "", ""]);
    else expect(Number(high || change)).toBeLessThan(0);
  }
  expect(rows.filter(([, , , low, high]) => Number(low) < Number(high)).length).toBeGreaterThan(100);
  await page.getByRole("button", { name: /^No security/ }).click();
  await settled(page);
  await expect(bands(page, 2)).toHaveCount(0);
});

test("a range of the user's own widens a result, is named as worth measuring, and is kept", async ({ page }) => {
  await openFirstScreen(page);
  const panel = page.getByRole("region", { name: "How sure is this?" });
  await expect(panel).toContainText("“No security” beats “AES-CCM, 8-byte tag” throughout");
  await expect(panel.getByRole("rowheader")).toHaveCount(3);
  await button(page, "See and edit the constants").click();
  await field(page, "Dynamic power at the rated clock").fill("25");
  const range = page.getByRole("group", { name: "Range: Dynamic power at the rated clock" });
  await range.getByRole("textbox", { name: "At most" }).fill("20");
  await expect(range.getByRole("alert")).toContainText("at least 25");
  await range.getByRole("textbox", { name: "At most" }).fill("90");
  await expect(page.getByRole("dialog")).toContainText("From 25 to 90 mW");
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.reload();
  await cell(page, "energy").getByRole("button").click();
  await expect(page.getByRole("dialog").getByRole("rowheader").first()).toContainText(
    /Dynamic power.*yours, 25 to 90 mW/,
  );
});

test("bars by suite agree with the read-out, stack, export, and give way to curves again", async ({ page }) => {
  await openFirstScreen(page);
  await pick(page, "Plot against", "suite.id");
  await button(page, "Which").click();
  await page.getByRole("checkbox", { name: /Ascon/ }).click();
  await page.keyboard.press("Escape");
  await expect(plots(page).first()).not.toContainText("Ascon");
  await button(page, "Change the plot: Latency").click();
  await page.getByRole("checkbox", { name: "Stack its parts" }).click();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(plots(page).nth(1)).toContainText("Channel access");
  await settled(page);
  await expectAccessible(page);
  const [heading = [], ...rows] = await csvOf(page, 1);
  const own = rows.find(([name]) => name?.startsWith("Repaired DMAC")) ?? [];
  const parts = heading.flatMap((label, at) => {
    const unit = /\((m?s)\)/.exec(label)?.[1];
    return unit && !/low|high/.test(label) ? quantity(`${own[at]} ${unit}`) : [];
  });
  expect(parts.reduce((sum, part) => sum + part) / (await value(page, "latency"))).toBeCloseTo(1, 2);
  expect(own.at(-1)).toContain("sold with 1 core");
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  await pick(page, "Plot against", "network.nodes");
  await expect(plots(page).nth(1)).toHaveAccessibleName("Latency against nodes");
});
