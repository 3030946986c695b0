import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { LECTURE } from "../web/content/lecture";
import { frozenText } from "../web/core/document/frozen.test-data";
import { encodeLink } from "../web/core/document/link";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, chooseFromMenu, field, openExplorer, openFirstScreen, pick, picker } from "./support/explorer";
import { test } from "./support/hosts";
import { openShare, save } from "./support/publishing";
import { heading, PROJECTORS, present, projectionFaults, saveScene } from "./support/teaching";

const INSIDE = JSON.parse(frozenText("inside.json"));
/** What each view of that document shows, by its scene's place. */
const SHOWN = {
  0: "Energy by suite",
  3: "Change it to",
  4: "Frame counter",
  5: "Public key",
  6: "Next step",
  7: "Host",
};

const verdict = (page: Page) => page.getByRole("region", { name: "Verdict" });
const moves = (page: Page) => page.getByRole("list", { name: "Moves" }).getByRole("listitem");

async function play(page: Page, move: string, fill?: () => Promise<unknown>): Promise<void> {
  await picker(page, "Your move").selectOption({ label: move });
  await fill?.();
  await button(page, "Play").click();
}

test("five moves by hand are played again on another suite, and outlast a reload", async ({ page }) => {
  await openFirstScreen(page);
  await pick(page, "Network", "wifi");
  await pick(page, "Suite", "wep");
  await chooseFromMenu(page, "Inside", "Attack");
  await page.getByRole("radio", { name: /^Payload, byte 13/ }).check();
  await button(page, "Flip bit 0").click();
  await expect(verdict(page)).toContainText(/Refused.*CRC no longer matches/);
  await expect(page.getByRole("radio", { name: /^Payload, byte 13.*changed/ })).toBeChecked();
  await play(page, "Change the message", async () => {
    await field(page, "Your message").fill("DOOR=9;OPEN=1");
    await page.getByRole("checkbox", { name: "Mend the checksum" }).check();
  });
  await expect(verdict(page)).toContainText("Accepted The receiver takes DOOR=9;OPEN=1");
  await play(page, "Send it again");
  await play(page, "Repeat a nonce", () => field(page, "The sender’s second message").fill("PIN=4711"));
  await expect(verdict(page)).toContainText("The listener reads PIN=4711");
  await play(page, "Forge an acknowledgement");
  await expect(moves(page)).toContainText(["Refused", "Accepted", "Accepted", "Revealed", "Accepted"]);
  await expect(page.locator(".attack-price")).toContainText("adds 8 B");
  await expectAccessible(page);

  await pick(page, "Suite", "ccmp");
  await page.reload();
  await expect(moves(page)).toContainText(["Refused", "Refused", "Refused", "Revealed", "Accepted"]);
  await expect(page.locator(".attack-price")).toContainText("adds 16 B");
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
});

test("a paper's experiment and a changed frame join a lecture as scenes", async ({ page }) => {
  await openExplorer(page);
  await saveScene(page, "First");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Papers", exact: true }).click();
  await page.evaluate(() => {
    location.hash = "#/papers/hayajneh";
  });
  await button(page, "Show as a scene").first().click();
  await saveScene(page, "Second");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Frame", exact: true }).click();
  await picker(page, "Suite").selectOption("tkip");
  await button(page, "Attack it by hand").click();
  await saveScene(page, "Third");
  await page.keyboard.press("Escape");
  await present(page);
  await expect(page.locator(".attack-price")).toContainText("TKIP");
  await page.keyboard.press("PageUp");
  await expect(page.locator(".paper-view").getByRole("application")).toBeVisible();
  await page.keyboard.press("h");
  await expect(page.locator(".paper-view")).toHaveCount(0);
});

test("every view embeds, as a frame and as an element", async ({ page, hosts }) => {
  const [site, link] = [await hosts.site(), encodeLink(INSIDE)];
  for (const [place, words] of Object.entries(SHOWN)) {
    const element = `<airtoll-chart link="${link}" scene="${Number(place) + 1}"></airtoll-chart>`;
    await page.goto(await hosts.course(`<script src="${site}airtoll-chart.js" defer></script>${element}`));
    await expect(page.locator(".embed-plot")).toContainText(words);
  }
  await page.goto(`${site}embed.html#d=${encodeLink({ ...INSIDE, current: 3 })}`);
  await picker(page, "Suite").selectOption("wpan-enc");
  await expect(verdict(page)).toContainText("The receiver takes OPEN=1");
});

for (const viewport of PROJECTORS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });
    const expectFit = async (page: Page) => {
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      await expect
        .configure({ soft: true, timeout: 5000 })
        .poll(() => projectionFaults(page), { message: await heading(page).innerText() })
        .toEqual([]);
    };

    test("the lecture runs from its offline file", async ({ page, hosts: _ }) => {
      await page.goto("./#/lessons");
      await button(page, `Copy and edit: ${LECTURE.title}`).click();
      await button(page, "Share from the first scene…").click();
      await openShare(page, "File");
      await page.goto(pathToFileURL(await save(page, "Download the offline file")).href);
      await page.getByRole("region", { name: "Scenes" }).waitFor();
      await present(page);
      const results = [
        "ICV",
        "Refused",
        "OPEN=1",
        "Accepted",
        "MIC",
        "Refused",
        "PIN=4711",
        "Accepted",
        "Sending",
        "Crypto",
      ];
      for (const [place, { caption = "", hideResult }] of LECTURE.scenes.entries()) {
        const stage = page.locator(".lecture-stage");
        await expect(heading(page)).toHaveText(caption);
        if (hideResult) {
          await expect(button(page, "Reveal the result")).toBeVisible();
          await expect(stage).not.toContainText(/Accepted|Refused|Revealed/);
          await page.keyboard.press("h");
        }
        await expect(stage).toContainText(results[place] as string);
        await expectFit(page);
        await page.keyboard.press("PageDown");
      }
    });

    test("a key exchange, a timeline and an experiment fit", async ({ page }) => {
      for (const current of [5, 6, 7] as const) {
        await page.goto("about:blank");
        await page.goto(`./#d=${encodeLink({ ...INSIDE, current })}`);
        await page.getByRole("region", { name: "Scenes" }).waitFor();
        await present(page);
        await expect(page.locator(".lecture-stage")).toContainText(SHOWN[current]);
        await expectFit(page);
      }
    });
  });
}
