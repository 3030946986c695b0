/**
 * A seeded random walk over the page, with the rules that must hold after every step. `AIRTOLL_WALKS=100` takes a longer
 * one, and `AIRTOLL_SEED` another. A failure is shrunk to its shortest list of steps.
 */

import { expect, type Page, test } from "@playwright/test";
import fc from "fast-check";
import Papa from "papaparse";
import { OPENING } from "../web/content/presets";
import { decodeLink } from "../web/core/document/link";
import { cell, field, openFirstScreen, quantity, settled } from "./support/explorer";
import { download, openExport } from "./support/publishing";
import { SAVED_CAPTION, STEPS, type Step } from "./support/walk";

const WALKS = Number(process.env.AIRTOLL_WALKS ?? 4);
const SEED = Number(process.env.AIRTOLL_SEED ?? 1);
const LENGTH = 12;

const documentOf = (page: Page) => (page.url().includes("d=") ? JSON.parse(decodeLink(page.url())) : OPENING);
const sceneOf = (document) => document.scenes[document.current ?? 0];

/** The read-out's columns, by design. */
const shownNames = (page: Page) => page.locator(".results tbody .results-design").allInnerTexts();

/** Nodes and Payload, while they are fixed: as shown, or as the link has them. */
async function fixedValues(page: Page) {
  const { controls = {}, scenario } = sceneOf(documentOf(page));
  const read = async (name: string, path: string, given: unknown) => {
    if (controls.locked?.includes(path))
      return (await field(page, name).count()) ? field(page, name).inputValue() : undefined;
    const isHidden = controls.hidden?.includes(path) || controls.shown?.includes(path) === false;
    return isHidden ? given : undefined;
  };
  return {
    nodes: await read("Nodes", "network.nodes", scenario.network?.nodes),
    payload: await read("Payload", "traffic.payloadBytes", scenario.traffic?.payloadBytes),
  };
}

async function expectDifferencesNamed(page: Page) {
  const { designs, scenario } = sceneOf(documentOf(page));
  const names = await shownNames(page);
  expect(new Set(names).size, "names are distinct").toBe(names.length);
  const cores = designs.map(({ overrides }) => overrides.sender?.cores ?? scenario.sender?.cores ?? 1);
  for (const [index, count] of cores.entries()) {
    if (count > 1 && new Set(cores).size > 1)
      expect(names[index], "a name says what differs").toContain(`${count} cores`);
  }
}

async function expectOneAnswer(page: Page) {
  const { view = "plots", relative, figures, x } = sceneOf(documentOf(page));
  const place = figures.findIndex(({ metric }) => metric === "latency");
  if (view !== "plots" || relative || place < 0 || x.parameter !== "traffic.packetsPerSecond") return;
  if ((await cell(page, "latency").count()) === 0) return;
  const shown = (await cell(page, "latency").innerText()).replace("≈ ", "");
  const name = await page.locator(".results tr[data-selected] .results-design").innerText();
  const rate = Number(await field(page, "Packet rate").inputValue());
  if (!(rate >= (x.min ?? 0)) || rate > (x.max ?? rate) || !/\d/.test(shown)) return;

  await openExport(page, place);
  const [[, , heading], ...rows] = Papa.parse<string[]>((await download(page, "CSV")).toString()).data;
  await page.keyboard.press("Escape");
  const exported = rows.find(([at, design]) => Number(at) === rate && design === name)?.[2];
  expect(
    quantity(`${exported} ${/\((.*)\)/.exec(heading)?.[1]}`) / quantity(shown),
    "the export agrees with the read-out",
  ).toBeCloseTo(1, 6);
  await expect(page.locator(".plots-cell").nth(place), "the plot agrees with the read-out").toContainText(shown);
  await page.getByRole("radio", { name: "Table", exact: true }).click();
  await page.getByRole("region", { name: "All metrics" }).waitFor();
  await expect(cell(page, "latency"), "the table agrees with the read-out").toContainText(shown);
  await page.getByRole("radio", { name: "Plots", exact: true }).click();
  await settled(page);
}

async function walk(page: Page, steps: Step[]) {
  await openFirstScreen(page);
  for (const [index, step] of steps.entries()) {
    const [fixed, wasSaved] = [await fixedValues(page), JSON.stringify(documentOf(page)).includes(SAVED_CAPTION)];
    await step.take(page);
    await settled(page);
    // The address follows a mended edit after a pause.
    if (step.edits && (fixed.nodes || fixed.payload)) {
      const kept = Object.fromEntries(Object.entries(fixed).filter(([, value]) => value !== undefined));
      await expect.poll(() => fixedValues(page), { message: "fixed values stay", timeout: 3000 }).toMatchObject(kept);
    }
    if (wasSaved && !/^(undo|go back)$/.test(step.name)) {
      const stored = () => page.evaluate(() => Object.values(localStorage).join());
      await expect.poll(stored, { message: "a saved scene is kept", timeout: 3000 }).toContain(SAVED_CAPTION);
    }
    await expect(() => expectDifferencesNamed(page)).toPass({ timeout: 3000 });
    await expect(page.getByRole("alert").filter({ hasText: /cannot be opened|damaged|went wrong/ })).toHaveCount(0);
    expect(await page.locator("body").innerText()).not.toMatch(
      /NaN|undefined|\[object|Infinity|\b[a-z]{3,}[A-Z][a-z]+|\b(sender|suite|network|traffic)\.[a-z]/,
    );
    if (index % 4 === 3 || index === steps.length - 1) await expectOneAnswer(page);
  }
}

test("no walk over the page breaks a rule", async ({ browser, baseURL }) => {
  test.setTimeout(600_000 + WALKS * 60_000);
  const steps = STEPS.map((step) => ({ ...step, [fc.toStringMethod]: () => step.name }));
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...steps), { maxLength: LENGTH, size: "max" }),
    async (taken) => {
      const context = await browser.newContext({ baseURL, viewport: { width: 1366, height: 768 } });
      context.setDefaultTimeout(15_000);
      await walk(await context.newPage(), taken).finally(() => context.close());
    },
  );
  const named = (...names: string[]) => [names.map((name) => steps.find((step) => step.name === name))];
  // The shortest walks that have failed.
  const examples = [
    named("set Suite to wpan-enc-mic-32"),
    named("save a scene", "start a lesson, and leave it"),
    named("type 8 as Nodes", "make Nodes Locked", "set Network to wifi"),
  ];
  await fc.assert(property, { seed: SEED, numRuns: WALKS + examples.length, examples, includeErrorInReport: true });
});
