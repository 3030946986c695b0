/** The Share and Export dialogs, as a user meets them. */

import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { encode } from "uqr";
import { BUSY } from "../../web/content/presets";
import type { AirtollDocument, Scene } from "../../web/core/engine";
import { button } from "./explorer";

/** Runs as a script, or ends an element, wherever it is not kept as text. */
export const MARKUP = `</script><!--"'><img src=x onerror=alert(1)> $& µ`;

/** The first screen's document, with changes to its scene and to itself. */
export function opening(scene: Partial<Scene> = {}, rest: Partial<AirtollDocument> = {}): AirtollDocument {
  return { ...BUSY, scenes: [{ ...(BUSY.scenes[0] as Scene), ...scene }], ...rest };
}

export function withMarkup(): AirtollDocument {
  const designs = BUSY.scenes[0]?.designs.map((design, index) => (index ? design : { ...design, name: MARKUP }));
  return opening({ caption: MARKUP, designs }, { title: MARKUP });
}

export async function openShare(page: Page, tab: "Link" | "File" | "Embed" | "Students"): Promise<void> {
  if (!(await page.getByRole("dialog", { name: "Share" }).isVisible())) await button(page, "Share").click();
  await page.getByRole("radio", { name: tab, exact: true }).check();
}

export async function expectCodeOf(page: Page, link: string): Promise<void> {
  const squares = await page.getByRole("img", { name: "QR code of the link" }).locator("path").getAttribute("d");
  const dark = encode(link, { ecc: "L", border: 4 }).data.flatMap((row, y) =>
    row.flatMap((on, x) => (on ? [`${x} ${y}`] : [])),
  );
  expect(squares?.match(/\d+ \d+/g)).toEqual(dark);
}

export const preview = (page: Page) => page.getByRole("img", { name: /^Preview/ });

export async function openExport(page: Page, plot = 0): Promise<void> {
  await page
    .getByRole("button", { name: /^Export: / })
    .nth(plot)
    .click();
  await expect(preview(page)).toBeVisible();
}

/** Presses a button, and gives the path of its download: in the test's own folder, under the page's name for it. */
export async function save(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function download(page: Page, format: string): Promise<Buffer> {
  return readFileSync(await save(page, `Download ${format}`));
}

/** The two formats that load fonts and code of their own. */
export async function expectPdfAndPng(page: Page): Promise<void> {
  await openExport(page);
  expect((await download(page, "PDF")).toString("latin1")).toMatch(/^%PDF.*\/FontFile2.*%%EOF/s);
  expect((await download(page, "PNG")).toString("latin1")).toMatch(/^.PNG.*IEND/s);
  await page.keyboard.press("Escape");
}
