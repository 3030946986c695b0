import { expect } from "@playwright/test";
import { FROZEN_LINKS } from "../web/core/document/frozen.test-data";
import { button, field } from "./support/explorer";
import { test } from "./support/hosts";

test("every frozen link draws in the page, with no complaint", async ({ page, hosts: _ }) => {
  for (const [name, link] of FROZEN_LINKS) {
    await page.goto("about:blank");
    await page.goto(`./${new URL(link).hash}`);
    if (name === "lesson.json") await button(page, "It falls").click();
    if (name === "lab.json") {
      await field(page, "Your name or student number").fill("s1");
      await button(page, "Start").click();
    }
    await expect(page.getByRole("application").first(), name).toBeVisible();
    await expect(page.getByRole("alert"), name).toHaveCount(0);
    await expect(page.getByRole("main"), name).not.toContainText(/NaN|undefined/);
  }
});
