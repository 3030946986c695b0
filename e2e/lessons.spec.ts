import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { LESSONS } from "../web/content/lessons";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, cell, field, picker, plots, slider } from "./support/explorer";
import { test } from "./support/hosts";
import { MARKUP, openShare, save } from "./support/publishing";
import { heading, openSettings } from "./support/teaching";

const part = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const explanation = (page: Page) => part(page, "Why").locator(".explanation");
const move = (page: Page) => part(page, "Try").getByRole("button", { name: /^(Set|Turn) / });

async function start(page: Page, lesson: number, action = "Start"): Promise<void> {
  await page.goto("./#/lessons");
  await button(page, `${action}: ${LESSONS[lesson]?.document.title}`).click();
}

for (const [index, { document }] of LESSONS.entries()) {
  test(`a student works through "${document.title}" on a phone`, async ({ page, hosts: _ }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await start(page, index);
    for (const [place, { step }] of document.scenes.entries()) {
      await expect(part(page, "Predict")).toContainText(step?.question ?? "");
      await expect(plots(page)).toHaveCount(0);
      await button(page, step?.choices?.[0] ?? "").click();
      await expect(plots(page)).toHaveCount(2);
      await expect(explanation(page)).toHaveCount(0);
      await move(page).click();
      await expect(explanation(page).locator("data").first()).toContainText(/\d/);
      await expect(part(page, "Why")).not.toContainText(/[{}]|\]\(|own move/);
      await expectNoSidewaysScroll(page);
      if (place + 1 < document.scenes.length) await button(page, "Next step").click();
    }
    await page.getByRole("link", { name: "Choose another lesson" }).click();
    await expect(heading(page)).toHaveText("Lessons");
  });
}

test("a step works by keyboard, agrees with the read-out, and survives a reload", async ({ page }) => {
  await start(page, 2);
  await button(page, "Step forward").click();
  await expect(page.getByRole("heading", { name: "A second key" })).toBeFocused();
  await expectAccessible(page);
  await button(page, "No faster").press("Enter");
  await expect(page.getByText("You predicted: No faster")).toBeFocused();
  await slider(page, "Keys").press("ArrowRight");
  await expect(cell(page, "delivery")).not.toHaveText(await cell(page, "delivery", 0).innerText());
  const delivery = await cell(page, "delivery").innerText();
  await expect(explanation(page)).toContainText(`to ${delivery}.`);
  await expectAccessible(page);

  // The explanation stays true of the step's own move.
  await slider(page, "Keys").press("ArrowRight");
  await expect(part(page, "Why")).toContainText("own move");
  await page.reload();
  await expect(field(page, "Keys")).toHaveValue("3");
  await expect(explanation(page)).toContainText(`to ${delivery}.`);

  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.getByText(/of 5 steps done/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Continue at step 2").click();
  await button(page, "Reset").click();
  await expect(button(page, "No faster")).toBeVisible();
  await button(page, "Explore freely").click();
  await expect(field(page, "Nodes")).toHaveValue("14");
});

test("an explanation links to its attack, and Back returns to the step", async ({ page }) => {
  await start(page, 5);
  await button(page, "Yes, bit by bit").click();
  await picker(page, "Suite").selectOption("wpan-enc");
  await page.getByRole("link", { name: "See the attack run" }).click();
  await expect(part(page, "What it protects")).toContainText("Accepted");
  await page.goBack();
  await expect(explanation(page)).toContainText("flipping a bit");
});

test("Help offers the first lesson, from any page", async ({ page }) => {
  await page.goto("./#/papers");
  await button(page, "Help").click();
  await page.getByRole("button", { name: /^Take the first lesson/ }).click();
  await expect(heading(page)).toHaveText(LESSONS[0].document.title);
});

test("an instructor copies a lesson, edits it, and shares it as a link and a file", async ({
  page,
  context,
  hosts: _,
}) => {
  await start(page, 3, "Copy and edit");
  await field(page, "Title").fill("Week 3");
  await button(page, "Remove scene 4").click();
  await openSettings(page, 1);
  await field(page, "Question").fill(MARKUP);
  await field(page, "Predictions to choose from").fill("Up\nDown");
  await field(page, "Move it to").fill("10");
  await field(page, "Explanation").fill("It is {airBytez 1 after}.");
  await expect(page.getByRole("dialog")).toContainText('"airBytes"');
  await expectAccessible(page);
  await field(page, "Explanation").fill("It is {airBytes 1 after}. [Away](https://example.org)");
  await button(page, "Share from the first scene…").click();
  const link = await field(page, "Link").inputValue();
  await openShare(page, "File");
  const file = pathToFileURL(await save(page, "Download the offline file")).href;

  for (const address of [link, file]) {
    const student = await context.newPage();
    await student.goto(address);
    await expect(heading(student)).toHaveText("Week 3");
    await expect(student.getByRole("navigation", { name: "Steps" })).toHaveText("Step 1 of 3");
    await expect(part(student, "Predict")).toContainText(MARKUP);
    await button(student, "Down").click();
    await button(student, "Set Payload to 10 B").click();
    // Six bytes of preamble and PHY header, nine of MAC header, the payload, and two of FCS.
    await expect(explanation(student)).toHaveText(`It is ${6 + 9 + 10 + 2} B. [Away](https://example.org)`);
  }
});
