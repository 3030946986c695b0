/** The built command, as a report's Makefile and a notebook use it. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { afterAll, describe, expect, test } from "vitest";
import { FROZEN_LINKS, frozenText } from "../../core/document/frozen.test-data";
import { engine } from "../../core/engine";
import { program } from "./frozen.test-data";

const cwd = mkdtempSync(join(tmpdir(), "airtoll-report-"));
afterAll(() => rmSync(cwd, { recursive: true }));
for (const name of ["report.json", "views.json"]) writeFileSync(join(cwd, name), frozenText(name));

const [scene] = JSON.parse(frozenText("report.json")).scenes;
const link = new Map(FROZEN_LINKS).get("report.json");
const airtoll = (words: string, input = "") =>
  spawnSync(process.execPath, [program, ...words.split(" ")], { cwd, input, encoding: "utf8" });
const written = (name: string) => readFileSync(join(cwd, name), "utf8");
const records = (words: string) =>
  Papa.parse<Record<string, unknown>>(airtoll(words).stdout, {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;
const ccm = await engine.call("evaluate", { ...scene.scenario, suite: { id: "wpan-enc-mic-64" } });

describe("eval", () => {
  test("reports every design of a document or its link", () => {
    const { stdout } = airtoll("eval report.json");
    expect(JSON.parse(stdout)).toEqual([
      { scene: 0, design: 0, name: "Plain", report: expect.anything() },
      { scene: 0, design: 1, name: "CCM", report: ccm },
    ]);
    expect(airtoll(`eval ${link}`).stdout).toBe(stdout);
    expect(JSON.parse(airtoll("eval views.json").stdout).at(-1)).toMatchObject({ scene: 3, design: 1 });
  });

  test("simulates them", () => {
    const [, { report }] = JSON.parse(airtoll("eval report.json --simulate --seed 7 --packets 2000").stdout);
    expect(report.simulation.seed).toBe(7);
  });

  test("gives a design that cannot run its error, and answers the rest", () => {
    const scenes = [{ ...scene, scenario: { version: 1, traffic: { payloadBytes: 110 } } }];
    const { status, stdout, stderr } = airtoll("eval -", JSON.stringify({ format: 1, model: 2, scenes }));
    expect(JSON.parse(stdout)).toMatchObject([
      { report: { frame: { payloadBytes: 110 } } },
      { report: null, error: { field: "traffic.payloadBytes" } },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("scenes[0].designs[1].traffic.payloadBytes: ")]);
  });
});

describe("--csv exact", () => {
  test("has the report's own numbers, in base units", () => {
    const rows = records("chart report.json --csv exact --format csv -o -");
    const here = rows.find((row) => row.Design === "CCM" && row["Packet rate (packets/s)"] === 2);
    expect(here?.["Latency (s)"]).toBe(ccm.latency.meanSeconds);
  });

  test.each([2, 3])("has every digit of scene %d, a map of winners or a choice", (place) => {
    const [first] = records(`chart views.json --scene ${place} --csv exact --format csv -o -`);
    expect(`${first?.["Energy (J)"]}`).toMatch(/^0\.0+\d{12,}$/);
  });
});

describe("a bare figure", () => {
  const textsOf = (svg: string) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text).join(" ");

  test("has the saved width and only the plot's own words, and its caption is printed", () => {
    const { stdout } = airtoll(`chart ${link} -o bare.svg`);
    expect(written("bare.svg")).toContain('width="83.82mm"');
    expect(textsOf(written("bare.svg"))).toMatch(/Latency \(ms\).*bench, mean ± SD of 3 runs/);
    expect(textsOf(written("bare.svg"))).not.toMatch(/against|nodes|Source|Unprotected/);
    expect(stdout).toMatch(
      /^Latency against packet rate\. .*6 nodes.*Unprotected.*the model of “CCM” differs.*Source: /,
    );
  });

  test("takes its words back, and any width", () => {
    const { stdout } = airtoll("chart report.json --captioned --width 5,5in -o -");
    expect(stdout).toContain('width="139.7mm"');
    expect(textsOf(stdout)).toMatch(/Latency against packet rate.*Source: /);
    expect(airtoll("chart report.json --size column -o -").stdout).toMatch(/^<svg [^>]*width="88mm".*<\/svg>\n$/s);
  });

  test.runIf(!spawnSync("pdflatex", ["-v"]).error)("stands in a two-column article under its written caption", () => {
    airtoll("chart report.json --caption figure.tex --caption sources.bib -o latency.pdf");
    airtoll("chart views.json --scene 2 --bare --greyscale --width 229pt --caption map-figure.tex -o map.tex");
    airtoll("table report.json -o table.tex");
    const body = "Text.\\input{figure}\\input{map-figure}\\input{table}";
    writeFileSync(
      join(cwd, "article.tex"),
      `\\documentclass[twocolumn]{article}\\usepackage{booktabs,pgfplots}\\begin{document}${body}\\end{document}`,
    );
    const { status, stdout } = spawnSync("pdflatex", ["-interaction=nonstopmode", "article"], {
      cwd,
      encoding: "utf8",
    });
    expect([status, stdout.match(/Overfull.*/)]).toEqual([0, null]);
    for (const key of /\\cite\{(.*?)\}/.exec(written("figure.tex"))?.[1]?.split(",") ?? ["none"])
      expect(written("sources.bib")).toContain(`{${key},`);
  });
});

test("a table has the scene's columns, or those that are asked for", () => {
  expect(airtoll(`table ${link} -o -`).stdout).toMatch(/\| Latency \(ms\) \| +Change \| Security bytes \(B\) \|\n/);
  const [, row] = records("table report.json --columns macBytes,energy --format csv -o -");
  expect(row).toMatchObject({ Design: "CCM", "MAC frame (B)": ccm.frame.macBytes });
});
