/** Each format of the designs' table, read by a program that we did not write. A missing judge skips its test. */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { afterAll, describe, expect, it } from "vitest";
import { formatChange, formatQuantity } from "../../../chart";
import { type Design, engine, type Scene } from "../../engine";
import { tableCsv } from "./csv";
import { designTable, tableAnswers } from "./designTable";
import { TABLE_FORMATS } from "./formats";
import { gridOf, linesOf } from "./grid";

const cwd = mkdtempSync(join(tmpdir(), "airtoll-table-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const has = (program: string) => !spawnSync(program, ["-v"]).error;
const run = (program: string, words: string[], input?: string) =>
  execFileSync(program, words, { cwd, input, encoding: "utf8" });

const NAMES = [
  "=1+1",
  "50% of a_b & #1",
  "</td><b>bold</b> &amp;",
  "\\input{nothing} \\\\",
  "[red](x) $x^2$ ~ }{",
  "a | *b* `c` :smile: @d",
  "www.example.org -- ~~x~~",
  "AES-CCM, 16-byte tag (ENC-MIC-128), nRF52840, software AES, 64 MHz, 2 cores",
];
const SUITES = ["none", "wpan-enc-mic-64", "wpan-mic-32", "wpan-enc-mic-128"] as const;
const scene: Scene = {
  caption: "100% & <more>_]",
  scenario: { version: 1, sender: { hardware: "nrf52840" }, traffic: { payloadBytes: 40, packetsPerSecond: 0.1 } },
  designs: NAMES.map((name, style): Design => ({ name, style, overrides: { suite: { id: SUITES[style % 4] } } })),
  x: { parameter: "traffic.packetsPerSecond" },
  figures: [{ metric: "energy" }, { metric: "latency" }, { metric: "throughput" }, { metric: "delivery" }],
};
const { metrics } = await engine.call("catalog", null);

async function tableOf(changes: Partial<Scene> = {}) {
  const changed = { ...scene, ...changes };
  return designTable(changed, await tableAnswers(changed));
}

const records = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

it("has the page's digits, with the unit in the heading, and marks what is estimated", async () => {
  const { values, overBaseline } = (await engine.call("readScene", scene)).designs[1] ?? {};
  const [headings, , row] = linesOf(gridOf(await tableOf({ columns: ["energy", "macBytes"] })), (text) => text);
  expect(headings).toEqual(["Design", "Protection", "Energy (µJ)", "Change", "MAC frame (B)", "Change"]);
  expect(`${row?.[2]} µJ`).toBe(`≈\u00a0${formatQuantity(values?.energy, "J")}`);
  expect(row?.slice(3, 5)).toEqual([formatChange(100 * (overBaseline?.energy ?? 0)), `${values?.macBytes}`]);
});

it("keeps any name as text, in one row of every format", async () => {
  const pieces = fc.constantFrom("=", "|", "&", "\\", "<b>", '"', ",", "%", "_", "$", "`", "é", "a");
  const names = fc.array(pieces, { minLength: 1, maxLength: 8 }).map((parts) => `${parts.join("")}z`);
  const linesIn = async (name: string) => {
    const table = await tableOf({ designs: [{ style: 0, name, overrides: {} }] });
    const [row, ...more] = records(tableCsv(table, "plain"));
    expect([row?.Design?.replace(/^'=/, "="), more]).toEqual([name, []]);
    const texts = Object.values(TABLE_FORMATS).map((format) => format.write(table));
    expect(texts.filter((text) => /<table/.test(text) && text.includes("<b>z"))).toEqual([]);
    return texts.map((text) => text.split("\n").length);
  };
  const plain = await linesIn("z");
  await fc.assert(
    fc.asyncProperty(names, async (name) => void expect(await linesIn(name)).toEqual(plain)),
    { seed: 1, numRuns: 60 },
  );
});

it("gives each cell its own unit where the page shows several", async () => {
  const designs = (["nrf52840", "ds80c323"] as const).map((hardware, style) => ({
    style,
    overrides: { suite: { id: SUITES[1] }, sender: { hardware } },
  }));
  const [column] = (await tableOf({ designs, columns: ["cryptoTime"] })).columns;
  expect([column?.symbol, column?.values.map((text) => text.split(" ").at(-1))]).toEqual(["", ["µs", "ms"]]);
});

it("follows the sort order, leaves out hidden designs, and states the rate", async () => {
  const designs = scene.designs.slice(0, 4).map((design, at) => ({ ...design, hidden: at === 0 }));
  const table = await tableOf({ designs, sort: { column: "securityBytes", descending: true } });
  expect(table.rows.map(({ name }) => name)).toEqual([NAMES[3], NAMES[1], NAMES[2]]);
  expect(table.assumptions).toContain("0.1 packets/s");
  expect(table.footnotes).toContain("Changes are against “=1+1”.");
});

it("says why a design has no result, and carries cautions into the CSV", async () => {
  const scenario = { ...scene.scenario, traffic: { payloadBytes: 100 } };
  const designs = (["ascon", "wpan-enc-mic-128"] as const).map((id, style) => ({
    style,
    overrides: { suite: { id } },
  }));
  const [failed] = records(tableCsv(await tableOf({ scenario, designs }))).slice(1);
  expect(failed?.Note).toMatch(/127/);
  expect(records(tableCsv(await tableOf({ designs })))[0]?.Note).toMatch(/Resting on estimates: energy.*Hypothetical/);
});

it("writes CSV whose text is inert, and whose exact numbers are the report's", async () => {
  const table = await tableOf();
  expect(records(tableCsv(table)).map(({ Design }) => Design)).toEqual(["'=1+1", ...NAMES.slice(1)]);
  const exact = records(tableCsv(table, "exact")).map((row) => Number(row["Latency (s)"]));
  expect(exact).toEqual(table.rows.map(({ report }) => report?.latency.meanSeconds));
});

describe.runIf(has("pandoc"))("pandoc", () => {
  it.each([
    ["md", "gfm"],
    ["md", "markdown-smart"],
    ["html", "html"],
  ] as const)("reads the %s as %s, with a user's text as text", async (extension, reader) => {
    const table = await tableOf();
    const written = TABLE_FORMATS[extension].write(table);
    const tree = run("pandoc", ["--from", reader, "--to", "json"], written);
    expect(tree.match(/"t":"Table"/g)).toHaveLength(1);
    expect(tree).not.toMatch(/"t":"(Raw\w+|Emph|Link|Code|Math|Cite|Strikeout|Su\w+script|Span)"/);
    const text = run("pandoc", ["--from", reader, "--to", "plain", "--wrap=none", "--columns=999"], written);
    for (const words of [...NAMES, scene.caption, table.columns[0]?.changes?.[1]]) expect(text).toContain(words);
  });
});

describe.runIf(has("pdflatex") && has("pdftotext"))("pdflatex", () => {
  const compile = (name: string) => run("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", name]);

  it.each([
    ["twocolumn", "table*", undefined],
    ["twocolumn", "table", ["batteryLife"]],
    ["twocolumn,12pt", "table*", metrics.map(({ id }) => id)],
    ["onecolumn", "table*", undefined],
  ] as const)("fits it in a %s article as a %s, with booktabs alone", async (options, float, columns) => {
    const written = TABLE_FORMATS.tex.write(await tableOf({ columns: columns && [...columns] }));
    expect(written).toContain(`\\begin{${float}}`);
    writeFileSync(join(cwd, "table.tex"), written);
    writeFileSync(
      join(cwd, "report.tex"),
      `\\documentclass[${options}]{article}\\usepackage{booktabs}\\begin{document}Text.\\input{table}\\end{document}`,
    );
    expect(compile("report")).not.toMatch(/Overfull|too large/);
    const text = run("pdftotext", ["-raw", "report.pdf", "-"]).replace(/\s+/g, " ");
    for (const printed of ["100% & <more>", "=1+1", "\\input{nothing}", "[red](x) $x"]) expect(text).toContain(printed);
  });

  it("compiles it alone", async () => {
    writeFileSync(join(cwd, "alone.tex"), TABLE_FORMATS.tex.write(await tableOf()));
    expect(compile("alone")).toContain("Output written on alone.pdf (1 page");
  });
});
