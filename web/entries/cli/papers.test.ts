import { afterEach, expect, test, vi } from "vitest";
import type { PaperClaim } from "../../core/engine";
import { papersCommand } from "./papers";

const SIMULATES = { timeout: 60_000 };

afterEach(() => vi.restoreAllMocks());

async function printed(options: { json?: boolean }): Promise<string> {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await papersCommand.run({ operands: [], options });
  return log.mock.calls.join("\n");
}

test("--json gives the 75 rows, each with the promised fields", SIMULATES, async () => {
  const rows: PaperClaim[] = JSON.parse(await printed({ json: true }));
  expect(new Set(rows.map(({ id }) => id)).size).toBe(75);
  for (const row of rows) expect(Object.keys(row).slice(0, 5)).toEqual(["id", "role", "published", "ours", "verdict"]);
  expect(rows.find(({ id }) => id === "soini.energy-plain")).toMatchObject({
    role: "derivable",
    published: "53 and 177 µJ",
    ours: "53.4 and 177 µJ",
    verdict: "reproduced",
  });
});

test("the readable form has a verdict for every row", SIMULATES, async () => {
  const text = await printed({});
  expect(text.match(/→/g)).toHaveLength(75);
  expect(text).toMatch(/At 50 MHz +0\.22 µJ +0\.222 µJ\n +→ arithmetic confirmed\./);
});
