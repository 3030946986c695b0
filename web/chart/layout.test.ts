import { rgb } from "d3-color";
import { interpolateViridis } from "d3-scale-chromatic";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clip } from "./draw/clip";
import { markers, stroke } from "./draw/markers";
import { contains, type Mark, type Xy } from "./draw/marks";
import { overlap } from "./draw/placing";
import { textBox } from "./draw/text";
import { annotated, bars, crowded, delivery, EXAMPLES, heat } from "./examples.test-data";
import { inkOn } from "./heat/colours";
import { kindOf } from "./kinds";
import { layout } from "./layout";
import { drawnRange } from "./line/data";
import { PALETTES, SCALES, type Theme } from "./theme";
import type { Chart, LineChart, Size } from "./types";
import { spoken } from "./view/Readout";
import { walk } from "./view/walk";

const page = { ...PALETTES.light, ...SCALES.page };
const lecture = { ...PALETTES.light, ...SCALES.lecture };
const QUARTER = { width: 500, height: 230 };

function marksOf(chart: Chart, size: Size = QUARTER, theme: Theme = page): Mark[] {
  const { marks, resting = [] } = layout(kindOf(chart), chart, size, theme);
  return [...marks, ...resting];
}

const textsOf = (marks: Mark[]) => marks.filter((mark) => "text" in mark);
const wordsOf = (marks: Mark[]) => textsOf(marks).map(({ text }) => text);

function faults(chart: Chart, size: Size, theme: Theme): string[] {
  const frame = { left: 0, top: 0, right: size.width, bottom: size.height };
  const marks = marksOf(chart, size, theme);
  const texts = textsOf(marks).map((mark) => ({ ...mark, box: textBox(theme, mark) }));
  const curves = marks
    .flatMap((mark) =>
      "path" in mark && mark.dash && theme.series.includes(mark.stroke ?? "") ? mark.path.split("M") : [],
    )
    .map((piece) => piece.split("L").map((place) => place.split(",").map(Number) as unknown as Xy));
  return texts.flatMap(({ text, box }, index) => [
    ...(curves.some((curve) => clip(box, curve).length > 0) ? [`"${text}" is on a curve`] : []),
    ...(contains(frame, box.left, box.top) && contains(frame, box.right, box.bottom) ? [] : [`"${text}" is clipped`]),
    ...texts.slice(0, index).flatMap((other) => (overlap(box, other.box) ? [`"${text}" is on "${other.text}"`] : [])),
  ]);
}

describe.each([
  ["a quarter of a laptop's screen", QUARTER, page],
  ["a whole page", { width: 1020, height: 520 }, page],
  ["a phone", { width: 330, height: 300 }, page],
  ["a projector at 1280×720", { width: 950, height: 540 }, lecture],
  ["a projector at 1024×768", { width: 720, height: 580 }, lecture],
])("on %s", (_, size, theme) => {
  it.each(Object.entries(EXAMPLES))("no text of %s overlaps or is clipped", (_, chart) => {
    expect(faults(chart, size, theme)).toEqual([]);
  });
});

