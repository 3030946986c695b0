// How long a first visit waits for its first chart, against the release.
import { median, range } from "d3-array";
import { OUR_SITE, onSites } from "./browser.mjs";
import { judge, printRow, show } from "./printing.mjs";
import { buildRelease } from "./release.mjs";

const VISITS = 9;
const BYTES_A_SECOND = 9e6 / 8;
const LINE = { offline: false, latency: 60, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
const TARGET = 1.25;

/** @param {import("./browser.mjs").Site} site */
async function visit({ address, newPage }) {
  const page = await newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript("window.firstChart = bench.firstChart()");
  await page.goto(address, { waitUntil: "commit" });
  const ms = await page.evaluate("firstChart");
  await page.close();
  return Number(ms);
}

export function benchLoading() {
  return onSites([buildRelease(), OUR_SITE], async (sites) => {
    const times = sites.map(() => /** @type {number[]} */ ([]));
    for (const _ of range(VISITS)) {
      for (const [at, site] of sites.entries()) times[at]?.push(await visit(site));
    }
    const [release = 0, ours = 0] = times.map((all) => median(all));
    printRow("First chart (ms)", ["release", "now"]);
    printRow("9 Mb/s, 60 ms", [release, ours]);
    return judge(`It takes ${show(ours / release)} of the release's time`, ours / release <= TARGET, `${TARGET}`);
  });
}
