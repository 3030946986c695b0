/** Each format, judged by a program that we did not write. A judge that is not installed skips its test. */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { afterAll, describe, expect, it } from "vitest";
import { type Chart, formatQuantity, type LineChart } from "../../chart";
import { annotated, delivery, EXAMPLES, heat, winners } from "../../chart/examples.test-data";
import { toCsv } from "./chartCsv";
import { caption, fileStem, latexFigure } from "./citing";
import { characterWarnings, type Extension, FORMATS } from "./formats";
import { toPgfplots } from "./latex/pgfplots";
import { sheetOf } from "./prepare";
import { usualSettings } from "./sizes";

const folder = mkdtempSync(join(tmpdir(), "airtoll-export-"));
afterAll(() => rmSync(folder, { recursive: true }));

const has = (program: string) => !spawnSync(program, ["-v"]).error;
const hasPgfplots = spawnSync("kpsewhich", ["pgfplots.sty"]).status === 0 && has("pdftotext");
const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const sheet = (...charts: Chart[]) => sheetOf(charts, usualSettings("column"), []);

async function save(name: string, extension: Extension, chart: Chart): Promise<string> {
  writeFileSync(join(folder, `${name}.${extension}`), await FORMATS[extension].write(sheet(chart)));
  return `${name}.${extension}`;
}

function compile(name: string, packages: string, body: string): string {
  const source = `\\documentclass{article}\\usepackage{${packages}}\\begin{document}\n${body}\n\\end{document}\n`;
  writeFileSync(join(folder, `${name}.tex`), source);
  run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", name);
  return run("pdftotext", `${name}.pdf`, "-");
}

const NAMES = [
  "=1+1",
  "50% of a_b & #1",
  "</text><b>bold</b>",
  "\\input{nothing}",
  "[red] $x^2$ ~ }{",
  'Zoë, "µ"; Łódź',
  "line\nbreak\u0000\ud800",
  "日本語 ☃",
];
const awkward: LineChart = {
  ...delivery,
  title: "100% & <more>_]",
  series: NAMES.map((label, style) => ({ label, style, points: delivery.series[style % 3]?.points ?? [] })),
};

it.each(Object.keys(FORMATS) as Extension[])("gives the same %s for the same input", async (extension) => {
  const write = async () => Buffer.from(await FORMATS[extension].write(sheet(annotated)));
  expect((await write()).equals(await write())).toBe(true);
});

describe("SVG", () => {
  it("keeps a user's markup as text", async () => {
    const svg = Buffer.from(await FORMATS.svg.write(sheet(awkward))).toString();
    expect(svg).toContain("&lt;b&gt;");
    expect(svg).not.toMatch(/<b>|<more>/);
  });

  it.runIf(has("rsvg-convert") && has("pdftotext"))("is read by librsvg, at its true size", async () => {
    run("rsvg-convert", "--format=pdf", "--output=from-svg.pdf", await save("awkward", "svg", awkward));
    expect(run("pdftotext", "from-svg.pdf", "-")).toContain("100% & <more>_]");
    expect(run("pdfinfo", "from-svg.pdf")).toMatch(/Page size: +249\.4\d* x/);
  });
});

it("writes PNG at 300 dpi, and says so in the file", async () => {
  const png = Buffer.from(await FORMATS.png.write(sheet(awkward)));
  expect(png.readUInt32BE(16)).toBe(Math.round((88 / 25.4) * 300));
  // 11,811 dots a metre each way, with the checksum that every 300 dpi PNG has.
  expect(png.subarray(33, 54).toString("hex")).toBe("000000097048597300002e2300002e230178a53f76");
});

describe.runIf(has("pdftotext"))("PDF", () => {
  it("is vector, with its fonts embedded and its µ intact", async () => {
    const file = await save("annotated", "pdf", annotated);
    expect(run("pdftotext", file, "-")).toContain("Energy (µJ)");
    const fonts = run("pdffonts", file).trim().split("\n").slice(2);
    expect(fonts).toEqual(Array(2).fill(expect.stringMatching(/SourceSans3.* yes +yes +yes/)));
    expect(run("pdfimages", "-list", file).trim().split("\n")).toHaveLength(2);
  });

  it("prints a user's text as it is", async () => {
    const text = run("pdftotext", "-raw", await save("awkward", "pdf", awkward), "-").replace(/\s+/g, " ");
    for (const name of NAMES.slice(0, 6)) expect(text).toContain(name);
  });
});

it("warns of characters that the font lacks", () => {
  expect(characterWarnings(sheet(awkward), ["pdf"])[0]).toContain("日 本 語 ☃");
  expect(characterWarnings(sheet(annotated), ["pdf", "tex"])).toEqual([]);
  const polish = sheet({ ...annotated, title: "Łącze" });
  expect([characterWarnings(polish, ["png"]), characterWarnings(polish, ["tex"])]).toEqual([
    [],
    [expect.stringContaining("lacks ą,")],
  ]);
});

it("names a file after its title, in any script", () => {
  expect(["Zürich 2", "Задержка сети", "?!"].map((title) => fileStem({ title }))).toEqual([
    "zurich-2",
    "задержка-сети",
    "figure",
  ]);
});

