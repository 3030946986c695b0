import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020";
import { describe, expect, test } from "vitest";
import { formatQuantity } from "../../chart";
import { engine, type Scene } from "../engine";
import { sheetOf } from "../export/prepare";
import { altText } from "../export/sheet";
import { usualSettings } from "../export/sizes";
import { shownCharts } from "../figure/shownCharts";
import { FROZEN_LINKS, frozenText } from "./frozen.test-data";
import { openLink, openText } from "./open";

const published = (name: string) => readFileSync(new URL(`../../../dist/schema/${name}.json`, import.meta.url), "utf8");
const validator = (name: string) => new Ajv2020({ allowUnionTypes: true }).compile(JSON.parse(published(name)));
const { modelVersion } = await engine.call("catalog", null);
const FILES = [...FROZEN_LINKS.map(([name]) => name), "scenario.json"];

test.each(FROZEN_LINKS)("%s opens whole, as a file and as a link", async (name, link) => {
  const saved = JSON.parse(frozenText(name));
  for (const { document, notices } of [await openText(frozenText(name)), await openLink(link)]) {
    expect(document).toEqual({ ...saved, model: modelVersion });
    expect(notices).toHaveLength(saved.model === modelVersion ? 0 : 1);
  }
});

test("a bare scenario opens whole", async () => {
  const { document } = await openText(frozenText("scenario.json"));
  expect(document.scenes[0]?.scenario).toEqual(JSON.parse(frozenText("scenario.json")));
});

test("a map or a choice that is left unsaid keeps its meaning", async () => {
  const scenes: Scene[] = JSON.parse(frozenText("default-views.json")).scenes;
  const [plain, dmac, choice] = await Promise.all(scenes.map((scene) => engine.call("viewSettings", scene)));
  const axes = (x: string, y: string) => ({ x: { parameter: x }, y: { parameter: y } });
  expect(plain?.map).toEqual({ ...axes("traffic.payloadBytes", "traffic.packetsPerSecond"), metric: "delivery" });
  expect(dmac?.map).toEqual({ ...axes("suite.keys", "sender.cores"), metric: "latency" });
  expect(choice?.choose).toEqual({
    x: "batteryLife",
    y: "latency",
    needs: { confidentiality: true, integrity: true, replay: true, sound: true },
    open: ["suite", "clock", "cores"],
  });
});

test("a map of key exchanges that is left unsaid keeps its meaning", async () => {
  const { document } = await openText(frozenText("default-map-of-keys.json"));
  expect((await engine.call("viewSettings", document.scenes[0] as Scene)).map).toEqual({
    x: { parameter: "suite.rekeyHours" },
    y: { parameter: "traffic.packetsPerSecond" },
    metric: "batteryLife",
  });
});

// If this fails, old links would show other numbers without a word: raise MODEL_VERSION, and add its file by hand.
test("every scene draws, with the numbers that this version of the model has always given", async () => {
  const { metrics } = await engine.call("catalog", null);
  const pinned = metrics.filter(({ id }) =>
    ["energy", "latency", "throughput", "delivery", "batteryLife"].includes(id),
  );
  const lines: string[] = [];
  for (const name of FILES) {
    for (const [index, scene] of (await openText(frozenText(name))).document.scenes.entries()) {
      expect(altText(sheetOf(await shownCharts(scene), usualSettings(), []))).not.toMatch(/NaN|undefined/);
      for (const [place, { values }] of (await engine.call("readScene", scene)).designs.entries()) {
        const numbers = pinned.map(({ id, unit }) => formatQuantity(values?.[id], unit));
        lines.push(`${name}, scene ${index + 1}, design ${place + 1}: ${numbers.join("; ")}\n`);
      }
    }
  }
  expect(lines.join("")).toBe(frozenText(`numbers-of-model-${modelVersion}.txt`));
});

describe("the published schemas", () => {
  const [document, scenario] = [validator("document"), validator("scenario")];

  test.each(FILES)("accept %s, and refuse it misspelt", (name) => {
    const validate = name === "scenario.json" ? scenario : document;
    validate(JSON.parse(frozenText(name)));
    expect(validate.errors).toBeNull();
    expect(validate(JSON.parse(frozenText(name).replace('"nodes"', '"nodse"')))).toBe(false);
  });

  test("have no field that the frozen files lack", () => {
    const fields = new Set<string>();
    JSON.parse(published("document"), (key, value) => {
      if (key === "properties") for (const field of Object.keys(value)) fields.add(field);
      return value;
    });
    const everything = FILES.map(frozenText).join("");
    expect(fields.size).toBeGreaterThan(80);
    expect([...fields].filter((field) => !everything.includes(`"${field}":`))).toEqual([]);
  });
});
