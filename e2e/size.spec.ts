import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const BUDGET_BYTES = 500_000;

test("at most 500 kB gzipped are downloaded before the first chart", async ({ page, context }) => {
  const files = new Set<string>();
  context.on("request", (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  await page.goto("./");
  await page.locator(".plots svg[role=img] path").first().waitFor({ state: "attached" });
  const sizes = Object.fromEntries([...files].map((file) => [file, gzipSync(readFileSync(`dist${file}`)).length]));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`${total} bytes gzipped before the first chart`);
  expect([...files].join(" ")).toMatch(/(?=.*\.wasm)(?=.*\.woff2)(?=.*worker)/);
  expect(total, JSON.stringify(sizes, null, 2)).toBeLessThanOrEqual(BUDGET_BYTES);
});
