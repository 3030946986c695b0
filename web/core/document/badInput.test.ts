/** Whatever a user brings either opens and draws, or is refused in words. Links' own codes are in link.test.ts. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CoreError, EngineError, engine, type Scenario } from "../engine";
import { FORMATS } from "../export/formats";
import { sheetOf } from "../export/prepare";
import { usualSettings } from "../export/sizes";
import { shownCharts } from "../figure/shownCharts";
import { FROZEN_LINKS, frozenText } from "./frozen.test-data";
import { parseJson } from "./json";
import { encodeLink } from "./link";
import { openLink, openText } from "./open";

const seeded = (numRuns: number) => ({ seed: 802154, numRuns });
type Path = string[];

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
}

// biome-ignore lint/suspicious/noExplicitAny: the point is to break the types
const valueAt = (json: any, path: Path) => path.reduce((inner, key) => inner?.[key], json);

/** Each scene on its own, so that a mutation lands in the one that is drawn. */
const DOCUMENTS = FROZEN_LINKS.flatMap(([name]) => {
  const { scenes, current: _, saved: __, ...rest } = JSON.parse(frozenText(name));
  return scenes.map((scene: unknown) => ({ ...rest, scenes: [scene] }));
});
const SCENARIO = JSON.parse(frozenText("scenario.json"));
const EDGES = [0, -1, 1, 2, 7, 0.5, 100, 127, 65535, 2 ** 32, 1e-9, 5e-324, 1e15, 1e308, -1e308];
const { parameters, metrics } = await engine.call("catalog", null);
const NAMES = [
  ...parameters.flatMap(({ path, choices }) => [path, ...choices.map(({ value }) => value)]),
  ...metrics.map(({ id }) => id),
];

/** Mostly a value of the same kind, which gets past the reader to the models and the charts. */
function replacementFor(old: unknown): fc.Arbitrary<unknown> {
  const siblings = parameters.find(({ choices }) => choices.some(({ value }) => value === old))?.choices;
  const names = siblings?.map(({ value }) => value) ?? NAMES;
  const alike = typeof old === "string" ? names : typeof old === "number" ? EDGES : [undefined, !old, [], {}];
  return fc.oneof({ arbitrary: fc.constantFrom<unknown>(...alike), weight: 5 }, fc.jsonValue({ maxDepth: 2 }));
}

function mutated(original: unknown): fc.Arbitrary<string> {
  const paths = pathsIn(original);
  const leaves = paths.filter((path) => typeof valueAt(original, path) !== "object");
  const edit = fc
    .constantFrom(...paths, ...leaves, ...leaves)
    .chain((path) => fc.tuple(fc.constant(path), replacementFor(valueAt(original, path))));
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const json = structuredClone(original);
    for (const [path, value] of edits) {
      const parent = valueAt(json, path.slice(0, -1));
      if (typeof parent === "object" && parent) parent[path.at(-1) as string] = structuredClone(value);
    }
    return JSON.stringify(json);
  });
}

/** Whether the task succeeded. A trap in the core, or a slip in our own code, fails the test. */
async function succeeds(task: () => Promise<unknown>): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    if (error instanceof EngineError || !(error instanceof CoreError || error?.constructor === Error)) throw error;
    expect((error as Error).message).toMatch(/^[^\n]{10,400}[.?]$/s);
    return false;
  }
}

test("a mutated document or link is refused, or draws without NaN", async () => {
  let drawn = 0;
  const draw = async (text: string) => {
    const [scene] = (await openLink(encodeLink(JSON.parse(text)))).document.scenes;
    if (!scene) throw new TypeError("A document opened with no scene.");
    // A long simulation is the user's to ask for.
    if (scene.simulation) scene.simulation.packets = 1000;
    const sheet = sheetOf(await shownCharts(scene), scene.export ?? usualSettings(), []);
    for (const format of [FORMATS.svg, FORMATS.tex, FORMATS.csv]) {
      const written = `${await format.write(sheet)}`.replace(/base64,[\w+/=]+/g, "");
      expect(written).not.toMatch(/NaN|Infinity|undefined/);
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...DOCUMENTS).chain(mutated), async (text) => {
      if (await succeeds(() => draw(text))) drawn++;
    }),
    seeded(400),
  );
  expect(drawn).toBeGreaterThan(40);
});

