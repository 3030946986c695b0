/** The Explore page as a user meets it: controls by their names, and numbers as they are shown. */

import { expect, type Locator, type Page } from "@playwright/test";
import { BUSY } from "../../web/content/presets";
import { encodeLink } from "../../web/core/document/link";

/** Opens a document, by default one in which crypto is the limit, and waits for its plots. */
export async function openExplorer(page: Page, document: unknown = BUSY): Promise<void> {
  await page.goto(`./#d=${encodeLink(document)}`);
  await settled(page);
}

export async function openFirstScreen(page: Page): Promise<void> {
  await page.goto("./");
  await settled(page);
}

/** Waits until the page shows the results of its current scene. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator('.headline[aria-busy="false"]')).not.toBeEmpty();
}

export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const slider = (page: Page, name: string) => page.getByRole("slider", { name, exact: true });
export const picker = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const plots = (page: Page) => page.locator(".plots").getByRole("application");
export const designs = (page: Page) => page.getByRole("list", { name: "Designs" }).getByRole("listitem");

export async function type(page: Page, name: string, text: string): Promise<void> {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
  await settled(page);
}

export async function pick(page: Page, name: string, value: string): Promise<void> {
  await picker(page, name).selectOption(value);
  await settled(page);
}

export async function chooseFromMenu(page: Page, menu: string | Locator, item: string): Promise<void> {
  await (typeof menu === "string" ? button(page, menu) : menu).click();
  await page.getByRole("menuitem", { name: item }).click();
  await settled(page);
}

/** A cell of the read-out or the table: of the selected design, unless a row is given. */
export function cell(page: Page, metric: string, row?: number): Locator {
  const rows = page.locator(".results tbody tr");
  return (row === undefined ? rows.and(page.locator("[data-selected]")) : rows.nth(row)).locator(
    `[data-metric="${metric}"]`,
  );
}

const PREFIXES: Record<string, number> = { p: 1e-12, n: 1e-9, µ: 1e-6, m: 1e-3, k: 1e3, M: 1e6, G: 1e9 };

/** "42.7 µJ" in joules; a percentage stays one. */
export function quantity(text: string): number {
  const [, digits, prefix = ""] = /([−+]?[\d,.]+)\s?(?:([pnµmkMG])(?=[sJWb]))?/.exec(text) ?? [];
  if (!digits) throw new Error(`"${text}" holds no number`);
  return Number(digits.replace("−", "-").replaceAll(",", "")) * (PREFIXES[prefix] ?? 1);
}

export async function value(page: Page, metric: string, row?: number): Promise<number> {
  return quantity(await cell(page, metric, row).innerText());
}

/** Every number of the read-out, as text. */
export function readOut(page: Page): Promise<string[]> {
  return page.locator(".results [data-metric]").allInnerTexts();
}
