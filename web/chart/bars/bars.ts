/** Bars lie on their sides, so that groups can have long names. */

import { max, sum } from "d3-array";
import { hairline, heading, plotBottom, xAxis, xAxisHeight } from "../draw/axes";
import { block, blockEntry } from "../draw/fills";
import { keyOf } from "../draw/key";
import { type Box, clamp, type Mark, rectangle, segment } from "../draw/marks";
import type { Canvas, ChartKind, Panel, Probe } from "../draw/panel";
import { isPlottable, offAxisNote, type Scale, type Span, scaleOf, spanOf } from "../draw/scale";
import { lineHeight, sentences, textAt, textBlock, widest, wrap } from "../draw/text";
import { formatQuantity, isNumber } from "../format";
import type { Theme } from "../theme";
import type { BarChart } from "../types";

/** Where each of a group's bars ends, stacked or not. */
export function endsOf({ series, stacked }: BarChart, group: number): (number | null)[] {
  const values = series.map((one) => one.values[group] ?? null);
  return stacked ? values.map((_, index) => sum(values.slice(0, index + 1))) : values;
}

/** A long whisker may stretch a linear axis this far beyond the bars, and is cut off there. */
const WHISKER_REACH = 1.5;

export function valueSpan(chart: BarChart): Span {
  const ends = chart.groups.flatMap((_, group) => endsOf(chart, group));
  // On a log axis the shortest bar needs a little length of its own.
  const footing = chart.value.scale === "log" ? ends.map((end) => end && end / 1.5) : [];
  const reach = chart.value.scale === "log" ? Infinity : WHISKER_REACH * (max(ends, (end) => Math.abs(end ?? 0)) ?? 0);
  const whiskers = chart.series.flatMap(({ ranges, selected = -1 }) => ranges?.[selected] ?? []);
  return spanOf(chart.value, [...ends, ...footing, ...whiskers.map((end) => clamp(end, -reach, reach))], "zero");
}

/** The numbers at the ends of a group's bars. */
export function endTexts(chart: BarChart, group: number, { write }: Span | Scale): string[] {
  return endsOf(chart, group)
    .slice(chart.stacked ? -1 : 0)
    .map((end) => write(end) + offAxisNote(chart.value, end));
}

const lanesOf = ({ stacked, series }: BarChart) => (stacked ? 1 : series.length);

function groupMarks(chart: BarChart, theme: Theme, row: Box, x: Scale, group: number): Mark[] {
  const lanes = lanesOf(chart);
  const lane = Math.min((row.bottom - row.top) / (lanes + 0.5), (lanes > 1 ? 1.5 : 2) * theme.fontSize);
  const laneTop = (index: number) => (row.top + row.bottom - lanes * lane) / 2 + (chart.stacked ? 0 : index) * lane;
  const at = (value?: number | null) =>
    isPlottable(chart.value, value) ? clamp(x(value), row.left, row.right) : row.left;
  const ends = endsOf(chart, group);
  const bars = chart.series.flatMap((series, index) => {
    if (!isNumber(series.values[group])) return [];
    const [from, to] = [at(chart.stacked ? (ends[index - 1] ?? 0) : 0), at(ends[index])];
    const top = laneTop(index) + 0.09 * lane;
    return block(
      theme,
      { ...series, style: series.styles?.[group] ?? series.style },
      {
        left: Math.min(from, to),
        right: Math.max(from, to),
        top,
        bottom: top + 0.82 * lane,
      },
    );
  });
  const whiskers = chart.series.flatMap(({ ranges, selected }, index) => {
    const range = selected === group && ranges?.[group];
    if (!range) return [];
    // Along the bar's lower edge, which leaves its number in place.
    const y = laneTop(index) + lane;
    const caps = range
      .filter((end) => at(end) === x(end))
      .map((end) => segment(at(end), y - lane / 7, at(end), y + lane / 7));
    const path = segment(at(range[0]), y, at(range[1]), y) + caps.join("");
    return hairline(theme, path, theme.ink);
  });
  const numbers = endTexts(chart, group, x).map((text, index) => {
    const end = Math.max(at(chart.stacked ? ends.at(-1) : ends[index]), at(0));
    return textAt(theme, text, end + 0.35 * theme.fontSize, laneTop(index) + lane / 2, { fill: theme.ink });
  });
  return [...bars, ...whiskers, ...(lane >= 1.1 * theme.fontSize ? numbers : [])];
}

