import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { afterAll, expect, it } from "vitest";
import { formatQuantity } from "../../chart";
import { BUSY } from "../../content/presets";
import { linkTo } from "../../core/document/site";
import { engine, type Scenario } from "../../core/engine";
import { chartCommand } from "./chart";
import type { Invocation } from "./command";

const folder = mkdtempSync(join(tmpdir(), "airtoll-chart-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: unknown): string {
  writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  return join(folder, name);
}

async function chart(source: string, name: string, options: Invocation["options"] = {}): Promise<string> {
  const output = join(folder, name);
  await chartCommand.run({ operands: [source], options: { output, ...options } });
  return readFileSync(output, "utf8");
}

const scenario: Scenario = { version: 1, suite: { id: "wpan-enc-mic-64" }, traffic: { packetsPerSecond: 3 } };
const bare = file("scenario.json", scenario);

it("draws a bare scenario as four plots against packet rate", async () => {
  const svg = await chart(bare, "four.SVG");
  for (const label of ["Energy", "Latency", "Throughput", "Delivery"])
    expect(svg).toMatch(new RegExp(`>${label} \\(\\S+\\)</text>`));
  expect(svg.match(/>Packet rate \(packets\/s\)</g)).toHaveLength(4);
});

it("writes the numbers of `eval` in its CSV", async () => {
  const [header, ...rows] = (await chart(bare, "one.csv", { figure: "latency" })).split("\n");
  const { latency } = await engine.call("evaluate", scenario);
  expect(header).toMatch(/^Packet rate \(packets\/s\),Design,Latency \(ms\),/);
  const milliseconds = Number(Papa.parse<string[]>(rows.join("\n")).data.find(([rate]) => rate === "3")?.[2]);
  expect(formatQuantity(milliseconds / 1000, "s")).toBe(formatQuantity(latency.meanSeconds, "s"));
});

it("keeps the released heading of a change over a baseline, and the unit of an axis that has turned logarithmic", async () => {
  const designs = ["wpan-enc-mic-32", "ascon"].map((id, style) => ({ style, overrides: { suite: { id } } }));
  const scene = {
    scenario,
    designs,
    x: { parameter: "traffic.packetsPerSecond" },
    figures: [{ metric: "throughput" }],
  };
  const headingOf = async (more: object) =>
    (await chart(file("heading.json", { ...BUSY, scenes: [{ ...scene, ...more }] }), "heading.csv")).split("\n")[0];
  expect(await headingOf({ relative: true })).toContain('"Throughput, change over ENC-MIC-32 (%)"');
  expect(await headingOf({})).toBe(await headingOf({ figures: [{ metric: "throughput", scale: "linear" }] }));
  const collapsing = { version: 1, network: { kind: "kilavi", nodes: 100 } };
  expect(await headingOf({ scenario: collapsing, figures: [{ metric: "energy" }] })).toContain("Energy (kJ)");
});

it("draws a link as it draws the document, in the layout that was saved", async () => {
  const scenes = [{ ...BUSY.scenes[0], focus: 3, export: { size: "column", textPoints: 7, greyscale: true } }];
  const saved = { ...BUSY, scenes } as typeof BUSY;
  const svg = await chart(linkTo(saved, "https://example.org/a/"), "link.svg");
  expect(svg).toBe(await chart(file("saved.json", saved), "saved.svg"));
  const options = { figure: "4", size: "column", "text-size": "7", greyscale: true };
  expect(svg).toBe(await chart(file("opening.json", BUSY), "options.svg", options));
  expect(svg).toMatch(/width="88mm".*<title>Delivery against packet rate/s);
});

it.each([
  ["map", "Heat map"],
  ["choose", "Scatter plot"],
])("draws a scene whose view is %s", async (view, kind) => {
  const document = file("view.json", { ...BUSY, scenes: [{ ...BUSY.scenes[0], view }] });
  expect(await chart(document, "view.svg")).toContain(`<desc>${kind}: `);
});

it("lays the same points over a plot however they were saved", async () => {
  const saves = [
    "Packet rate (packets/s),Latency (ms)\n1.5,12.5\n",
    "\ufeffpacket rate (packets/s);LATENCY (s)\r\n1,5;0,0125\r\n",
  ];
  const drawn = [];
  for (const [index, text] of saves.entries())
    drawn.push(await chart(bare, "over.svg", { overlay: [file(`bench-${index}.csv`, text)] }));
  expect(drawn[1]).toBe(drawn[0]);
  expect(drawn[0]).not.toBe(await chart(bare, "over.svg"));
});

it.each([
  ["x.jpg", {}, /extension must be one of svg, png, pdf, tex, csv/],
  ["x.svg", { scene: "2" }, /must be from 1 to 1/],
  ["x.svg", { figure: "speed" }, /must be from 1 to 4, or one of .*latency/],
  ["x.svg", { size: "a4" }, /--size must be one of column, full, slide/],
  ["x.svg", { "text-size": "big" }, /--text-size must be from 6 to 24/],
])("refuses %s with %o, and writes nothing", async (name, options, message) => {
  await expect(chart(bare, name, options)).rejects.toThrow(message);
  expect(existsSync(join(folder, name))).toBe(false);
});

it("refuses a scenario with nothing to draw, and names the field", async () => {
  const tooLong = file("long.json", { version: 1, suite: { id: "wpan-mic-128" }, traffic: { payloadBytes: 116 } });
  await expect(chart(tooLong, "x.svg")).rejects.toMatchObject({ field: "traffic.payloadBytes" });
});

it("refuses a link that was cut short", async () => {
  await expect(chart(linkTo(BUSY, "https://example.org/").slice(0, -12), "x.svg")).rejects.toThrow(
    /damaged or cut short/,
  );
});
