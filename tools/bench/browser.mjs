// The built site in Chromium, with a scene open.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { findChromium } from "../setup/browser.mjs";
import { root } from "../setup/shell.mjs";
import { sceneOf } from "./scenes.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** A page may measure its own memory only when it is isolated from other origins. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/**
 * @template Result
 * @param {import("./scenes.mjs").Setting} setting
 * @param {(page: Page) => Promise<Result>} work
 */
export async function onScene(setting, work) {
  const serve = sirv(join(root, "dist"), { setHeaders: (response) => response.setHeaders(new Headers(ISOLATION)) });
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const args = ["--enable-blink-features=ForceEagerMeasureMemory"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await page.addInitScript({ path: join(root, "tools/bench/inPage.js") });
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("dialog").getByText("File", { exact: true }).click();
    const text = JSON.stringify({ format: 1, model: 2, title: "Benchmark", scenes: [sceneOf(setting)] });
    const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("heading", { name: "Benchmark" }).waitFor();
    await page.keyboard.press("Escape");
    await page.locator(".explore-panels section").first().waitFor({ state: "attached" });
    await page.waitForLoadState("networkidle");
    await page.evaluate("bench.settled()");
    return await work(page);
  } finally {
    await browser.close();
    server.close();
  }
}