it("keeps names apart wherever eight curves end", () => {
  const series = fc.record({ label: fc.lorem({ maxCount: 9 }), y: fc.integer({ min: 0, max: 5 }) });
  const size = fc.record({ width: fc.integer({ min: 170, max: 1100 }), height: fc.integer({ min: 180, max: 600 }) });
  fc.assert(
    fc.property(fc.array(series, { minLength: 1, maxLength: 8 }), size, (lines, size) => {
      const chart: LineChart = {
        ...delivery,
        series: lines.map(({ label, y }, style) => ({
          label,
          style,
          points: [1, 5, 9].map((x) => ({ x, y })),
          current: { x: 5, y },
        })),
      };
      expect(faults(chart, size, page)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("writes the selected design's value off every curve, wherever the curves run", () => {
  const heights = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 5, maxLength: 5 });
  const size = fc.record({ width: fc.integer({ min: 330, max: 1000 }), height: fc.integer({ min: 270, max: 600 }) });
  const curves = fc.array(heights, { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(curves, fc.nat(4), size, fc.constantFrom(page, lecture), (curves, at, size, theme) => {
      const series = curves.map((ys, style) => {
        const points = ys.map((y, x) => ({ x, y }));
        return { label: "ABCDEF"[style] ?? "", style, points, current: points[at], selected: style === 0 };
      });
      const chart: LineChart = {
        ...delivery,
        x: { label: "x", unit: "" },
        y: { label: "Size", unit: "B" },
        current: at,
        series,
      };
      expect(faults(chart, size, theme)).toEqual([]);
      const { resting = [] } = layout(kindOf(chart), chart, size, theme);
      expect(wordsOf(resting).map((text) => Number.parseInt(text, 10))).toContain(curves[0]?.[at]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("has one unit for a plot's ticks, values, read-out and table", () => {
  const series = [793, 628, 0].map((days, style) => {
    const points = [1, 5, 9].map((x) => ({ x, y: days * 86_400 }));
    return { label: `Design ${style}`, style, points, current: points[1] };
  });
  const chart: LineChart = { ...delivery, y: { label: "Battery life", unit: "s" }, series };
  const values = ["2.17 years", "1.72 years", "0 years"];
  expect(wordsOf(marksOf(chart))).toEqual(expect.arrayContaining(["Battery life (years)", ...values]));
  const { probe } = layout(kindOf(chart), chart, QUARTER, page);
  expect(probe.read(probe.start).lines.map(({ value }) => value)).toEqual(values);
  expect(
    kindOf(chart)
      .table(chart)
      .columns[2]?.write?.(628 * 86_400),
  ).toBe("1.72 years");
});

const levels = (ys: number[], y = delivery.y): LineChart => ({
  ...delivery,
  y,
  series: ys.map((y, style) => {
    const points = [1, 5, 9].map((x) => ({ x, y }));
    return { label: `Design ${style}`, style, points, current: points[1] };
  }),
});

it("marks a shared value with each design that has it, unless all do", () => {
  const marksOfEach = (ys: number[]) => {
    const { resting = [] } = layout(kindOf(delivery), levels(ys), QUARTER, page);
    return ys.map((_, style) => resting.filter((mark) => "path" in mark && mark.fill === page.series[style]).length);
  };
  expect(marksOfEach([0.2, 0.6, 0.6]), "a dot each, and a marker for the two").toEqual([1, 2, 2]);
  expect(marksOfEach([0.6, 0.6, 0.6])).toEqual([1, 1, 1]);
});

it("says which values lie beyond a locked axis, and keeps them and their names in order", () => {
  const chart = levels([0.1, 0.5, 0.8, 0.9], { ...delivery.y, range: [0.3, 0.7] });
  const downwards = wordsOf(textsOf(marksOf(chart)).toSorted((a, b) => a.y - b.y));
  expect(downwards.filter((text) => text.includes(".0%"))).toEqual([
    "90.0% (above)",
    "80.0% (above)",
    "50.0%",
    "10.0% (below)",
  ]);
  expect(downwards.filter((text) => text.startsWith("Design"))).toEqual([3, 2, 1, 0].map((at) => `Design ${at}`));
  expect(faults(chart, QUARTER, page)).toEqual([]);
});

it("says so too where the values fit only above the plot, without their unit", () => {
  const chart = levels([0.1, 0.5, 0.9], { ...delivery.y, range: [0.3, 0.7] });
  const words = wordsOf(marksOf(chart, { width: 240, height: 110 }));
  expect(words.filter((text) => /\.0/.test(text))).toEqual(["10.0↓", "50.0", "90.0↑"]);
});

it("keeps a lone typed end of an axis when all the data lie beyond it", () => {
  const domainWith = (range) => drawnRange(levels([0.4, 0.5], { ...delivery.y, range })).domain;
  expect(domainWith([0.8, undefined])[0]).toBeCloseTo(0.8, 9);
  expect(domainWith([undefined, -0.2])[1]).toBeCloseTo(-0.2, 9);
});

it("orders the names of curves that leave a locked axis by where they end", () => {
  const series = [0.8, 1, 0.9].map((last, style) => {
    return { label: `Design ${style}`, style, points: [0.1, 0.1, last].map((y, at) => ({ x: 1 + 4 * at, y })) };
  });
  const marks = marksOf({ ...delivery, y: { ...delivery.y, range: [0, 0.5] }, series });
  const downwards = wordsOf(textsOf(marks).toSorted((a, b) => a.y - b.y));
  expect(downwards.filter((text) => text.startsWith("Design"))).toEqual([1, 2, 0].map((at) => `Design ${at}`));
});

it("says which bars a locked axis cuts off", () => {
  const words = wordsOf(
    marksOf({ ...bars, value: { ...bars.value, range: [1e-7, 1e-5] }, series: bars.series.slice(0, 1) }),
  );
  expect(words.filter((text) => /above|below/.test(text))).toEqual(["42.0 µJ (above)", "0.0260 µJ (below)"]);
});

it("outlines a map's current cell where an axis ends at that point, rounded", () => {
  const count = (share: number) => marksOf({ ...heat, current: { x: heat.xs[0] * share, y: heat.ys[0] } }).length;
  expect([count(1 - 1e-6), count(0.9)]).toEqual([count(1), marksOf({ ...heat, current: undefined }).length]);
  expect(count(1)).toBeGreaterThan(count(0.9));
});

it("gives a map with no values no colour scale", () => {
  const fills = (chart: Chart) => marksOf(chart).filter((mark) => "path" in mark && mark.fill === "#440154");
  expect(fills(heat)).not.toEqual([]);
  expect(fills({ ...heat, cells: heat.cells.map(() => ({ value: null })) })).toEqual([]);
});

it("keeps what tells long names apart when it must shorten them", () => {
  const names = wordsOf(marksOf(crowded)).filter((text) => text.includes("…"));
  expect(new Set(names).size).toBe(8);
});

it("never draws NaN, whatever the numbers", () => {
  const number = fc.oneof(fc.double(), fc.constantFrom(0, 1, -1));
  const point = fc.record({ x: number, y: fc.option(number), low: number, high: number });
  const axis = fc.record({
    label: fc.constant("Axis"),
    unit: fc.constantFrom("s", "ratio", "B"),
    scale: fc.constantFrom("linear" as const, "log" as const),
    range: fc.tuple(fc.option(number, { nil: undefined, freq: 2 }), fc.option(number, { nil: undefined, freq: 2 })),
    whole: fc.boolean(),
  });
  fc.assert(
    fc.property(axis, axis, fc.array(point, { maxLength: 5 }), (x, y, points) => {
      const chart: LineChart = {
        ...annotated,
        ...{ x, y, current: points[0]?.x },
        series: [{ label: "A", style: 0, points, current: points[0] }],
        pointSets: [{ label: "B", kind: "simulated", points }],
      };
      expect(JSON.stringify(marksOf(chart)) + kindOf(chart).summary(chart)).not.toMatch(/NaN|Infinity|null|undefined/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("makes a zero on a log axis a gap with a reason, and leaves the scale to the other points", () => {
  const points = [0, 0.02, 0.05, 0.09].map((y, x) => ({ x: x + 1, y }));
  const words = wordsOf(marksOf({ ...crowded, series: [{ label: "A", style: 0, points }] }));
  expect(words).toContain("Gap: Zero and below cannot be shown on a log axis");
  expect(words).toEqual(expect.arrayContaining(["Latency (ms)", "20", "50", "100"]));
});

it("cuts a curve off at a locked range", () => {
  const marks = marksOf({ ...delivery, y: { ...delivery.y, range: [0.5, 0.9] } });
  const heights = marks.flatMap((mark) =>
    "path" in mark && mark.stroke === page.series[1] ? [...mark.path.matchAll(/[ ,]([-\d.]+)/g)] : [],
  );
  const [top, bottom] = ["90", "50"].map((tick) => textsOf(marks).find(({ text }) => text === tick)?.y ?? 0);
  expect(heights.length).toBeGreaterThan(4);
  for (const [, y] of heights) expect(Number(y)).toSatisfy((y) => y > (top ?? 0) - 13 && y < (bottom ?? 0) + 13);
});

it("gives a projector 24 px text and 3 px lines", () => {
  const marks = marksOf(delivery, { width: 950, height: 540 }, lecture);
  expect(Math.min(...textsOf(marks).map(({ size }) => size))).toBe(24);
  expect(marks).toContainEqual(expect.objectContaining({ stroke: lecture.series[0], width: 3 }));
});

it("gives each style a dash and a marker of its own", () => {
  const styles = [0, 1, 2, 3, 4, 5, 6, 7];
  expect(new Set(styles.map((style) => `${stroke(page, style, "").dash}`)).size).toBe(8);
  expect(new Set(styles.map((style) => markers(page, style, [[0, 0]]).path)).size).toBe(8);
});

/** WCAG 2.2, "relative luminance" and "contrast ratio". */
function contrast(one: string, other: string): number {
  const linear = (byte: number) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ({ r, g, b }: ReturnType<typeof rgb>) =>
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  const ratio = (luminance(rgb(one)) + 0.05) / (luminance(rgb(other)) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

it.each(Object.entries(PALETTES))("writes every label of the %s palette at 4.5:1 or more", (_, palette) => {
  for (const colour of [...palette.series, palette.ink, palette.muted]) {
    expect(contrast(colour, palette.background), colour).toBeGreaterThanOrEqual(4.5);
  }
});

it("writes a map's numbers at 4.5:1 or more on every colour of its scale", () => {
  for (let step = 0; step < 256; step++) {
    const fill = interpolateViridis(step / 255);
    expect(contrast(inkOn(fill), fill), fill).toBeGreaterThanOrEqual(4.5);
  }
});

it("walks from the current point through series and values, and says them with units", () => {
  const { probe } = layout(kindOf(delivery), delivery, QUARTER, page);
  const up = walk(probe, probe.start, "ArrowUp", false) ?? probe.start;
  expect(spoken(probe.read(up))).toBe("Packet rate: 5 packets/s. One key: 54.8%, Bottleneck: the channel");
  expect(spoken(probe.read(walk(probe, up, "End", false) ?? up))).toMatch(
    /^Packet rate: 20 packets\/s. One key: 3.65%/,
  );
  expect(walk(probe, up, "PageDown", false)).toBeUndefined();
});

it.each(Object.entries(EXAMPLES))("reads %s at every corner of its frame", (_, chart) => {
  const { probe } = layout(kindOf(chart), chart, QUARTER, page);
  for (const [x, y] of [
    [0, 0],
    [500, 0],
    [0, 230],
    [500, 230],
  ] as const) {
    expect(spoken(probe.read(probe.nearest(x, y)))).toMatch(/^(?!.*(NaN|undefined)).*\d/);
  }
});

it("wraps a gap's note or gives a brief one, and never cuts it", () => {
  const points = [
    { x: 1, y: 0.5 },
    { x: 2, y: 0 },
  ];
  const words = (width: number, height: number) =>
    wordsOf(marksOf({ ...crowded, series: [{ label: "A", style: 0, points }] }, { width, height })).join(" ");
  expect(words(200, 230)).toContain("Gap: Zero and below cannot be shown on a log axis");
  expect(words(170, 110)).toContain("Gap: no result");
});

it("gives a candidate's status once in its table", () => {
  const axis = { label: "Latency", unit: "s" };
  const points = [{ label: "A", x: 1, y: 1, category: 0, note: "Sound: encrypts." }];
  const chart: Chart = {
    kind: "scatter",
    title: "",
    x: axis,
    y: axis,
    points,
    categories: [{ label: "Sound", style: 0 }],
  };
  expect(kindOf(chart).table(chart).rows[0]?.at(-1)).toBe("Sound: encrypts.");
});
