import { group, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Timeline, TimelineStep } from "../../../core/engine";

export type TimeScale = "true" | "stretched";

/** Positions are shares of the track's width. */
export interface TimeAxis {
  at(seconds: number): number;
  /** Stretches in which none of the packets exists, cut short. */
  breaks: { from: number; to: number; seconds: number }[];
  isCut(seconds: number): boolean;
  ticks: { at: number; seconds: number }[];
}

const WIDEST_BREAK = 0.04;
const TICK_SPACING = 0.2;

/** Stretched, each interval is as wide as the square root of its length, so that an ACK shows beside a long queue. */
export function timeAxis(steps: readonly TimelineStep[], scale: TimeScale): TimeAxis {
  const moments = [...new Set(steps.flatMap((step) => [step.startSeconds, step.endSeconds]))].sort((a, b) => a - b);
  const lives = [...groupByPacket(steps).values()].map(extent);
  const intervals = moments.slice(1).map((end, index) => {
    const start = moments[index] as number;
    const idle = !lives.some((life) => life.start <= start && end <= life.end);
    return { start, end, idle, weight: scale === "true" ? end - start : Math.sqrt(end - start) };
  });
  const widestBreak = WIDEST_BREAK * sum(intervals.filter(({ idle }) => !idle).map(({ weight }) => weight));
  const widths = intervals.map(({ idle, weight }) => (idle ? Math.min(weight, widestBreak) : weight));
  const total = sum(widths) || 1;
  const positions = moments.map((_, index) => sum(widths.slice(0, index)) / total);
  const at = scaleLinear(moments, positions).clamp(true);

  const cut = intervals.filter(({ idle, weight }) => idle && weight > widestBreak);
  const ticks: TimeAxis["ticks"] = [];
  for (const seconds of moments) {
    if (at(seconds) - (ticks.at(-1)?.at ?? -1) >= TICK_SPACING) ticks.push({ at: at(seconds), seconds });
  }
  return {
    at,
    ticks,
    breaks: cut.map(({ start, end }) => ({ from: at(start), to: at(end), seconds: end - start })),
    isCut: (seconds) => cut.some(({ start, end }) => start < seconds && seconds < end),
  };
}

/** One packet's steps at one node. */
export interface Visit {
  packet: number;
  start: number;
  steps: TimelineStep[];
}

/** A lane's visits, on as few rows as keep them and their labels apart. */
export function laneRows(timeline: Timeline, lane: number, axis: TimeAxis): Visit[][] {
  const LABEL_ROOM = 0.08;
  const rows: { end: number; visits: Visit[] }[] = [];
  for (const [packet, steps] of groupByPacket(timeline.steps.filter((step) => step.lane === lane))) {
    const { start, end } = extent(steps);
    const free = rows.find((row) => axis.at(row.end) + LABEL_ROOM <= axis.at(start));
    const visit = { packet, start, steps };
    if (free) Object.assign(free, { end, visits: [...free.visits, visit] });
    else rows.push({ end, visits: [visit] });
  }
  return rows.map((row) => row.visits);
}

/** Where a step is drawn. The mark of a packet's fate makes way for an ACK that it would hide. */
export function placeOf(step: TimelineStep, visit: Visit, { at }: TimeAxis): [number, number] {
  const MARK_ROOM = 0.04;
  const [from, to] = [at(step.startSeconds), at(step.endSeconds)];
  const isHidden = (other: TimelineStep) =>
    other.activity.startsWith("ack") && at(other.endSeconds) > from && at(other.startSeconds) < from + MARK_ROOM;
  const ack = (step.activity === "delivered" || step.activity === "dropped") && visit.steps.find(isHidden);
  return ack ? [at(ack.endSeconds), at(ack.endSeconds)] : [from, to];
}

/** True to scale, unless that would make the frames too thin to see. */
export function readableScale(steps: readonly TimelineStep[]): TimeScale {
  const THINNEST_FRAME = 0.025;
  const { at } = timeAxis(steps, "true");
  const tooThin = (step: TimelineStep) =>
    step.activity === "sending" && at(step.endSeconds) - at(step.startSeconds) < THINNEST_FRAME;
  return steps.some(tooThin) ? "stretched" : "true";
}

function groupByPacket(steps: readonly TimelineStep[]): Map<number, TimelineStep[]> {
  return group(steps, (step) => step.packet);
}

function extent(steps: readonly TimelineStep[]) {
  return {
    start: Math.min(...steps.map((step) => step.startSeconds)),
    end: Math.max(...steps.map((step) => step.endSeconds)),
  };
}
