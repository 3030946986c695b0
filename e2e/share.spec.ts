import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { encodeLink } from "../web/core/document/link";
import { expectAccessible } from "./support/access";
import { button, designs, field, openExplorer, picker, readOut, settled, slider, type } from "./support/explorer";
import { test } from "./support/hosts";
import { expectCodeOf, MARKUP, opening, openShare, save, withMarkup } from "./support/publishing";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const openFile = (page: Page, buffer: Buffer) =>
  page.getByLabel("Document to open").setInputFiles({ name: "work.json", mimeType: "application/json", buffer });

test("a link and its QR code show a student the same numbers, with controls hidden and locked", async ({
  page,
  context,
  hosts,
}) => {
  const site = await hosts.site();
  await openExplorer(page, opening({ caption: "Week 3" }));
  await type(page, "Payload", "70");
  const sliders = await page.getByRole("slider").count();
  await openShare(page, "Students");
  const access = (name: string) => page.getByRole("radiogroup", { name: `Access: ${name}`, exact: true });
  await access("Payload").getByRole("radio", { name: "Locked" }).check();
  await access("Nodes").getByRole("radio", { name: "Hidden" }).check();

  await openShare(page, "Link");
  await field(page, "Where your course hosts Airtoll").fill(site.slice(0, -1));
  await page.keyboard.press("Escape");
  await openShare(page, "Link");
  await button(page, "Copy the link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(new RegExp(`^${site}#d=1\\.[\\w.-]{20,300}$`));
  await expectCodeOf(page, link);

  const student = await context.newPage();
  await student.goto(link);
  await settled(student);
  expect(await readOut(student)).toEqual(await readOut(page));
  await expect(slider(student, "Payload")).toBeDisabled();
  await expect(slider(student, "Nodes")).toHaveCount(0);
  await expect(student.getByRole("slider")).toHaveCount(sliders - 1);
  await expect(picker(student, "Suite")).toBeEnabled();
  await button(student, "Reset").click();
  await expect(field(student, "Payload")).toHaveValue("90");
  await expect(slider(student, "Payload")).toBeDisabled();
});

test("a saved file opens again, however Windows saved it", async ({ page, hosts: _ }) => {
  await openExplorer(page, withMarkup());
  const numbers = await readOut(page);
  await openShare(page, "File");
  const saved = readFileSync(await save(page, "Save as JSON"), "utf8");
  await page.keyboard.press("Escape");

  const windows = `\ufeff${saved.replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(windows, "utf16le");
  for (const bytes of [Buffer.from(saved), Buffer.from(windows), utf16(), utf16().swap16()]) {
    await type(page, "Nodes", "3");
    await openShare(page, "File");
    await openFile(page, bytes);
    await expect(field(page, "Nodes")).toHaveValue("14");
    await settled(page);
    expect(await readOut(page)).toEqual(numbers);
    await expect(designs(page).first()).toContainText(MARKUP);
  }
  await button(page, "Undo").click();
  await expect(field(page, "Nodes")).toHaveValue("3");
});

test("a bad file or link says what is wrong, and the work stays", async ({ page, context, hosts: _ }) => {
  await openExplorer(page);
  await type(page, "Nodes", "9");
  const address = page.url();
  const json = JSON.stringify(opening());
  const code = encodeLink(opening({ caption: "Week 3" }));

  await openShare(page, "File");
  for (const [text, complaint] of [
    [json.slice(0, -9), /not valid JSON/],
    [json.replace('"format":1', '"format":2'), /from a newer Airtoll/],
    [json.replace('"nodes"', '"nodse"'), /network\.nodse.*Did you mean "nodes"/],
    [" ".repeat(5_000_001), /limit is 5 MB/],
  ] as const) {
    await openFile(page, Buffer.from(text));
    await expect(page.getByRole("alert")).toHaveText(complaint);
  }
  await page.keyboard.press("Escape");

  for (const [bad, complaint] of [
    [code.slice(0, -12), /damaged or cut short/],
    [code.replace(/(?<=^.{9})./, (letter) => (letter === "A" ? "B" : "A")), /damaged or cut short/],
    [`2${code.slice(1)}`, /newer version/],
    [encodeLink(opening({}, { format: 2 })), /from a newer Airtoll/],
  ] as const) {
    await page.goto(`./#d=${bad}`);
    await expect(page.getByRole("alert")).toHaveText(complaint);
    await expect(page).toHaveURL(address);
    await button(page, "Dismiss").click();
  }
  await expect(field(page, "Nodes")).toHaveValue("9");

  const fresh = await context.newPage();
  await fresh.goto(`./#d=${code.slice(0, -12)}`);
  await expect(fresh.getByRole("alert")).toHaveText(/damaged or cut short.*does not come from it/);
});

test("a link from another version of the model says so", async ({ page }) => {
  await openExplorer(page, opening({}, { model: 999 }));
  await expect(page.getByText(/saved with version 999 of Airtoll's model.*may differ/)).toBeVisible();
});

test("the share dialog is accessible, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openExplorer(page);
  for (const tab of ["Link", "File", "Embed", "Students"] as const) {
    await openShare(page, tab);
    await expectAccessible(page);
    expect(await page.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
});
