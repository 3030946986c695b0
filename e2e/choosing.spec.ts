import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { BUSY } from "../web/content/presets";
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
  settled,
  type,
} from "./support/explorer";

const opening = (changes: object) => ({ ...BUSY, scenes: [{ ...BUSY.scenes[0], ...changes }] });
const chart = (page: Page) => page.locator(".survey-plot").getByRole("application");
const finished = (page: Page) => expect(page.locator('.survey-plot[aria-busy="false"] svg[role="img"]')).toBeVisible();
const conclusion = (page: Page) => page.locator(".choose-conclusion");

async function view(page: Page, name: string): Promise<void> {
  await page.getByRole("radio", { name, exact: true }).check();
  await finished(page);
}

test("a cell of keys × cores becomes the current point, with the same value", async ({ page }) => {
  await openExplorer(page);
  await view(page, "Map");
  await expect(chart(page)).toHaveAccessibleName("Latency against keys and cores");
  await expect(page.getByRole("list", { name: "On the map" })).toContainText("Broken");
  await expectAccessible(page);

  await chart(page).press("ArrowRight");
  await chart(page).press("ArrowUp");
  const pointedAt = await page.locator(".plot-readout").innerText();
  await chart(page).press("Enter");
  await expect(field(page, "Keys")).toHaveValue("3");
  await expect(field(page, "Cores")).toHaveValue("3");
  await settled(page);
  expect(pointedAt).toContain(await cell(page, "latency").innerText());
});

test("the map of winners names protection, lives in the link, and exports", async ({ page }) => {
  await openExplorer(page, opening({ view: "map" }));
  await chooseFromMenu(page, "Usual maps", "Which design wins where");
  await pick(page, "Metric of the map", "delivery");
  await finished(page);
  const summary = await chart(page).getByRole("img").getAttribute("aria-label");
  expect(summary).toMatch(/Highest delivery.*2 keys.*\(broken\): [1-9].*Too close to call: [1-9]/);

  await page.reload();
  await expect(chart(page).getByRole("img")).toHaveAttribute("aria-label", summary ?? "");
  await page.getByRole("button", { name: /^Export: Highest delivery/ }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "SVG" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("Security: broken");
});

test("a slow map fills in, stops, and carries on", async ({ page }) => {
  // Each slice is held back, so that the map is slow on any machine.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, ...message: Parameters<typeof post>) {
      if (JSON.stringify(message).includes("solveMap")) setTimeout(() => post.apply(this, message), 500);
      else post.apply(this, message);
    } as typeof post;
  });
  await openExplorer(page, opening({ view: "map", selected: 0 }));
  await button(page, "Stop").click();
  await finished(page);
  const progress = page.getByRole("progressbar", { name: "Computing the cells" });
  const done = async () => Number(await progress.getAttribute("value"));
  const stoppedAt = await done();
  await expect(page.getByRole("button", { name: "Export, once" })).toBeDisabled();
  await button(page, "Carry on").click();
  await expect.poll(done).toBeGreaterThan(stoppedAt);
});

test("choosing goes from needs to a design with the same numbers", async ({ page }) => {
  await openExplorer(page);
  await view(page, "Choose");
  await expect(conclusion(page)).toContainText("meet your needs");
  await expect(chart(page)).not.toContainText("Broken");
  await expectAccessible(page);
  await page.getByRole("checkbox", { name: "Include broken suites" }).check();
  await expect(chart(page)).toContainText("Broken");

  await type(page, "Latency at most", "0,5");
  await expect(conclusion(page)).toContainText(/none meets.*latency of at most 500 µs excludes most.*nearest miss is/);
  await type(page, "Latency at most", "20");
  await expect(conclusion(page)).toContainText("meet your needs");
  await page.reload();
  await expect(field(page, "Latency at most")).toHaveValue("20");
  await finished(page);

  const best = page.locator(".choose-finalists tbody tr").first();
  await expect(best).toContainText("Sound");
  const latency = await best.locator('[data-metric="latency"]').innerText();
  await best.getByTitle("Open as a design").click();
  await expect(designs(page)).toHaveCount(4);
  await expect(plots(page)).toHaveCount(4);
  await expect(cell(page, "latency")).toHaveText(latency);
});

test("map and choice fit a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openExplorer(page);
  for (const name of ["Map", "Choose"]) {
    await view(page, name);
    await expectNoSidewaysScroll(page);
  }
});

test.describe("measurements", () => {
  const openImport = (page: Page) => chooseFromMenu(page, "Compare", "measurements");

  test("come from a spreadsheet's file, stay in the link, and can be removed", async ({ page }) => {
    await openExplorer(page);
    await openImport(page);
    const buffer = Buffer.from(
      "Messung\r\n\r\nPACKET RATE (packets/s);Latency (µs)\r\n0,5;38.200\r\n5;104.000\r\n",
      "latin1",
    );
    await page
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles({ name: "bench.csv", mimeType: "text/csv", buffer });
    await expect(page.getByRole("application", { name: "Preview of 2 points of latency" })).toBeVisible();
    await expectAccessible(page);
    await button(page, "Add to the plots").click();
    await expect(plots(page).nth(1)).toContainText("bench");

    await page.reload();
    await expect(plots(page).nth(1)).toContainText("bench");
    await openImport(page);
    await page.getByRole("button", { name: "Remove bench" }).click();
    await page.keyboard.press("Escape");
    await expect(plots(page).nth(1)).not.toContainText("bench");
  });

  test("that could mean two things are asked about", async ({ page }) => {
    await openExplorer(page);
    await openImport(page);
    const dialog = page.getByRole("dialog");
    await field(page, "Or paste cells from a spreadsheet").fill("Payload\tLatency\n20\t1,234\n40\t2,468");
    await expect(dialog).toContainText("with no unit");
    await pick(page, "The unit of Latency", "ms");
    await expect(button(page, "Add to the plots")).toBeHidden();
    await button(page, "A decimal comma, so it is 1.234").click();
    await button(page, "Add to the plots").click();
    await expect(plots(page).nth(1)).toHaveAccessibleName("Latency against payload");
    await button(page, "Fill the page: Latency").click();
    await page.getByRole("button", { name: "Table: Latency against payload" }).click();
    await expect(page.getByRole("cell", { name: "2.47 ms" })).toBeVisible();
  });
});
