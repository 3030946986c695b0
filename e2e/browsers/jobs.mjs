// The main jobs, briefly, in each browser that `npm test` leaves out.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { preview } from "vite";
import { BROWSERS, userOf } from "./driving.mjs";

const server = await preview({ preview: { host: "127.0.0.1", port: 4818 }, logLevel: "silent" });
const [site] = server.resolvedUrls.local;
after(() => server.close());

for (const [name, start] of Object.entries(BROWSERS)) {
  describe(name, () => {
    const downloads = mkdtempSync(join(tmpdir(), "airtoll-downloads-"));
    let driver, stop, user;
    before(async () => {
      ({ driver, stop } = await start(downloads));
      await driver.manage().window().setRect({ width: 1366, height: 860 });
      user = userOf(driver);
    });
    after(() => stop().finally(() => rmSync(downloads, { recursive: true })));

    it("homework: edits a design, and its link shows the same numbers", async () => {
      await user.open(site);
      await user.settled();
      await user.click("Add a design");
      await user.pick("Suite", "wpan-enc-mic-64");
      await user.pick("Hardware", "nrf52840");
      await user.type("Packet rate", "0,5");
      await user.sees(".plots", /0\.5/);
      await user.sees('.headline[aria-busy="false"]', /AES-CCM, 8-byte tag/);
      const numbers = await user.text(".results");
      await user.click("Share");
      const link = await user.until("a link", () =>
        driver.executeScript(() =>
          [...document.querySelectorAll("dialog[open] input")]
            .map(({ value }) => value)
            .find((text) => text.includes("#d=")),
        ),
      );
      await user.open(link);
      await user.settled();
      assert.equal(await user.text(".results"), numbers);
    });

    it("lecture: presents saved scenes", async () => {
      await user.click("Scenes");
      for (const caption of ["First", "Second"]) await user.type("Caption of a new scene", caption);
      await user.press(Key.ESCAPE);
      await user.press("p");
      await user.sees("h1", /Second/);
      await user.press(Key.PAGE_UP);
      await user.sees("h1", /First/);
      await user.sees('.lecture-verdict[aria-busy="false"]', /nothing is near its limit/);
    });

    it("figure: writes each format", async () => {
      await user.open(site);
      await user.click("Export: ");
      for (const [format, extension] of [
        ["SVG", "svg"],
        ["PDF", "pdf"],
        ["PNG", "png"],
        ["CSV", "csv"],
      ]) {
        await user.click(`Download ${format}`);
        await user.sees(".export-status", new RegExp(`Downloaded .*\\.${extension}`));
      }
    });

    it("starts from a menu, and draws a map", async () => {
      await user.open(site);
      await user.click("Start from");
      await user.click("Video over Wi-Fi");
      await user.sees(".results", /CCMP/);
      await user.click("Map");
      await user.until("a map", () =>
        driver.executeScript(() => document.querySelectorAll("figure svg path").length > 3),
      );
    });

    it("runs the lab: frames, papers and evidence", async () => {
      for (const [page, words] of [
        ["frame", /Weak/],
        ["papers/soini", /Predict|Input/i],
        ["models/hardware", /within 25%/],
      ]) {
        await user.open(`${site}#/${page}`);
        await user.sees("main", words);
      }
    });

    it("opens as one file, with no server", async () => {
      await user.open(pathToFileURL("dist/airtoll.html").href);
      await user.settled();
      await user.sees(".results", /\d ms/);
    });
  });
}
