import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { encodeLink } from "../web/core/document/link";
import { button, designs, field, readOut, settled, type } from "./support/explorer";
import { test } from "./support/hosts";
import { expectPdfAndPng, MARKUP, openShare, save, withMarkup } from "./support/publishing";

test("the site downloads itself with the document inside, and so does that file", async ({ page, context, hosts }) => {
  const site = await hosts.site();
  await page.goto(`${site}#d=${encodeLink(withMarkup())}`);
  await settled(page);
  const numbers = await readOut(page);
  await openShare(page, "File");
  const first = await save(page, "Download the offline file");

  // The hosted page goes first, since it may still be fetching what it loads late.
  await page.goto("about:blank");
  await context.setOffline(true);
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await page.goto(pathToFileURL(first).href);
  await settled(page);
  expect(await readOut(page)).toEqual(numbers);
  await expect(designs(page).first()).toContainText(MARKUP);
  await expectPdfAndPng(page);

  await type(page, "Nodes", "9");
  await openShare(page, "Link");
  await expect(field(page, "Link")).toHaveValue(new RegExp(`^${site}#d=`));
  await openShare(page, "File");
  await field(page, "Title").fill("Second");
  const second = await save(page, "Download the offline file");
  expect(readFileSync(second, "utf8").split('id="airtoll-document"')).toHaveLength(2);
  expect(readFileSync(second, "utf8")).toContain("SIL OPEN FONT LICENSE");

  await page.goto(pathToFileURL(second).href);
  await expect(field(page, "Nodes")).toHaveValue("9");
  await openShare(page, "Embed");
  await expect(field(page, "HTML to paste")).toHaveValue(new RegExp(`^<iframe src="${site}embed.html#d=`));
  expect(requested.filter((url) => !/^(blob|data):|^file:.*\.html$/.test(url))).toEqual([]);
});

test("dist/airtoll.html runs from a folder, and index.html there points to it", async ({ page, context, hosts: _ }) => {
  // The hosted page goes first, since it may still be fetching what it loads late.
  await page.goto("about:blank");
  await context.setOffline(true);
  await page.goto(new URL("../dist/index.html", import.meta.url).href);
  await page.getByRole("link", { name: "airtoll.html" }).click();
  await settled(page);
  await type(page, "Nodes", "9");
  await page.reload();
  await expect(field(page, "Nodes")).toHaveValue("9");
  await page.getByRole("link", { name: "Papers", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(/papers/i);
  await expect(button(page, "Share")).toBeEnabled();
});
