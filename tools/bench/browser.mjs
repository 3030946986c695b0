// A built site in Chromium, served gzipped as a static host would.
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { findChromium } from "../setup/browser.mjs";
import { root } from "../setup/shell.mjs";
import { sceneOf } from "./scenes.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ address: string, newPage(): Promise<Page> }} Site */

export const OUR_SITE = join(root, "dist");

/** A page may measure its own memory only when it is isolated from other origins. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** @param {string} site */
async function serve(site) {
  const folder = mkdtempSync(join(tmpdir(), "airtoll-site-"));
  cpSync(site, folder, { recursive: true });
  for (const file of ["index.html", ...readdirSync(join(folder, "assets")).map((name) => `assets/${name}`)]) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }
  const files = sirv(folder, {
    gzip: true,
    maxAge: 600,
    setHeaders: (response) => response.setHeaders(new Headers(ISOLATION)),
  });
  const server = createServer(files).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.on("close", () => rmSync(folder, { recursive: true }));
}

/**
 * @template Result
 * @param {string[]} folders
 * @param {(sites: Site[]) => Promise<Result>} work
 */
export async function onSites(folders, work) {
  const servers = await Promise.all(folders.map(serve));
  const args = ["--enable-blink-features=ForceEagerMeasureMemory"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  // Each page has a context of its own, and so an empty cache.
  const newPage = async () => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.addInitScript({ path: join(root, "tools/bench/inPage.js") });
    return page;
  };
  try {
    const ports = servers.map((server) => /** @type {import("node:net").AddressInfo} */ (server.address()).port);
    return await work(ports.map((port) => ({ address: `http://127.0.0.1:${port}/`, newPage })));
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
}

/**
 * Opens a scene from a file in the release's format.
 * @param {Site} site
 * @param {import("./scenes.mjs").Setting} setting
 */
export async function openScene({ address, newPage }, setting) {
  const page = await newPage();
  await page.goto(address);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByText("File", { exact: true }).click();
  const text = JSON.stringify({ format: 1, model: 1, title: "Benchmark", scenes: [sceneOf(setting)] });
  const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("heading", { name: "Benchmark" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".explore-panels section").first().waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  await inPage(page, "settled");
  return page;
}

/** @type {(page: Page, name: string, ...args: unknown[]) => Promise<any>} */
export const inPage = (page, name, ...args) => page.evaluate(`bench.${name}(...${JSON.stringify(args)})`);
