import { readFileSync } from "node:fs";
import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { frozenText } from "../web/core/document/frozen.test-data";
import { encodeLink } from "../web/core/document/link";
import { expectAccessible } from "./support/access";
import { button, cell, field, picker, readOut, settled, type } from "./support/explorer";
import { test } from "./support/hosts";
import { MARKUP, opening, openShare, save, withMarkup } from "./support/publishing";

const plotIn = (place: FrameLocator | Locator | Page) => place.getByRole("application");

async function setRate(place: FrameLocator | Locator, rate: string): Promise<void> {
  const input = place.getByRole("textbox", { name: "Packet rate" });
  await input.fill(rate);
  await input.press("Enter");
}

async function openEmbedTab(page: Page, site: string, form: string): Promise<void> {
  await page.goto(`${site}#d=${encodeLink(withMarkup())}`);
  await settled(page);
  await openShare(page, "Embed");
  await picker(page, "Plot").selectOption("Latency");
  await picker(page, "Form").selectOption(form);
  await expect(field(page, "HTML to paste")).not.toBeEmpty();
}

test("an iframe sandboxed to scripts alone is live, and fits at any width", async ({ page, context, hosts }) => {
  const site = await hosts.site();
  await openEmbedTab(page, site, "iframe");
  await button(page, "Controls: Packet rate").click();
  for (const name of ["Suite", "Hardware", "Keys"]) await page.getByRole("checkbox", { name, exact: true }).check();
  await button(page, "Preview").click();
  await expect(plotIn(page.getByRole("dialog"))).toBeVisible();
  const snippet = await field(page, "HTML to paste").inputValue();
  await page.keyboard.press("Escape");
  await type(page, "Packet rate", "8");
  const latency = await cell(page, "latency").innerText();

  const course = await context.newPage();
  await course.goto(await hosts.course(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')));
  const frame = course.frameLocator("iframe");
  await expect(course.locator("iframe")).toHaveAttribute("title", "Latency against packet rate");
  await expect(frame.locator(".embed-title")).toHaveText(MARKUP);
  await setRate(frame, "8");
  await expect(plotIn(frame).getByText(latency, { exact: true })).toBeVisible();
  await expect(frame.getByRole("slider")).toHaveCount(2);
  await expect(frame.getByRole("combobox")).toHaveCount(2);

  for (const width of [320, 600, 900]) {
    await course.setViewportSize({ width, height: 800 });
    const fit = () =>
      frame.locator(".embed").evaluate((embed) => ({
        width: embed.clientWidth,
        overflow: [embed, document.documentElement].map(
          (box) => box.scrollWidth - innerWidth + box.scrollHeight - innerHeight,
        ),
        margins: [
          innerHeight - (embed.lastElementChild as Element).getBoundingClientRect().bottom,
          innerWidth - (embed.querySelector(".embed-plot") as Element).getBoundingClientRect().right,
        ].map(Math.round),
      }));
    await expect.poll(fit).toEqual({ width, overflow: [0, 0], margins: [12, 12] });
    expect((await plotIn(frame).boundingBox())?.height).toBeGreaterThan(180);
  }

  await frame.getByRole("link", { name: /new tab/ }).click();
  await course.goto(await frame.getByRole("textbox", { name: /blocks new tabs/ }).inputValue());
  await settled(course);
  expect(await readOut(course)).toEqual(await readOut(page));
});

test("the embedded page is accessible, opens the app, and explains a cut link", async ({ page, context, hosts }) => {
  const link = `${await hosts.site()}embed.html#d=${encodeLink(opening())}`;
  await page.goto(link);
  await expect(plotIn(page)).toBeVisible();
  await expectAccessible(page);
  const [app] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: /new tab/ }).click()]);
  await expect(plotIn(app)).toHaveCount(4);
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole("alert")).toHaveText(/damaged or cut short/);
});