test("a mutated scenario is refused, or gives a report of numbers", async () => {
  let reported = 0;
  const report = async (text: string) => {
    const { deliveryRatio, energy, frame } = await engine.call("evaluate", parseJson(text) as Scenario);
    expect(deliveryRatio >= 0 && deliveryRatio <= 1).toBe(true);
    // JSON writes NaN as null.
    expect([energy.averageWatts, frame.airSeconds].every((value) => value > 0)).toBe(true);
  };
  await fc.assert(
    fc.asyncProperty(mutated(SCENARIO), async (text) => {
      if (await succeeds(() => report(text))) reported++;
    }),
    seeded(1000),
  );
  expect(reported).toBeGreaterThan(200);
});

test("random text and random JSON are refused", async () => {
  const json = frozenText("homework.json");
  const cut = fc.nat(json.length - 3).map((length) => json.slice(0, length));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string({ unit: "binary" }), fc.json(), cut), async (text) => {
      expect(await succeeds(() => openText(text))).toBe(false);
      expect(await succeeds(() => openLink(text))).toBe(false);
    }),
    seeded(500),
  );
});

test("every field, misspelt, is named with its right spelling", async () => {
  for (const original of [SCENARIO, ...DOCUMENTS]) {
    for (const path of pathsIn(original)) {
      const [json, name] = [structuredClone(original), path.at(-1) as string];
      const parent = valueAt(json, path.slice(0, -1));
      if (Array.isArray(parent)) continue;
      const typo = name + name.at(-1);
      parent[typo] = parent[name];
      delete parent[name];
      await expect(openText(JSON.stringify(json))).rejects.toThrow(`"${typo}". Did you mean "${name}"?`);
    }
  }
});

describe("is refused, with the cause", () => {
  const [scene] = JSON.parse(frozenText("homework.json")).scenes;
  const withScenes = (...scenes: unknown[]) => JSON.stringify({ format: 1, model: 1, scenes });
  const withScene = (changes: object) => withScenes({ ...scene, ...changes });
  const many = (count: number, item: unknown) => Array(count).fill(item);

  test.each([
    ["an empty file", " \r\n", "This is empty"],
    ["a stray comma", '{\n"version": 1,\n}', "last commas or NaN. See line 2"],
    ["a comment", '{"$schema": "https://example.edu/",\n\n// mine\n}', "no comments, last commas or NaN. See line 3"],
    ["a missing comma", '{\n"version": 1\n"suite": {}}', "at line 3"],
    ["megabytes of an open string", `"${'\\"'.repeat(2e6)}`, "not valid JSON"],
    ["a field given twice", '{"version": 1, "suite": {"keys": 2,\n"keys": 3}}', '"keys" is given twice, at line 2'],
    ["a number that overflows", '{"version": 1, "sender": {"cryptoMs": 1e999}}', "sender.cryptoMs"],
    ["deep nesting", "[".repeat(1e6) + "]".repeat(1e6), "more than 32 levels"],
    ["megabytes of escapes", withScene({ caption: '"'.repeat(2e6) }), "limit is 5000 characters"],
    ["101 scenes", withScenes(...many(101, scene)), "from 1 to 100"],
    ["9 designs", withScene({ designs: many(9, scene.designs[0]) }), "from 1 to 8"],
    ["10,001 points", withScene({ overlays: [{ ...scene.overlays[0], points: many(10_001, [1, 1]) }] }), "to 10000"],
    ["a control locked without end", withScene({ controls: { locked: many(999, "network.nodes") } }), "not 999"],
    ["columns without end", withScene({ columns: many(999, "energy") }), "not 999"],
    ["101 nodes", '{"version": 1, "network": {"nodes": 101}}', "from 1 to 100"],
    ["a queue of 101", '{"version": 1, "sender": {"queue": 101}}', "from 1 to 100"],
  ])("%s", async (_, text, cause) => {
    await expect(openText(text)).rejects.toThrow(cause);
  });
});
