import { expect } from "@playwright/test";
import { encodeLink } from "../web/core/document/link";
import { field, openFirstScreen, plots, readOut, settled } from "./support/explorer";
import { test } from "./support/hosts";
import { expectPdfAndPng, opening, openShare, save } from "./support/publishing";

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const code = encodeLink(opening({ caption: "Week 3" }));

test("every page runs under /a/b/, with WASM served as application/octet-stream", async ({ page, hosts }) => {
  const site = await hosts.site();
  const answers: string[] = [];
  page.on("response", (response) =>
    answers.push(`${response.status()} ${response.headers()["content-type"]} ${response.url()}`),
  );
  await page.goto(`${site}?from=mail#d=${code}`);
  await settled(page);
  await openShare(page, "Link");
  await expect(field(page, "Link")).toHaveValue(new RegExp(`^${site}#d=`));
  await page.keyboard.press("Escape");
  for (const name of ["Frame", "Papers", "Models"]) {
    await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name }).click();
    await expect(page).toHaveTitle(`${name} · Airtoll`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  expect(answers.filter((answer) => !answer.startsWith("200"))).toEqual([]);
  expect(answers.join("\n")).toMatch(/application\/octet-stream \S+\.wasm/);
});

test("a strict content security policy breaks nothing", async ({ page, hosts }) => {
  const site = await hosts.site(STRICT);
  const violations: string[] = [];
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && violations.push(message.text()));
  await page.goto(site);
  await settled(page);
  expect(page.workers()).not.toEqual([]);
  await expectPdfAndPng(page);
  await openShare(page, "File");
  await save(page, "Download the offline file");
  expect(violations).toEqual([]);

  await page.goto(
    await hosts.course(`<iframe sandbox="allow-scripts" height="500" src="${site}embed.html#d=${code}"></iframe>`),
  );
  await expect(page.frameLocator("iframe").getByRole("application")).toContainText("No security");
});

test("where WASM is blocked, the page says why and keeps the link", async ({ page, hosts }) => {
  const site = await hosts.site("default-src 'self'");
  for (const link of [`${site}#d=${code}`, `${site}embed.html#d=${code}`]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("must allow 'wasm-unsafe-eval'");
    await expect(page).toHaveURL(link);
  }
});

test("where workers are refused, the page computes the same numbers itself", async ({ page, hosts }) => {
  await openFirstScreen(page);
  const numbers = await readOut(page);
  await page.goto(await hosts.site(`${STRICT}; worker-src 'none'`));
  await settled(page);
  expect(await readOut(page)).toEqual(numbers);
  await expect(plots(page)).toHaveCount(4);
});