test("elements share one core, and they and their page leave each other alone", async ({ page, context, hosts }) => {
  await openEmbedTab(page, await hosts.site(), "element");
  const snippet = await field(page, "HTML to paste").inputValue();
  const twoScenes = opening({}, { scenes: [...opening().scenes, ...opening({ caption: "Second" }).scenes] });
  const body = `<p class="note row">Host <button>text</button></p>${snippet}${snippet}
    <airtoll-chart link="${encodeLink(twoScenes)}" scene="2" figure="4" controls="network.nodes suite.keys"></airtoll-chart>
    <airtoll-chart figure="jitter"><script type="application/json">{"version": 1}</script></airtoll-chart>
    <airtoll-chart link="${encodeLink(opening())}" controls="network.node"></airtoll-chart>`;
  const looks = (element: Element) =>
    [element, ...element.querySelectorAll("*")].map((inner) => {
      const { color, font, margin, letterSpacing, textTransform, boxSizing } = getComputedStyle(inner);
      return [color, font, margin, letterSpacing, textTransform, boxSizing].join();
    });

  const course = await context.newPage();
  await course.goto(await hosts.course(body.replaceAll("<script src", '<script type="off" src')));
  const hostAlone = await course.locator("body > p").evaluate(looks);
  const address = `${await hosts.course(body)}#week-3`;
  await course.goto(address);
  const charts = course.locator("airtoll-chart");
  await expect(plotIn(course)).toHaveCount(4);
  await expect(plotIn(charts.nth(2))).toHaveAccessibleName(/^Delivery/);
  await expect(charts.nth(2).locator(".embed-title")).toHaveText("Second");
  await expect(charts.nth(2).getByRole("slider")).toHaveCount(2);
  await expect(plotIn(charts.nth(3))).toHaveAccessibleName(/^Jitter/);
  await expect(charts.nth(4).getByRole("alert")).toHaveText(/Did you mean "network.nodes"/);
  expect(course.workers()).toHaveLength(1);
  expect(await course.locator("body > p").evaluate(looks)).toEqual(hostAlone);

  const controls = charts.first().locator(".embed-controls");
  const unstyled = await controls.evaluate(looks);
  await course.addStyleTag({
    content: `:root { --ink: red; font-size: 30px } .input, label { margin: 9px }
      * { color: lime; font: italic 2rem serif; letter-spacing: 3px; text-transform: uppercase }`,
  });
  expect(await controls.evaluate(looks)).toEqual(unstyled);

  const traces = () =>
    course.evaluate(() => [history.length, location.href, localStorage.length + sessionStorage.length]);
  const [entries] = await traces();
  const drawn = await plotIn(charts.first()).textContent();
  await setRate(charts.first(), "8");
  await expect(plotIn(charts.first())).not.toHaveText(`${drawn}`);
  await expect(charts.nth(1).getByRole("textbox")).toHaveValue("5");
  expect(await traces()).toEqual([entries, address, 0]);
  await course.evaluate(() => location.assign("#week-4"));
  await course.goBack();
  await expect(charts.first().getByRole("textbox")).toHaveValue("8");
});

test("a course system that strips scripts gets a linked image with alt text", async ({ page, context, hosts }) => {
  await openEmbedTab(page, await hosts.site(), "image");
  const snippet = await field(page, "HTML to paste").inputValue();
  const image = await save(page, "Download the image");

  const course = await context.newPage();
  await course.route("**/latency-against-packet-rate.png", (route) => route.fulfill({ body: readFileSync(image) }));
  await course.goto(await hosts.course(snippet));
  await expect(course.locator("body *")).toHaveCount(2);
  const picture = course.getByRole("img");
  expect(await picture.getAttribute("alt")).toMatch(/Latency against packet rate.*<img src=x.* ms/);
  expect(await picture.evaluate((element: HTMLImageElement) => element.naturalWidth)).toBeGreaterThan(2000);
  await picture.click();
  await settled(course);
  expect(await readOut(course)).toEqual(await readOut(page));
});

