/** A user's work is never lost or changed without their say. */

import { expect, test } from "@playwright/test";
import { LESSONS } from "../web/content/lessons";
import { decodeLink, encodeLink } from "../web/core/document/link";
import { button, chooseFromMenu, field, openExplorer, pick, picker, plots, settled, type } from "./support/explorer";
import { opening, openShare } from "./support/publishing";
import { captions, openSettings, saveScene } from "./support/teaching";

const lecture = () =>
  opening({}, { scenes: ["One", "Two", "Three"].map((caption) => ({ ...opening().scenes[0], caption })) });

test("a lecture outlasts a lesson, and a new visit", async ({ page, context }) => {
  await openExplorer(page);
  await saveScene(page, "My first scene");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await page
    .getByRole("button", { name: /^Start: / })
    .first()
    .click();
  await expect(page.getByText("“My lecture” is kept")).toBeVisible();
  const later = await context.newPage();
  await openExplorer(later);
  await chooseFromMenu(later, "Start from…", "My lecture");
  await expect(later.locator(".scene-caption")).toHaveText("My first scene");
});

test("an edited board stays in the list, through other hardware and a reload", async ({ page }) => {
  await openExplorer(page);
  await pick(page, "Hardware", "nrf52840");
  await button(page, "See and edit the constants").click();
  await field(page, "The stack's work per frame").fill("9000");
  await page.keyboard.press("Enter");
  await expect(page.getByText("A copy of nRF52840")).toBeVisible();
  await button(page, "Close").click();
  await pick(page, "Hardware", "arm9");
  await page.reload();
  await picker(page, "Hardware").selectOption({ label: "nRF52840 (edited)" });
  await expect.poll(() => decodeLink(page.url())).toContain('"stackCycles":9000');
});

test("a refused or abandoned entry leaves the value that it began with", async ({ page }) => {
  await openExplorer(page);
  const nodes = page.getByRole("slider", { name: "Nodes", exact: true });
  for (const end of [() => page.keyboard.type("00"), () => page.keyboard.press("Escape")]) {
    await field(page, "Nodes").fill("50");
    await expect(nodes).toHaveAttribute("aria-valuetext", "50");
    await end();
    await expect(nodes).toHaveAttribute("aria-valuetext", "14");
    await page.keyboard.press("Escape");
  }
});

test("Back after an undo does not bring the undone step back", async ({ page }) => {
  await openExplorer(page);
  for (const nodes of ["5", "6", "7"]) await type(page, "Nodes", nodes);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await page.evaluate(() => history.back());
  await expect(field(page, "Nodes"), "it goes to the step before the one on show").toHaveValue("14");
  await page.goForward();
  await expect(field(page, "Nodes")).toHaveValue("5");
});

test("a double click removes one scene, and open settings move with theirs", async ({ page }) => {
  await openExplorer(page, lecture());
  await button(page, "Scenes").click();
  await openSettings(page, 2);
  await button(page, "Move scene 2 down").click();
  await expect(button(page, "Cover, controls and question of scene 3")).toHaveAttribute("aria-expanded", "true");
  await button(page, "Remove scene 1").dblclick();
  expect(await captions(page)).toEqual(["Three", "Two"]);
});

test("a previewed lesson is shared from its start, and skipping makes the move", async ({ page }) => {
  await page.goto(`./#d=${encodeLink({ ...LESSONS[1].document, current: 1 })}`);
  await button(page, "No, it collapses").click();
  await button(page, "Skip to the explanation").click();
  await expect(field(page, "Clock")).toHaveValue("1");
  await openShare(page, "Link");
  const withoutDefaults = (text) =>
    JSON.parse(text, (key, value) => (key === "linkEnds" && !value ? undefined : value));
  expect(withoutDefaults(decodeLink(await field(page, "Link").inputValue()))).toEqual(
    withoutDefaults(JSON.stringify(LESSONS[1].document)),
  );
});

test("the Frame page never shows one suite's verdict under another's name", async ({ page }) => {
  await page.goto("./#/frame");
  await picker(page, "Suite").selectOption("ccmp");
  await field(page, "Key").fill("00".repeat(16));
  await expect(page.locator(".protection-summary")).toContainText("Sound");
  await picker(page, "Suite").selectOption("mkp-dmac");
  await expect(page.getByText("No frame can be sealed")).toBeVisible();
  await expect(page.locator(".protection-summary")).toHaveCount(0);
});

test("menus and tips work without the Popover API", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
  });
  await openExplorer(page);
  await page.locator(".readout .term").first().hover();
  await expect(page.locator(".tooltip")).toBeAttached();
  await settled(page);
  await expect(plots(page)).toHaveCount(4);
});
