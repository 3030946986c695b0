/** A sequence diagram: two lifelines, a block for each computation and an arrow for each message. */

import { cumsum, sum } from "d3-array";
import { type Box, type Mark, polygon, rectangle, segment } from "../draw/marks";
import type { Canvas, ChartKind, Panel } from "../draw/panel";
import { elide, lineHeight, sentences, textAt, textBlock, textWidth, widest, wrap } from "../draw/text";
import { formatQuantity } from "../format";
import { colourOf, type Theme } from "../theme";
import type { SequenceChart, SequenceStep } from "../types";

const SHOWN_BYTES = 16;

const time = (seconds: number) => formatQuantity(seconds, "s");
const hex = (bytes: readonly number[]) => bytes.map((byte) => byte.toString(16).padStart(2, "0"));
const endsAt = ({ steps }: SequenceChart) => [...cumsum(steps, ({ seconds }) => seconds)];

function describe({ label, seconds, message }: SequenceStep): string {
  const frames = message && message.frames > 1 ? ` in ${message.frames} frames` : "";
  return `${label}: ${message ? `${message.bytes.length} B${frames}, ` : ""}${time(seconds)}`;
}

/** As many of the first bytes as fit. */
function firstBytes(theme: Theme, bytes: readonly number[], width: number): string {
  const count = Math.min(SHOWN_BYTES, Math.floor(width / textWidth(theme, "dd ")) - 1);
  return hex(bytes.slice(0, count)).join(" ") + (bytes.length > count ? " …" : "");
}

/** `row` spans from one lifeline to the other. */
function stepMarks(theme: Theme, step: SequenceStep, lines: string[], row: Box): Mark[] {
  const [em, colour] = [theme.fontSize, colourOf(theme, step.end)];
  const [from, to, way] = step.end === 0 ? [row.left, row.right, 1] : [row.right, row.left, -1];
  const textHeight = lines.length * lineHeight(theme);
  const middle = (row.top + row.bottom) / 2;
  if (!step.message) {
    const block = {
      left: from - 0.3 * em,
      right: from + 0.3 * em,
      top: row.top + 0.15 * em,
      bottom: row.bottom - 0.15 * em,
    };
    const style = { fill: colour, anchor: step.end === 0 ? undefined : ("end" as const) };
    return [
      { path: rectangle(block), fill: colour },
      ...textBlock(theme, lines, from + way * 0.8 * em, middle - textHeight / 2, style),
    ];
  }
  const [centre, y] = [(from + to) / 2, middle + (textHeight - lineHeight(theme)) / 2];
  const back = to - way * 0.7 * em;
  const bytes = firstBytes(theme, step.message.bytes, row.right - row.left - 1.6 * em);
  return [
    ...textBlock(theme, lines, centre, y - textHeight - 0.1 * em, { fill: theme.ink, bold: true, anchor: "middle" }),
    { path: segment(from, y, back, y), stroke: theme.ink, width: 0.7 * theme.lineWidth },
    {
      path: polygon([
        [to, y],
        [back, y - 0.28 * em],
        [back, y + 0.28 * em],
      ]),
      fill: theme.ink,
    },
    textAt(theme, bytes, centre, y + 0.75 * em, { anchor: "middle" }),
  ];
}

function draw(chart: SequenceChart, { box, theme, reserved = 0 }: Canvas): Panel {
  const { steps, ends } = chart;
  const [em, line] = [theme.fontSize, lineHeight(theme)];
  const times = endsAt(chart).map(time);
  const [left, right] = [box.left + widest(theme, [...times, "Done at"]) + em, box.right - reserved - 0.4 * em];
  const top = box.top + 1.4 * line;
  const texts = steps.map((step) => wrap(theme, describe(step), right - left - 1.6 * em, { bold: !!step.message }));
  const heights = steps.map(({ message }, at) => ((texts[at]?.length ?? 1) + (message ? 1.5 : 0.3)) * line);
  const stretch = Math.max(1, (box.bottom - top) / sum(heights));
  const edges = [top, ...cumsum(heights, (height) => height * stretch)].map((edge, at) => (at ? top + edge : edge));
  const rowOf = (at: number): Box => ({ left, right, top: edges[at] ?? top, bottom: edges[at + 1] ?? top });
  const bottom = edges.at(-1) ?? top;
  const heading = (end: number, x: number, anchor?: "end") => {
    const style = { bold: true, fill: colourOf(theme, end), anchor };
    return textAt(theme, elide(theme, ends[end] ?? "", (right - left) / 2, style), x, box.top + line / 2, style);
  };
  return {
    marks: [
      textAt(theme, "Done at", left - em, box.top + line / 2, { anchor: "end" }),
      heading(0, left - 0.3 * em),
      heading(1, right + 0.3 * em, "end"),
      { path: segment(left, top, left, bottom) + segment(right, top, right, bottom), stroke: theme.axis, width: 1 },
      ...steps.flatMap((step, at) => [
        textAt(theme, times[at] ?? "", left - em, (rowOf(at).top + rowOf(at).bottom) / 2, { anchor: "end" }),
        ...stepMarks(theme, step, texts[at] ?? [], rowOf(at)),
      ]),
    ],
    bottom,
    probe: {
      columns: 1,
      rows: steps.length,
      start: { column: 0, row: -1 },
      nearest: (_, y) => ({
        column: 0,
        row: Math.max(
          0,
          steps.findLastIndex((_, at) => rowOf(at).top <= y),
        ),
      }),
      read: ({ row }) => ({
        heading: ends[steps[row]?.end ?? 0] ?? "",
        lines: [{ label: steps[row]?.label ?? "", value: time(steps[row]?.seconds ?? 0) }],
        anchor: [right, rowOf(row).top],
        marks: [{ path: rectangle(rowOf(row)), fill: theme.ink, opacity: 0.06 }],
      }),
    },
  };
}

export const sequenceKind: ChartKind<SequenceChart> = {
  draw,
  summary: ({ title, ends, steps }) =>
    sentences([
      `Sequence diagram: ${title}`,
      ...steps.map((step) => `${ends[step.end]} ${step.message ? "sends" : "computes"}. ${describe(step)}`),
    ]),
  table: ({ ends, steps }) => ({
    columns: [
      { label: "End" },
      { label: "Step" },
      { label: "Time", axis: { label: "Time", unit: "s" }, write: time },
      { label: "Bytes", axis: { label: "Bytes", unit: "" }, setting: true },
      { label: "Frames", axis: { label: "Frames", unit: "" }, setting: true },
      { label: "Hex" },
      { label: "Note" },
    ],
    rows: steps.map(({ end, label, seconds, message }) => [
      ends[end] ?? "",
      label,
      seconds,
      message?.bytes.length ?? null,
      message?.frames ?? null,
      hex(message?.bytes ?? []).join(" "),
      "",
    ]),
  }),
};