/** Opens the frozen scene that shows this view, and takes a snippet of it from Share. */
async function snippetOf(page: Page, site: string, view: string, form: string): Promise<string> {
  const { scenes } = JSON.parse(frozenText("views.json"));
  const scene = scenes.find((one: { view?: string }) => one.view === view);
  await page.goto(`${site}#d=${encodeLink({ format: 1, model: 2, scenes: [scene] })}`);
  await settled(page);
  await openShare(page, "Embed");
  await expect(picker(page, "Plot")).toHaveValue(view);
  await picker(page, "Form").selectOption(form);
  await expect(field(page, "HTML to paste")).not.toBeEmpty();
  return field(page, "HTML to paste").inputValue();
}

const VIEWS = [
  { view: "map", shown: /Lowest energy/, needsLab: true },
  { view: "choose", shown: /candidates meet your needs/, needsLab: true },
  { view: "table", shown: /Limited by/, needsLab: false },
];

for (const { view, shown, needsLab } of VIEWS) {
  test(`the ${view} view is live in a sandboxed iframe, and fits`, async ({ page, context, hosts }) => {
    const site = await hosts.site("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    const snippet = await snippetOf(page, site, view, "iframe");
    const course = await context.newPage();
    const requested: string[] = [];
    course.on("request", (request) => requested.push(request.url()));
    await course.goto(await hosts.course(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')));
    const frame = course.frameLocator("iframe");
    const drawn = frame.locator(".embed-plot");
    await expect(drawn).toContainText(shown);
    await expect(drawn.locator('[aria-busy="true"]')).toHaveCount(0);
    expect(requested.some((url) => url.endsWith("airtoll-lab.js"))).toBe(needsLab);
    await expect(frame.locator(".embed")).toContainText("70 B payload");

    for (const width of [320, 600, 900]) {
      await course.setViewportSize({ width, height: 900 });
      const overflow = (embed: Element) => [embed.scrollWidth - innerWidth, embed.scrollHeight - innerHeight];
      await expect.poll(() => frame.locator(".embed").evaluate(overflow)).toEqual([0, 0]);
    }
    const before = await drawn.innerHTML();
    await setRate(frame, "8");
    await expect.poll(() => drawn.innerHTML()).not.toBe(before);

    await course.goto(/src="([^"]+)"/.exec(snippet)?.[1] ?? "");
    await expect(course.locator(".embed-plot")).toContainText(shown);
    await expectAccessible(course);
  });
}

test("elements of a map and a choice fetch the second module once", async ({ page, context, hosts }) => {
  const snippets = [];
  const site = await hosts.site();
  for (const view of ["map", "choose"]) {
    await page.goto("about:blank");
    snippets.push(await snippetOf(page, site, view, "element"));
  }
  const course = await context.newPage();
  const requested: string[] = [];
  course.on("request", (request) => requested.push(request.url()));
  await course.goto(await hosts.course(snippets.join("")));
  await expect(plotIn(course)).toHaveCount(2);
  expect(requested.filter((url) => url.endsWith("airtoll-lab.js"))).toHaveLength(1);
  // A candidate cannot be opened here, where nothing leads back from its plots.
  await plotIn(course).last().click();
  await expect(plotIn(course).last()).toHaveAccessibleName(/^Candidates/);
});

test("where scripts are stripped, a map is a linked image and a table is plain HTML", async ({ page, hosts }) => {
  const site = await hosts.site();
  expect(await snippetOf(page, site, "map", "image")).toMatch(/<img src="lowest-energy.*\.png" alt="Heat map: /);
  expect(readFileSync(await save(page, "Download the image")).toString("latin1")).toMatch(/^.PNG/);
  await page.goto("about:blank");
  await page.goto(await hosts.course(await snippetOf(page, site, "table", "image")));
  await expect(page.getByRole("row")).toHaveCount(3);
  await page.getByRole("link", { name: "Open in Airtoll" }).click();
  await expect(button(page, "Export the table")).toBeVisible();
});
