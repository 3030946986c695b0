import { strToU8, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { BUSY } from "../../content/presets";
import { engine, type Scene } from "../engine";
import { toCsv } from "../export/chartCsv";
import { finishedCharts } from "../export/prepare";
import { readMeasurements, type Setting } from "./measurements";
import { readOverlays } from "./readOverlays";
import { tableText } from "./workbook";

const scene = BUSY.scenes[0] as Scene;
let setting: Setting;
beforeAll(async () => {
  setting = { catalog: await engine.call("catalog", null), scene };
});

const HEADER = "Packet rate (packets/s),Latency (ms)";
const TWO_POINTS = [
  [0.5, 0.012],
  [4, 0.038],
];
const read = (text: string) => readOverlays(text, setting);

test.each([
  ["R's row names", '"rate"\t"latency_ms"\n"1"\t0.5\t12\n"2"\t4\t38'],
  ["a subset's row names, with spaces", '"Packet rate" "Latency (ms)"\n"7" 0.5 12\n"3" 4 38'],
  ["row names without quotation marks", "rate,latency_ms\n1,0.5,12\n2,4,38"],
  ["R's dotted headings", '"","Packet.rate..packets.s.","Latency..ms."\n"1",0.5,12\n"2",4,38'],
  ["a summary row", `Run,${HEADER}\n1,0.5,12\n2,4,38\nAverage,2.25,25`],
  ["a summary row on top", `Run,${HEADER}\nTotal,4.5,50\n1,0.5,12\n2,4,38`],
  ["a column of spread", `${HEADER},Latency (ms): std,"SD, Latency (ms)"\n0.5,12,1,1\n4,38,2,2`],
  ["spaces", "# rate  latency_ms\n0.5   12\n4     38"],
  ["single spaces, and units", "rate (packets/s) latency (ms)\n0.5 12\n4 38"],
  ["lined-up headings of several words", "  Packet rate   Latency (ms)\n  0.5   12\n    4   38"],
  ["pandas' three rows of headings", ",Latency (ms),Latency (ms)\n,mean,std\nPacket rate,,\n0.5,12,1\n4,38,2"],
  ["merged headings", "Packet rate,Latency (ms),\n,mean,std\n0.5,12,1\n4,38,2"],
  ["a spread in each cell", `${HEADER}\n0.5,12 ± 0.4\n4,38+/-1 ms`],
])("a table with %s gives its author's points", (_, text) => {
  expect(read(text).overlays.map(({ points }) => points)).toEqual([TWO_POINTS]);
});

test.each([
  ["suite", ["none", "ccm"], ["Measurements: none", "Measurements: ccm"]],
  ["firmware", ["old", "new"], ["Measurements: old", "Measurements: new"]],
  ["Nodes", ["5", "20"], ["Measurements: Nodes 5", "Measurements: Nodes 20"]],
])("a column of %s parts the rows into series", (heading, labels, names) => {
  const rows = labels.flatMap((label) => [`0.5,12,${label}`, `4,38,${label}`]);
  expect(read([`${HEADER},${heading}`, ...rows].join("\n")).overlays.map(({ name }) => name)).toEqual(names);
});

test("a summary by pandas asks what its mean is of", () => {
  const text =
    "Packet rate,count,mean,std,min,25%,50%,75%,max\n0.5,2,12,1,11,11.5,12,12.5,13\n4,2,38,1,37,37.5,38,38.5,39";
  expect(readMeasurements(text, setting).problem?.prompt).toBe('Which result is "mean" the mean of?');
  const answered = readMeasurements(text, setting, { columns: { 2: { quantity: "latency", unit: "ms" } } });
  expect(answered.overlays[0]?.points).toEqual(TWO_POINTS);
});

test("a second table gets a name of its own", () => {
  const { overlays } = read(`${HEADER}\n1,12`);
  expect(readOverlays(`${HEADER}\n2,12`, { ...setting, scene: { ...scene, overlays } }).overlays[0]?.name).toBe(
    "Measurements 2",
  );
});

test("the limit on rows leaves out the header", () => {
  const rows = (count: number) => Array.from({ length: count }, (_, at) => `1,2,${at % 5}`).join("\n");
  expect(read(`${HEADER},Series\n${rows(50_000)}`).overlays).toHaveLength(5);
  expect(() => read(`${HEADER},Series\n${rows(50_001)}`)).toThrow("too many rows");
});

test("a workbook is read, and another archive is refused", async () => {
  const cell = (value: string | number, at: string) =>
    typeof value === "string"
      ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${at}"><v>${value}</v></c>`;
  const rows = [HEADER.split(","), [0.5, 12], [4, 38]].map(
    ([x, y], at) => `<row r="${at + 1}">${cell(x, `A${at + 1}`)}${cell(y, `B${at + 1}`)}</row>`,
  );
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets><sheet name="Run" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  const workbook = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  expect(read(await tableText(workbook)).overlays[0]?.points).toEqual(TWO_POINTS);
  await expect(tableText(zipSync({ "a.txt": strToU8("a") }))).rejects.toThrow("not a readable .xlsx workbook");
});

test("a point beyond the axis widens it, or is counted in a caution; and it keeps its digits", async () => {
  const { overlays } = read(`${HEADER}\n1,38\n500,1234.5`);
  const [free, locked] = await Promise.all(
    [{ parameter: scene.x.parameter }, scene.x].map((x) => finishedCharts({ ...scene, x, overlays })),
  );
  expect(free[1].x.range[1]).toBe(500);
  expect(locked[1].notes).toContain("1 of the 2 points of “Measurements” lies beyond a locked or logarithmic axis.");
  expect(toCsv([free[1]])).toMatch(/^500,Measurements,(1\.2345|1234\.5),/m);
});
