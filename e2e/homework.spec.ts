import { expect, test } from "@playwright/test";
import { HOMEWORK } from "../web/content/presets/everyday";
import {
  button,
  cell,
  designs,
  field,
  openExplorer,
  pick,
  readOut,
  settled,
  slider,
  type,
  value,
} from "./support/explorer";

test("homework: what does security cost a sensor?", async ({ page, browser }) => {
  await test.step("the course's link hides the controls that do not matter", async () => {
    await openExplorer(page, HOMEWORK.document);
    await expect(field(page, "Payload")).toHaveValue("70");
    await expect(slider(page, "Cores")).toHaveCount(0);
  });

  await test.step("add three MICs beside the baseline", async () => {
    for (const bits of [32, 64, 128]) {
      await button(page, "Add a design").click();
      await pick(page, "Suite", `wpan-enc-mic-${bits}`);
    }
    await expect(designs(page)).toContainText([/No security.*baseline/, / 4-byte/, / 8-byte/, /16-byte/]);
  });

  await test.step("type 0,5 and read energy, latency and the change", async () => {
    await type(page, "Packet rate", "0,5");
    await expect(field(page, "Packet rate")).toHaveValue("0.5");
    await page.getByRole("checkbox", { name: "% over baseline" }).check();
    await settled(page);
    for (const metric of ["energy", "latency"]) {
      await expect(cell(page, metric)).toHaveText(/\+[\d.]+%/);
      expect(await value(page, metric, 3)).toBeGreaterThan(await value(page, metric, 1));
    }
    await page.getByRole("checkbox", { name: "% over baseline" }).uncheck();
  });

  await test.step("raise the payload until the frame no longer fits", async () => {
    await slider(page, "Payload").press("End");
    await expect(field(page, "Payload")).toHaveAccessibleDescription(/127/);
    await type(page, "Payload", "70");
  });

  await test.step("see crypto give way to the radio on better hardware", async () => {
    let share = await value(page, "cryptoShare");
    for (const hardware of ["arm9", "fpga", "asic"]) {
      await pick(page, "Hardware", hardware);
      expect(await value(page, "cryptoShare"), hardware).toBeLessThan(share);
      share = await value(page, "cryptoShare");
    }
    expect(share).toBeLessThan(1);
  });

  await test.step("open the working of one number", async () => {
    const energy = await cell(page, "energy").locator("data").innerText();
    await cell(page, "energy").getByRole("button").click();
    await expect(page.getByRole("dialog", { name: "The working" })).toContainText(energy);
    await page.keyboard.press("Escape");
    await expect(cell(page, "energy").getByRole("button")).toBeFocused();
  });

  await test.step("hand in the chart and the CSV", async () => {
    await button(page, "Export: Energy").click();
    for (const format of ["SVG", "CSV"]) {
      const download = page.waitForEvent("download");
      await page.getByRole("dialog").getByRole("button", { name: format }).first().click();
      expect((await download).suggestedFilename()).toMatch(new RegExp(`\\.${format}$`, "i"));
    }
  });

  await test.step("the link shows the marker the same numbers", async () => {
    const marker = await browser.newPage();
    await marker.goto(page.url());
    await expect.poll(() => readOut(marker)).toEqual(await readOut(page));
    await marker.close();
  });
});