/** A spot's row is a group. */
function barProbe(chart: BarChart, theme: Theme, x: Scale, rowOf: (group: number) => Box): Probe {
  const { top, bottom } = rowOf(0);
  return {
    columns: Math.min(1, chart.groups.length),
    rows: chart.groups.length,
    start: { column: 0, row: -1 },
    nearest: (_, y) => ({ column: 0, row: clamp(Math.floor((y - top) / (bottom - top)), 0, chart.groups.length - 1) }),
    read: ({ row }) => ({
      heading: chart.groups[row] ?? "",
      lines: chart.series.map(({ label, style, styles, values, ranges }) => ({
        label,
        style: styles?.[row] ?? style,
        value: x.write(values[row]),
        note: chart.stacked ? undefined : ranges?.[row]?.map(x.write).join(" to "),
      })),
      anchor: [rowOf(row).right, rowOf(row).top],
      marks: [{ path: rectangle(rowOf(row)), fill: theme.ink, opacity: 0.06 }],
    }),
  };
}

function draw(chart: BarChart, canvas: Canvas): Panel {
  const { box, theme, grows } = canvas;
  const { groups } = chart;
  const em = theme.fontSize;
  const span = valueSpan(chart);
  const head = heading(canvas, chart.figure === undefined || grows ? chart.groupLabel : chart.title);
  const key = keyOf(canvas, chart.series.length > 1 ? chart.series.map((series) => blockEntry(theme, series)) : []);
  const top = head.bottom - 0.7 * em;
  const nameOf = (group: string, most: number) => wrap(theme, group, 0.38 * (box.right - box.left), {}, most);
  const tallest = max(groups, (group) => nameOf(group, Infinity).length) ?? 1;
  const needed = groups.length * (Math.max(lanesOf(chart), tallest) + 0.5) * lineHeight(theme);
  const bottom = Math.max(plotBottom(canvas, top, key.height), grows ? top + needed : 0);
  const pitch = (bottom - top) / Math.max(groups.length, 1);
  const names = groups.map((group) =>
    pitch < 1.1 * em ? [] : nameOf(group, Math.max(1, Math.floor(pitch / lineHeight(theme)))),
  );
  const left = box.left + widest(theme, names.flat()) + 0.6 * em;
  const right = Math.max(
    left + 1,
    box.right -
      widest(
        theme,
        groups.flatMap((_, group) => endTexts(chart, group, span)),
      ) -
      0.4 * em,
  );
  const x = scaleOf(span, [left, right], Math.min(6, (right - left) / (4 * em)));
  const rowOf = (group: number): Box => ({ left, right, top: top + group * pitch, bottom: top + (group + 1) * pitch });
  return {
    marks: [
      ...head.marks,
      hairline(theme, x.ticks.map(({ at }) => segment(at, top, at, bottom)).join(""), theme.grid),
      ...names.flatMap((lines, group) => [
        ...textBlock(
          theme,
          lines,
          left - 0.6 * em,
          top + (group + 0.5) * pitch - (lines.length * lineHeight(theme)) / 2,
          { anchor: "end", fill: theme.ink },
        ),
        ...groupMarks(chart, theme, rowOf(group), x, group),
      ]),
      ...xAxis(
        canvas,
        { left, top, right, bottom },
        x.ticks,
        span.title + (chart.value.scale === "log" ? ", log" : ""),
      ),
      ...key.draw(bottom + xAxisHeight(theme)),
    ],
    bottom: bottom + xAxisHeight(theme) + key.height,
    probe: barProbe(chart, theme, x, rowOf),
  };
}

export const barKind: ChartKind<BarChart> = {
  draw,
  summary: ({ title, groups, series, value }) =>
    sentences([
      `Bar chart: ${title}`,
      ...groups.map(
        (group, index) =>
          `${group}: ${series.map(({ label, values }) => `${label} ${formatQuantity(values[index], value.unit)}`).join(", ")}`,
      ),
    ]),
  table(chart) {
    const { groupLabel, groups, series } = chart;
    const { axis, write } = valueSpan(chart);
    const edges = series.flatMap(({ label, ranges }) =>
      ["low", "high"].flatMap((edge, at) =>
        ranges
          ? { label: `${chart.stacked ? axis.label : label}, ${edge}`, values: ranges.map((range) => range?.[at]) }
          : [],
      ),
    );
    const all = [...series, ...edges];
    return {
      columns: [{ label: groupLabel }, ...all.map(({ label }) => ({ label, axis, write }))],
      rows: groups.map((group, index) => [group, ...all.map(({ values }) => values[index] ?? null)]),
    };
  },
};
