import { expect, type Page, test } from "@playwright/test";
import { LESSONS } from "../web/content/lessons";
import { encodeLink } from "../web/core/document/link";
import { button, cell, openExplorer, plots, settled, type } from "./support/explorer";
import { expectLegible, illegibleText } from "./support/legibility";
import { opening } from "./support/publishing";
import { PROJECTORS, present } from "./support/teaching";

const PHONE = { width: 360, height: 740 };
const SMALL_LAPTOP = { width: 1200, height: 720 };
const WIDE = { width: 1366, height: 768 };

async function check(page: Page, where: string, sizes = [PHONE, WIDE]): Promise<void> {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expectLegible(page, where);
  }
}

const heading = (page: Page, name: string) => page.getByRole("heading", { name }).last().waitFor();
const surveyed = (page: Page) => page.locator('.survey-plot[aria-busy="false"] svg[role="img"]').waitFor();

/** Long names, a tiny share of crypto, and curves that end where their frames are full. */
const AWKWARD = opening({
  scenario: { version: 1, network: { nodes: 14 }, traffic: { payloadBytes: 70, packetsPerSecond: 5 } },
  designs: [
    { suite: { id: "none" } },
    { suite: { id: "wpan-enc-mic-32" }, sender: { hardware: "fpga" } },
    { suite: { id: "mkp-dmac", keys: 2 }, sender: { hardware: "ds80c323", cores: 2, clockMhz: 8 } },
  ].map((overrides, style) => ({ style, overrides })),
  x: { parameter: "traffic.payloadBytes", min: 1, max: 116 },
});

test("the check sees each kind of fault", async ({ page }) => {
  await page.setContent(`<body style="font: 16px sans-serif">
    <p style="color: #999">Pale</p>
    <p style="width: 2em; overflow: hidden; white-space: nowrap">Too long</p>
    <p style="width: 2em; overflow-wrap: anywhere">Lowest</p>
    <p style="display: flex"><span>1%</span><span>5 µs</span></p>
    <p>Beneath</p><p style="position: relative; height: 2em; margin-top: -2.5em; background: white"></p>
    <svg><rect width="99" height="40" fill="navy" /><text y="20">The l…ts</text>
      <path d="M0,75L99,75" fill="none" stroke="red" /><text y="80">3 ms</text></svg>`);
  expect((await illegibleText(page)).map((fault) => fault.replace(/ in \..*/, ""))).toEqual([
    'faint: "Pale"',
    'clipped: "Too long"',
    '"Lowest" is broken: "Lowest"',
    'covered: "Beneath"',
    'faint: "The l…ts"',
    'cut in the middle: "The l…ts"',
    'on a curve: "3 ms"',
    'run together: "1%" and "5 µs"',
  ]);
});

test("the explorer, with its panels and dialogs", async ({ page }) => {
  await openExplorer(page);
  await heading(page, "Where packets go");
  await button(page, "More").click();
  await check(page, "The first screen");
  const openers = [button(page, "Share"), button(page, "Scenes"), button(page, "Export: Latency")];
  for (const opener of [
    ...openers,
    cell(page, "energy").getByRole("button"),
    button(page, "See and edit the constants"),
  ]) {
    await opener.click();
    await page.locator(".dialog-body").locator("input, table").first().waitFor({ state: "attached" });
    await check(page, await page.getByRole("dialog").getByRole("heading").first().innerText());
    await button(page, "Close").click();
  }
});

test("awkward results, as plots and as a table", async ({ page }) => {
  await openExplorer(page, AWKWARD);
  await check(page, "Plots", [PHONE, SMALL_LAPTOP, WIDE]);
  await page.getByRole("radio", { name: "Table" }).check();
  await page.getByRole("region", { name: "All metrics" }).waitFor();
  await check(page, "Table");
});

test("a simulation", async ({ page }) => {
  await openExplorer(page, opening({ simulation: { seed: 1, packets: 2000 } }));
  await page.getByRole("table", { name: /model and simulation/ }).waitFor();
  await check(page, "Simulation");
});

test("the map and the choice, with their tips", async ({ page }) => {
  await openExplorer(page);
  for (const name of ["Map", "Best design", "Choose"]) {
    await page.getByRole("radio", { name, exact: true }).check();
    await surveyed(page);
    await check(page, name, [WIDE, PHONE]);
    await page.locator(".survey-plot").getByRole("application").press("ArrowLeft");
    await expectLegible(page, `The tip of ${name}`);
  }
});

test("the pages of reading matter", async ({ page }) => {
  const pages = {
    frame: "Calculator",
    papers: "Several keys on several cores",
    lessons: "For a course",
    models: "ns-3",
  };
  for (const [name, lastHeading] of Object.entries(pages)) {
    await page.goto(`./#/${name}`);
    await heading(page, lastHeading);
    await check(page, name);
  }
});

for (const paper of ["alalak", "hayajneh", "hamalainen", "soini", "srinivasan"]) {
  test(`the paper of ${paper}`, async ({ page }) => {
    await page.goto(`./#/papers/${paper}`);
    await page.locator(".claim[data-claim]").first().waitFor();
    await check(page, paper);
  });
}

test("a lesson, and an embed", async ({ page }) => {
  await page.goto(`./#d=${encodeLink(LESSONS[2].document)}`);
  await button(page, "No faster").waitFor();
  await check(page, "A lesson's question");
  await button(page, "No faster").click();
  await page.getByRole("main").getByRole("button", { name: /^Skip/ }).click();
  await page.locator(".explanation").waitFor();
  await check(page, "Lesson");
  await page.goto(`./embed.html#d=${encodeLink(AWKWARD)}`);
  await plots(page).waitFor();
  await check(page, "Embed");
});

test("a lecture with four plots of close curves", async ({ page }) => {
  const designs = ["none", "wpan-enc-mic-128", "ascon", "chacha20-poly1305"].map((id, style) => ({
    style,
    overrides: { suite: { id } },
  }));
  const figures = ["energy", "latency", "cryptoTime", "batteryLife"].map((metric) => ({ metric }));
  const scenario = { version: 1, sender: { clockMhz: 8 }, traffic: { payloadBytes: 60, packetsPerSecond: 0.1 } };
  await openExplorer(
    page,
    opening({ scenario, designs, figures, x: { parameter: "traffic.payloadBytes", min: 1, max: 90 } }),
  );
  await present(page);
  await check(page, "Four plots", PROJECTORS);
});

test("a lecture, in its window and in full screen, and the page after it", async ({ page }) => {
  const [scene] = opening().scenes;
  const scenes = [{ caption: "First" }, { caption: "Second" }, { caption: "Third", view: "table" }];
  await openExplorer(page, opening({}, { scenes: scenes.map((own) => ({ ...scene, ...own })) }));
  // Leaving a changed scene raises a notice.
  await type(page, "Nodes", "20");
  await button(page, "Next scene").click();
  await present(page);
  await expectLegible(page, "Lecture");
  await check(page, "Lecture");

  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.keyboard.press("f");
  await expect.poll(isFullScreen).toBe(true);
  await expectLegible(page, "Full screen");
  await page.keyboard.press("PageDown");
  await page.getByRole("region", { name: "All metrics" }).waitFor();
  await expectLegible(page, "A table in full screen");

  await page.keyboard.press("p");
  await settled(page);
  await expectLegible(page, "After full screen");
  await expect.poll(isFullScreen).toBe(false);
});