it("hatches a map's empty cells in pgfplots, and says what that means", () => {
  expect(toPgfplots(sheet(winners))).toMatch(/\\draw\[gray\].*No value/s);
  expect(toPgfplots(sheet(heat))).not.toMatch(/\\draw\[gray\]|No value/);
});

describe.runIf(hasPgfplots)("LaTeX", () => {
  it("compiles pgfplots alone, with a user's text printed and not obeyed", async () => {
    run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", await save("alone", "tex", awkward));
    const text = run("pdftotext", "alone.pdf", "-");
    for (const printed of ["=1+1", "50% of a", "& #1", "\\input{nothing}", "[red] $x", "[U+65E5]"])
      expect(text).toContain(printed);
  });

  it("compiles every kind of chart inside a report", async () => {
    const files = await Promise.all(Object.entries(EXAMPLES).map(([name, chart]) => save(name, "tex", chart)));
    const text = compile("report", "pgfplots", files.map((file) => `\\input{${file}}\\newpage`).join("\n"));
    for (const { title } of Object.values(EXAMPLES)) expect(text).toContain(title.slice(0, 15));
  });

  it.each(["graphicx", "graphicx,hyperref"])("compiles the figure snippet with %s", async (packages) => {
    await save(fileStem(awkward), "pdf", awkward);
    const link = "https://example.org/~a/b%20c/?x=1&y=2#d=1.a_b-c.0123abcd";
    const text = compile("snippet", packages, latexFigure({ ...sheet(awkward), sourceIds: ["soini"] }, link));
    expect(text).toContain("Figure 1: 100% & <more>");
    if (packages.includes("hyperref"))
      expect(run("pdfinfo", "-url", "snippet.pdf")).toContain(link.replace("~", "%7E"));
  });
});

describe("CSV", () => {
  const rows = (text: string, delimiter = ",") => Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true }).data;

  it("has units in its header, and the digits of the read-out", () => {
    const [header, ...body] = rows(toCsv([delivery]));
    expect(header).toEqual(["Packet rate (packets/s)", "Design", "Delivery (%)", "Note"]);
    expect(body.filter(([x]) => x === "5").map(([, name, value]) => [name, `${value}%`])).toEqual(
      delivery.series.map(({ label, current }) => [label, formatQuantity(current?.y, "ratio")]),
    );
  });

  it("leaves a gap empty and gives its reason", () => {
    expect(toCsv([annotated])).toContain("\n96,WEP,,,,The frame would pass 127 bytes.\n");
  });

  it("gives Excel a byte-order mark, semicolons and decimal commas, and no sep= line", () => {
    expect(toCsv([delivery], "excel")).toMatch(/^\ufeffPacket rate \(packets\/s\);Design;.*\r\n0,5;No security;100;/);
    expect(toCsv([delivery], "excel-point")).toMatch(
      /^\ufeffPacket rate \(packets\/s\),Design,.*\r\n0\.5,No security,/,
    );
  });

  it.each([
    ["plain", ","],
    ["excel", ";"],
  ] as const)("keeps a user's text in one inert cell of %s CSV", (dialect, delimiter) => {
    const series = ["+1", "-1", "@A1", "\t=1", ...NAMES].map((label) => ({
      label,
      style: 0,
      points: [{ x: 1, y: -0.5 }],
    }));
    const body = rows(toCsv([{ ...delivery, series }], dialect), delimiter).slice(1);
    expect(body.map(([, name]) => name).slice(0, 10)).toEqual([
      "'+1",
      "'-1",
      "'@A1",
      "'=1",
      "'=1+1",
      ...NAMES.slice(1, 6),
    ]);
    expect(body.map(([, , value]) => value)).toEqual(series.map(() => "-50"));
  });

  it.each(Object.entries(EXAMPLES))("heads the exact %s with units that have no prefix", (_, chart) => {
    const headings = rows(toCsv([chart], "exact"))[0]?.join();
    expect(headings).toMatch(/\((s|J|ratio|B)\)/);
    expect(headings).not.toMatch(/\(([mµn][sJ]|%|days|years)\)/);
  });

  it("sets several plots of the same bars side by side", () => {
    const bars = (label: string, unit: string, values: number[]): Chart => ({
      kind: "bars",
      title: label,
      groupLabel: "Suite",
      groups: ["A", "B"],
      value: { label, unit },
      series: [{ label: "Board", style: 0, values }],
    });
    expect(toCsv([bars("Energy", "J", [1 / 3, 2e-7]), bars("Latency", "s", [0.5, 2])], "exact")).toBe(
      "Suite,Energy: Board (J),Latency: Board (s),Note\nA,0.3333333333333333,0.5,\nB,2e-7,2,\n",
    );
  });

  it("lists the cells of a map", () => {
    expect(toCsv([heat])).toMatch(/^Keys,Cores,Crypto time \(ms\),Note\n1,1,30,\n/);
  });
});

it("writes a caption that stands alone", () => {
  expect(caption(sheet(delivery), "https://example.org/#d=1")).toBe(
    "Delivery against packet rate. 802.15.4, 14 nodes, 90 B. Protection: none. Source: Airtoll, from made-up numbers. Open in Airtoll: https://example.org/#d=1",
  );
});
