import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { OPENING } from "../../content/presets";
import { decodeText } from "../document/textFile";
import { engine, type Overlay, type Scene } from "../engine";
import { toCsv } from "../export/chartCsv";
import { finishedCharts } from "../export/prepare";
import { readMeasurements, type Setting } from "./measurements";
import { readOverlays } from "./readOverlays";
import { addOverlays, isPlotted } from "./showing";

const scene = OPENING.scenes[0] as Scene;
let setting: Setting;
beforeAll(async () => {
  setting = { catalog: await engine.call("catalog", null), scene, name: "lab/bench.csv" };
});

const HEADER = "Packet rate (packets/s),Latency (ms)";
const read = (file: string) => readOverlays(file, setting);
const pointsOf = (file: string) => read(file).overlays.map(({ points }) => points);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

describe("the same measurements, however they were saved", () => {
  const ENCODINGS = [
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\ufeff${text}`),
    (text: string) => Buffer.from(text, "latin1"),
    (text: string) => utf16(text),
    (text: string) => utf16(text).swap16(),
  ];
  const CASES = [
    (text: string) => text,
    (text: string) => text.toLowerCase(),
    (text: string) => text.toUpperCase().replace("Μ", "µ"),
  ];
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t"),
    marks: fc.constantFrom([".", ""], [",", ""], [".", ","], [",", "."], [",", "\u00a0"], [".", "'"]),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    above: fc.subarray(["Bench run 3; board A, 21 °C", "", "Nodes,14", "# a comment, with 2 numbers, 3"]),
    brackets: fc.constantFrom([" (", ")"], [" [", "]"], ["_", ""], [" in ", ""], [" / ", ""]),
    flags: fc.record({
      quoted: fc.boolean(),
      declared: fc.boolean(),
      blanks: fc.boolean(),
      unitsInCells: fc.boolean(),
      reversed: fc.boolean(),
    }),
    recase: fc.constantFrom(...CASES),
    encode: fc.constantFrom(...ENCODINGS),
  });
  const hundredths = fc.integer({ min: 1, max: 999_999 }).map((count) => count / 100);
  const rows = fc.uniqueArray(fc.tuple(hundredths, hundredths), { minLength: 1, maxLength: 8, selector: ([x]) => x });

  test("give the same points", async () => {
    const property = fc.asyncProperty(
      rows,
      style,
      async (data, { separator, marks, newline, above, brackets, flags, recase, encode }) => {
        const number = (value: number) =>
          value
            .toLocaleString("en-GB", { minimumFractionDigits: 2 })
            .replace(/[.,]/g, (mark) => marks[mark === "." ? 0 : 1] ?? "");
        const heading = (name: string, unit: string) =>
          flags.unitsInCells ? name : name + brackets[0] + unit + brackets[1];
        const line = (cells: string[]) =>
          [...(flags.blanks ? [""] : []), ...(flags.reversed ? cells.toReversed() : cells)]
            .map((cell) => (flags.quoted || cell.includes(separator) ? `"${cell}"` : cell))
            .join(separator);
        const lines = [
          ...(flags.declared ? [`sep=${separator}`] : []),
          ...above,
          line([heading("Packet rate", "packets/s"), heading("Energy", "µJ")].map(recase)),
          ...data.flatMap(([x, y]) => [
            line([number(x), number(y) + (flags.unitsInCells ? " µJ" : "")]),
            ...(flags.blanks ? [line(["", ""])] : []),
          ]),
        ];
        const points = data.map(([x, y]) => [x, Number(`${y}e-6`)]).sort(([a = 0], [b = 0]) => a - b);
        const expected = [{ name: "bench", parameter: "traffic.packetsPerSecond", metric: "energy", points }];
        expect(read(await decodeText(encode(lines.join(newline)))).overlays).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 250 });
  });
});

test("a damaged file gives sound points or a reason, and never throws anything else", () => {
  const sample = `Run 1\n${HEADER},Delivery (%)\n0.5,12.5,99\n"2",1300,80.5\n10,-,41\n`;
  const damage = fc.tuple(
    fc.nat(sample.length),
    fc.nat(6),
    fc.string({ unit: fc.constantFrom(...',;\t\n"#.-e%9 µ(\u0001'), maxLength: 4 }),
  );
  const property = fc.property(fc.array(damage, { maxLength: 4 }), (edits) => {
    const text = edits.reduce((whole, [at, cut, added]) => whole.slice(0, at) + added + whole.slice(at + cut), sample);
    const { overlays, problem } = readMeasurements(text, setting);
    expect(overlays.length > 0).toBe(problem === undefined);
    for (const value of overlays.flatMap(({ points }) => points.flat()))
      expect(value).toSatisfy((n) => n >= 0 && n <= 1e18);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test.each(["plain", "excel", "excel-point"] as const)("our own %s CSV reads back to the digit", async (dialect) => {
  const charts = await finishedCharts(scene);
  const { overlays } = read(toCsv(charts, dialect));
  expect(overlays).toHaveLength(charts.length * scene.designs.length);
  const drawn = charts[1]?.series[2];
  const back = overlays.find(({ name, metric }) => metric === "latency" && name.includes(`: ${drawn?.label}`));
  for (const { x, y } of drawn?.points ?? []) {
    expect(back?.points).toContainEqual([Number(x.toPrecision(6)), Number(y?.toPrecision(3))]);
  }
});

test.each([
  ["rate,Throughput (kbps)\n1,48", 48_000],
  ["rate,THROUGHPUT (KB/S)\n1,48", 48_000],
  ["rate,Throughput (kB/s)\n1,6", 48_000],
  ["rate,Mean delay (microseconds)\n1,250", 0.00025],
  ["rate,Latency\npackets/s,ms\n1,12", 0.012],
  ["rate,Latency （ms）\n１,１２．５", 0.0125],
  ["rate,Delivery\n1,95.5%", 0.955],
  ["rate,Delivery\n1,95.5", 0.955],
  ["rate,deliveryRatio\n1,0.955", 0.955],
  ["rate;Delivery (%)\n1;95,500", 0.955],
  ["Packet rate (packets/min),Latency (s)\n60,1.2E-2", 0.012],
  [`# ${HEADER}\n1,1.234`, 0.001234],
  ["Nodes,Packet rate,Latency (ms),Latency SD (ms)\n14,1,12,3\nMean,,12", 0.012],
])("%j is read in the core's units", (text, value) => {
  expect(pointsOf(text)).toEqual([[[1, value]]]);
});

test.each([
  [`${HEADER}\n1,12\n\n2,"1,234"`, /Line 4 has "1,234", which could be 1234 or/],
  ["rate\tLatency (ms)\n1\t1.234", /Line 2 has "1.234"/],
  [`${HEADER}\n0,5,12,3`, /Line 2, "0,5,12,3", has more cells/],
  [`${HEADER}\n1,12\n2,l3`, /Line 3 has "l3" under "Latency \(ms\)", which is not a number/],
  [`${HEADER}\n1,12\n2O,13`, /Line 3 has "2O"/],
  [`${HEADER}\n#DIV/0!,12\n2,13`, /Line 2 has "#DIV\/0!"/],
  [`${HEADER}\n,12\n2,13`, /Line 2 has a result but no Packet rate/],
  [`${HEADER}\n1,-12`, /cannot be below zero/],
  [`${HEADER}\n1,1e999`, /cannot be above/],
  [`${HEADER}\n1,"12\n2,13`, /Line 2 has a quotation mark/],
  ["rate,Latency\n1,12", /"12" under "Latency", with no unit.*Latency \(ms\)/],
  ["rate,Delivery\n1,0.9", /with no unit/],
  ["rate,Latency (mJ)\n1,12", /"mJ" is not a unit of Latency/],
  ["rate,Packet rate,Latency (ms)\n1,2,12", /could both be the x axis/],
  ["a,b\n1,12", /The columns are "a", "b"/],
  ["Payload (B),Latency (ms)\n1,12", /gives Latency against Payload, but the chart shows/],
  [HEADER, /no measurements/],
  ["", /no table/],
  [`${HEADER}\n${Array.from({ length: 10_001 }, (_, at) => `${at / 10},2\n`).join("")}`, /limit is 10,000/],
  [`${HEADER}\n${"1,2\n".repeat(60_000)}`, /too many rows/],
  [`${HEADER}\n${"1,2\n".repeat(500)}`.repeat(120), /too many rows/],
  [`a${" ".repeat(200_000)}b`, /no table/],
  [`a,SD x${"-".repeat(200_000)}y\n1,12`, /The columns are/],
])("case %# is refused with its cause", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("the order of the columns changes nothing", () => {
  const swapped = read("Delivery (%),Latency (ms),Packet rate\n99,12,1");
  expect(swapped).toEqual(read(`${HEADER},Delivery (%)\n1,12,99`));
});

test("what is left out is said", () => {
  expect(read(`${HEADER},Temperature,Jitter (ms)\n1,12,21,3\nMean,12`).notes).toEqual([
    'Left out: column "Temperature".',
    'Left out: line 3 ("Mean").',
    "Left out, as no plot shows it: Jitter.",
  ]);
});

test("answers settle bare columns and the decimal mark, and the points are then put on show", () => {
  const columns = { 0: { quantity: "traffic.payloadBytes" }, 1: { quantity: "jitter", unit: "ms" } };
  const text = "20\t1,234\n40\t2,468";
  expect(readMeasurements(text, setting).problem?.question).toEqual({ about: "column" });
  expect(readMeasurements(text, setting, { columns }).problem?.question?.about).toBe("decimalMark");
  const { overlays } = readMeasurements(text, setting, { columns, decimalMark: "," });
  expect(overlays[0]?.points.flat()).toEqual([20, 0.001234, 40, 0.002468]);

  const draft = structuredClone(scene);
  addOverlays(draft, overlays, setting.catalog);
  expect(isPlotted(overlays[0] as Overlay, draft)).toBe(true);
});
