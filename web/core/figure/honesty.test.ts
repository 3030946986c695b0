/** Whatever differs between designs is named, and a number travels with its cautions. */

import { expect, test } from "vitest";
import { BUSY } from "../../content/presets";
import { engine, type Scene } from "../engine";
import { FORMATS } from "../export/formats";
import { sheetOf } from "../export/prepare";
import { usualSettings } from "../export/sizes";
import { shownCharts } from "./shownCharts";

const opening = BUSY.scenes[0] as Scene;
const sceneOf = (overrides: object[], rest: object = {}): Scene => ({
  ...opening,
  selected: 0,
  designs: overrides.map((own, style) => ({ style, overrides: own })),
  ...rest,
});
const suite = (id: string, options = {}) => ({ suite: { id, ...options } });
const namesOf = async (scene: Scene) => (await engine.call("readScene", scene)).designs.map(({ name }) => name);
const both = (end: object) => ({ sender: end, receiver: end });

test.each([
  [
    [suite("wpan-enc-mic-32"), { ...suite("wpan-enc-mic-64"), ...both({ cores: 2 }) }],
    ["AES-CCM, 4-byte tag", "AES-CCM, 8-byte tag, 2 cores"],
  ],
  [
    [suite("none"), { ...suite("wpan-enc-mic-32"), ...both({ clockMhz: 20 }) }],
    ["No security, 1 MHz", "AES-CCM, 4-byte tag, 20 MHz"],
  ],
  [
    [suite("none"), suite("rc5-cmac"), suite("rc5-cmac", { repaired: true })],
    ["No security", "RC5-CMAC", "Repaired RC5-CMAC"],
  ],
  [
    [both({ engine: true }), {}],
    ["AES engine", "software AES"],
  ],
  [
    [suite("none"), { ...suite("ascon"), receiver: { queue: 1 } }],
    ["No security", "Ascon, receiver crypto queue 1 packet"],
  ],
])("names say what differs: case %#", async (overrides, names) => {
  expect(await namesOf(sceneOf(overrides))).toEqual(names);
});

test("two edits of one processor are told apart by their constants", async () => {
  const edited = (aesEncrypt: number) => both({ hardware: { base: "arm9", constants: { aesEncrypt, standbyMw: 1 } } });
  expect(await namesOf(sceneOf([edited(300), edited(900)]))).toEqual(
    [300, 900].map((n) => `ARM9 (edited) with AES block ${n} cycles`),
  );
});

test("a figure's names leave out what its axes set, and its notes add what a typed name hides", async () => {
  const [line] = await shownCharts({ ...opening, x: { parameter: "suite.keys" } });
  expect(line.series.map(({ label }) => label)).toEqual(["No security", "DMAC, 1 core", "DMAC, 2 cores"]);
  const map = { x: { parameter: "suite.keys" }, y: { parameter: "sender.cores" }, metric: "latency", winner: true };
  const [heat] = await shownCharts({ ...opening, view: "map", map });
  expect(JSON.stringify(heat.colour)).not.toMatch(/key|core/);

  const designs = opening.designs.map((design, at) => ({ ...design, name: at === 2 ? "Mine" : "" }));
  expect((await shownCharts({ ...opening, designs }))[0].notes).toContain("“Mine” is DMAC, 2 keys, 2 cores.");
});

const WIFI = { kind: "wifi", nodes: 50, macQueue: 100 };
const plain = (scenario: object, rest = {}) =>
  sceneOf([{}], {
    x: { parameter: "traffic.packetsPerSecond" },
    scenario: { version: 1, ...scenario },
    focus: 1,
    ...rest,
  });

test.each([
  ["two stable states", plain({ network: WIFI, traffic: { payloadBytes: 1500, packetsPerSecond: 41 } })],
  ["Hypothetical", plain(suite("ascon"))],
  ["Hypothetical", plain(suite("ascon"), { view: "map" })],
  [
    "rated for at most 10 MHz",
    plain({ sender: { clockMhz: 20 } }, { view: "choose", choose: { x: "energy", y: "latency" } }),
  ],
  ["only 1% of the time", plain({ network: { bandMhz: 868 } })],
  ["count overheads", sceneOf([both({ hardware: "nrf52840" }), {}], { focus: 0 })],
])("the caution “%s” is in every format", async (words, scene) => {
  const sheet = sheetOf(await shownCharts(scene), usualSettings("full"), []);
  for (const format of ["svg", "tex", "csv"] as const) {
    const text = new TextDecoder().decode(await FORMATS[format].write(sheet));
    expect(
      text
        .replace(/<[^>]*>/g, " ")
        .replace(/\s+/g, " ")
        .replaceAll("\\%", "%"),
      format,
    ).toContain(words);
  }
});

test("the headline is against the baseline, and the limit is where packets are lost", async () => {
  const slow = { ...opening, scenario: { ...opening.scenario, ...both({ clockMhz: 1, cryptoMs: 50 }) } };
  const { headline, designs } = await engine.call("readScene", slow);
  expect(headline).toContain(`${Math.abs(100 * designs[2].overBaseline.energy).toPrecision(3)}%`);
  const limitAt = async (packetsPerSecond: number) =>
    (
      await engine.call("evaluate", {
        version: 1,
        ...suite("wpan-mic-128"),
        ...both({ clockMhz: 1 }),
        receiver: { clockMhz: 8 },
        traffic: { payloadBytes: 90, packetsPerSecond },
      })
    ).limitedBy;
  expect([await limitAt(0.1), await limitAt(5)]).toEqual([null, "channel"]);
});
