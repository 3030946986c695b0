import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { OPENING } from "../web/content/presets";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import {
  button,
  cell,
  designs,
  field,
  openExplorer,
  openFirstScreen,
  pick,
  picker,
  plots,
  settled,
  slider,
  type,
  value,
} from "./support/explorer";

const NUMBERS = ["Keys", "Cores", "Nodes", "Payload", "Packet rate"];
/** Counted in the same way at 91c489f. */
const RELEASED_CONTROLS = 89;

const stage = (page: Page, id: string) => page.locator(`.system [data-stage="${id}"]`);
const exact = async (page: Page, metric: string, row: number) =>
  Number(await cell(page, metric, row).locator("data").getAttribute("value"));
const sceneWith = (changes: object) => ({ ...OPENING, scenes: [{ ...OPENING.scenes[0], ...changes }] });

for (const colorScheme of ["light", "dark"] as const) {
  test(`in ${colorScheme}, all of it is in sight, with no more controls than the release had`, async ({
    page,
    baseURL,
  }) => {
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.emulateMedia({ colorScheme });
    await openFirstScreen(page);
    await expect(plots(page)).toHaveCount(4);
    await expect(designs(page)).toHaveCount(3);
    const controls = NUMBERS.flatMap((name) => [slider(page, name), field(page, name)]);
    const inSight = [...(await plots(page).all()), picker(page, "Suite"), picker(page, "Hardware"), ...controls];
    for (const part of [...inSight, cell(page, "cryptoShare"), stage(page, "receiver"), page.locator(".purpose")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const count = await page.locator("button, a[href], input, select, [tabindex='0']").evaluateAll(
      (all) =>
        all.filter((one) => {
          const { top, width } = one.getBoundingClientRect();
          return width > 0 && top >= 0 && top < innerHeight;
        }).length,
    );
    expect(count).toBeLessThanOrEqual(RELEASED_CONTROLS);
    expect(requests.filter((url) => !url.startsWith(`${baseURL}`) && !/^(blob|data):/.test(url))).toEqual([]);
    await expectAccessible(page);
  });
}

test("the question is fair, and the headline, the picture and the read-out give one answer", async ({ page }) => {
  await openFirstScreen(page);
  expect(await value(page, "delivery", 0)).toBeGreaterThan(95);
  await expect(page.locator(".results")).not.toContainText("Broken");
  for (const row of [1, 2]) {
    await designs(page).nth(row).getByRole("button").first().click();
    await settled(page);
    const headline = await page.locator(".headline").innerText();
    const change = async (metric: string) =>
      Math.abs(100 * ((await exact(page, metric, row)) / (await exact(page, metric, 0)) - 1)).toPrecision(3);
    const shown = (metric: string) => cell(page, metric).locator("data").innerText();
    expect(headline.split(/\.(?: |$)/)).toHaveLength(3);
    expect(headline).toContain(
      `battery life by ${await change("batteryLife")}%, to about ${await shown("batteryLife")}`,
    );
    expect(headline).toContain(`${await change("energy")}% more energy`);
    expect(headline).toContain(`${await shown("delivery")} of packets`);
    const lost = (await page.locator(".system-lost").allInnerTexts()).map(Number.parseFloat);
    expect(lost.reduce((sum, share) => sum + share)).toBeCloseTo(100 - 100 * (await exact(page, "delivery", row)), 1);
    const limit = row === 1 ? "receiver" : "channel";
    await expect(stage(page, limit)).toContainText("Bottleneck");
    expect(headline).toMatch(new RegExp(`the ${limit}.* is the limit`));
  }
  const unit = /\((.*)\)/.exec((await plots(page).first().locator("text").first().textContent()) ?? "")?.[1];
  await expect(cell(page, "energy")).toContainText(` ${unit}`);
});

test("three clicks and a typed rate price encryption on an nRF52840", async ({ page }) => {
  await openFirstScreen(page);
  await page.getByRole("button", { name: /^AES-CCM, 8-byte tag/ }).click();
  await pick(page, "Hardware", "nrf52840");
  await field(page, "Packet rate").clear();
  await field(page, "Packet rate").pressSequentially("once a minute", { delay: 30 });
  await expect(stage(page, "sensors")).toContainText("once a minute");
  await expect(page.locator(".headline")).toContainText(/AES-CCM.* cuts battery life by [\d.]+%, to about/);
  await field(page, "Packet rate").blur();
  await expect(page).toHaveURL(/#d=/);
  await page.reload();
  await expect(field(page, "Packet rate")).toHaveValue("once a minute");
  await type(page, "Packet rate", "now and then");
  await expect(page.getByRole("alert")).toContainText("once a minute");
});

test("a stage leads to its control, even under More, and not to one that the author hid", async ({ page }) => {
  await openFirstScreen(page);
  const controls = {
    sensors: field(page, "Nodes"),
    crypto: picker(page, "Suite"),
    queue: field(page, "Crypto queue"),
    channel: picker(page, "Network"),
    receiver: field(page, "Receiver crypto queue"),
  };
  for (const [id, control] of Object.entries(controls)) {
    await stage(page, id).getByRole("button").press("Enter");
    await expect(control).toBeFocused();
    await expect(control).toBeInViewport();
  }
  await openExplorer(page, sceneWith({ controls: { shown: ["suite.id"] } }));
  await expect(page.locator(".system").getByRole("button")).toHaveCount(1);
});

test("an axis turns logarithmic to save a curve, and stays as the user then sets it", async ({ page }) => {
  await openExplorer(
    page,
    sceneWith({ x: { parameter: "traffic.packetsPerSecond" }, figures: [{ metric: "throughput" }] }),
  );
  await expect(plots(page)).toContainText("Throughput (kb/s), log");
  await button(page, "Change the plot: Throughput").click();
  await page.getByRole("checkbox", { name: "Logarithmic y axis" }).click();
  await expect(plots(page)).not.toContainText(", log");
  await expect(page.getByRole("checkbox", { name: "Logarithmic y axis" })).not.toBeChecked();
  await page.reload();
  await expect(plots(page)).toContainText("Throughput (kb/s)");
  await expect(plots(page)).not.toContainText(", log");
});

test("Help has the glossary and the manual, from the offline file too", async ({ page }) => {
  await page.goto(pathToFileURL("dist/airtoll.html").href);
  await settled(page);
  await button(page, "Help").click();
  const help = page.getByRole("dialog", { name: "Help" });
  await expect(help).toContainText("not a confidence interval");
  await expectAccessible(page);
  await help.getByRole("radio", { name: "Glossary" }).check();
  await expect(help).toContainText("forward secrecy");
  await help.getByRole("radio", { name: "Manual" }).check();
  await help.getByRole("link", { name: "board", exact: true }).click();
  await expect(help.getByRole("heading", { name: "Boards", exact: true })).toBeFocused();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("the plots stay in sight while any slider moves", async ({ page }) => {
    await openFirstScreen(page);
    await expect(stage(page, "receiver")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    for (const name of NUMBERS) {
      await slider(page, name).tap();
      await expect(slider(page, name)).toBeInViewport();
      for (const plot of await plots(page).all()) await expect(plot).toBeInViewport({ ratio: 0.99 });
    }
    await expectNoSidewaysScroll(page);
  });
});
