import { describe, expect, it } from "vitest";
import type { Chart, ScatterChart } from "../../chart";
import { contains } from "../../chart/draw/marks";
import { overlap } from "../../chart/draw/placing";
import { textBox } from "../../chart/draw/text";
import { annotated, crowded, delivery, EXAMPLES, heat } from "../../chart/examples.test-data";
import type { ExportSettings } from "../engine";
import { sheetOf } from "./prepare";
import { altText, drawSheet, themeOf } from "./sheet";
import { PIXELS_PER_MM, readWidth, SIZES, usualSettings, withWidth } from "./sizes";
import { toSvg } from "./svg";

function svgOf(charts: Chart[], settings: ExportSettings): string {
  const sheet = sheetOf(charts, settings, []);
  return toSvg(drawSheet(sheet), { title: sheet.title, description: altText(sheet) });
}

// Look at a changed picture before accepting it with `vitest --update`.
it.each(Object.entries(EXAMPLES))("draws %s as it did", async (name, chart) => {
  await expect(svgOf([chart], usualSettings("column"))).toMatchFileSnapshot(`__snapshots__/${name}.svg`);
});

it("uses nothing that Inkscape or PowerPoint mishandle", () => {
  const svg = Object.values(EXAMPLES)
    .map((chart) => svgOf([chart], usualSettings()))
    .join("");
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(["svg", "title", "desc", "path", "text"]));
  expect(svg).not.toMatch(/var\(|url\(|href|class=|style=|currentColor|dominant-baseline|textLength/);
  for (const [, colour] of svg.matchAll(/(?:fill|stroke)="([^"]*)"/g)) expect(colour).toMatch(/^(#[0-9a-f]{6}|none)$/);
});

it("has nothing but greys in greyscale", () => {
  const svg = Object.values(EXAMPLES)
    .map((chart) => svgOf([chart], { ...usualSettings(), greyscale: true }))
    .join("");
  for (const colour of new Set(svg.match(/#[0-9a-f]{6}/g))) expect(colour).toMatch(/^#(..)\1\1$/);
});

describe.each(Object.entries(SIZES))("at the size %s", (name, { widthMm, textPoints, largestText }) => {
  const longest = {
    ...crowded,
    series: crowded.series.map((one) => ({ ...one, label: `${one.label} `.repeat(2).trim() })),
  };
  const cases = [textPoints, largestText].flatMap(
    (points) =>
      [
        [points, 1],
        [points, 4],
      ] as const,
  );

  it.each(cases)("with %d pt text, holds %d charts of eight long names whole and apart", (points, count) => {
    const settings = { size: name as ExportSettings["size"], textPoints: points };
    const { width, height, marks } = drawSheet(
      sheetOf([longest, annotated, crowded, delivery].slice(0, count), settings, []),
    );
    const texts = marks.filter((mark) => "text" in mark);
    const boxes = texts.map((mark) => textBox(themeOf(settings), mark));
    const paper = { left: 0, top: 0, right: width, bottom: height };

    expect(width / PIXELS_PER_MM).toBeCloseTo(widthMm);
    expect(Math.min(...texts.map(({ size }) => size))).toBeCloseTo((points * 96) / 72);
    expect(
      boxes.filter((box) => !contains(paper, box.left, box.top) || !contains(paper, box.right, box.bottom)),
    ).toEqual([]);
    expect(texts.filter((_, i) => boxes.some((other, j) => i < j && overlap(boxes[i] ?? other, other)))).toEqual([]);
    const prose = texts.map(({ text }) => text).join(" ");
    for (const words of [...longest.series.map(({ label }) => label), "Source: Airtoll"])
      expect(prose).toContain(words);
  });
});

it.each([1, 4])("keeps a slide of %d charts at 16:9", (count) => {
  const { width, height } = drawSheet(sheetOf(Array(count).fill(delivery), usualSettings("slide"), []));
  expect(width / height).toBeCloseTo(16 / 9, 2);
});

it.each([
  ["84", 84],
  [" 8,4 CM", 84],
  ['3.5"', 88.9],
  ["252.0pt", 88.57],
  ["39 mm", undefined],
  ["20in", undefined],
  ["3 ft", undefined],
  ["", undefined],
])("reads the width %j as %s mm", (typed, widthMm) => {
  expect(readWidth(typed)).toEqual(widthMm ? { widthMm } : { problem: expect.stringContaining("from 40 to 500 mm") });
});

function textsOf(chart: Chart, settings: ExportSettings) {
  const { width, height, marks } = drawSheet(sheetOf([chart], settings, []));
  const texts = marks.filter((mark) => "text" in mark);
  const boxes = texts.map((mark) => textBox(themeOf(settings), mark));
  const paper = { left: 0, top: 0, right: width, bottom: height };
  const isAstray = (box: (typeof boxes)[number], i: number) =>
    !contains(paper, box.left, box.top) ||
    !contains(paper, box.right, box.bottom) ||
    boxes.some((other, j) => i < j && overlap(box, other));
  return { texts, astray: texts.filter((_, i) => isAstray(boxes[i] ?? paper, i)) };
}

describe.each([40, 60, 121, 500])("at a typed width of %d mm", (widthMm) => {
  it.each(Object.entries(EXAMPLES))("holds the bare %s whole and apart", (_, chart) => {
    expect(textsOf(chart, { ...withWidth(usualSettings(), widthMm), bare: true }).astray).toEqual([]);
  });
});

describe("in one grey column", () => {
  const settings = { ...usualSettings("column"), greyscale: true, bare: true };

  it("a fine map has contours, with their values where the field has them", () => {
    const steps = Array.from({ length: 41 }, (_, at) => at);
    const cells = steps.flatMap(() => steps.map((x) => ({ value: 10 * x })));
    const axis = { label: "Count", unit: "" };
    const { texts, astray } = textsOf({ ...heat, x: axis, xs: steps, ys: steps, cells, colour: axis }, settings);
    // The value 200 lies at x = 20, whose tick is the last "20" that is drawn.
    const [onLine, tick] = ["200", "20"].map((label) => texts.findLast(({ text }) => text === label));
    expect(onLine?.x).toBeCloseTo(tick?.x ?? 0);
    expect(astray).toEqual([]);
  });

  it("a front is numbered, and its names are whole", () => {
    const points = Array.from({ length: 12 }, (_, at) => ({
      label: `A long name that no plot of this width has room for, number ${at}`,
      x: 1 + Math.min(at, 8),
      y: 1 + Math.min(at, 8) ** 2,
      front: true,
    }));
    const { texts, astray } = textsOf({ ...(EXAMPLES.scatter as ScatterChart), rules: [], points }, settings);
    const prose = texts.map(({ text }) => text).join(" ");
    for (const words of [`1: ${points[0]?.label}`, `10: ${points[11]?.label}`, "8–10", "2 more on the front"])
      expect(prose).toContain(words);
    expect(astray).toEqual([]);
  });
});
