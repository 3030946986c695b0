/** A verdict in sentences. */

import { formatBeside, formatSetting } from "../../../chart/format";
import type { Catalog, ChoiceVerdict, Finalist, Need } from "../../engine";
import { inSentence, metricAxis } from "..";
import { LIST } from "../captions";

/** Each follows "the need for". */
export const NEED_NAMES: Record<Need, string> = {
  confidentiality: "secrecy",
  integrity: "integrity",
  replay: "replay protection",
  sound: "a sound suite",
  tagBits: "tag length",
  freshKeys: "fresh keys",
  forwardSecrecy: "forward secrecy",
  resistsGuessing: "resistance to guessing",
  postQuantum: "quantum resistance",
  batteryLife: "battery life",
  latency: "latency",
  deadline: "95th percentile of latency",
  delivery: "delivery",
};

const counted = (count: number, noun: string) => `${formatSetting(count)} ${noun}${count === 1 ? "" : "s"}`;
const limitOf = ({ limits }: ChoiceVerdict, need: Need) => limits.find((limit) => limit.need === need);

/** "secrecy", or "latency of at most 20 ms". */
export function describeNeed(need: Need, verdict: ChoiceVerdict, catalog: Catalog): string {
  if (need === "tagBits") return `a tag of at least ${verdict.settings.needs?.minTagBits} bits`;
  const bound = limitOf(verdict, need);
  const metric = catalog.metrics.find(({ id }) => id === bound?.metric);
  if (!bound || !metric) return NEED_NAMES[need];
  const side = metric.better === "lower" ? "at most" : "at least";
  return `${NEED_NAMES[need]} of ${side} ${formatSetting(bound.limit, metric.unit)}`;
}

export const missNote = (missed: readonly Need[]) =>
  missed.length > 0 && `Falls short on ${LIST.format(missed.map((need) => NEED_NAMES[need]))}`;

function shortfalls({ candidate, values }: Finalist, verdict: ChoiceVerdict, catalog: Catalog): string {
  const lacks = candidate.missed.filter((need) => need !== "tagBits" && !limitOf(verdict, need));
  const clauses = candidate.missed.flatMap((need) => {
    const bound = limitOf(verdict, need);
    if (need === "tagBits") return `its tag has ${verdict.protections[candidate.protection]?.tagBits} bits`;
    if (!bound) return need === lacks[0] ? `it lacks ${LIST.format(lacks.map((one) => NEED_NAMES[one]))}` : [];
    const { metric, limit } = bound;
    return `its ${NEED_NAMES[need]} is ${formatBeside(values[metric], limit, metricAxis(catalog, metric).unit)}`;
  });
  return lacks.length > 1 ? clauses.join("; ") : LIST.format(clauses);
}

/** A battery lasts well on packets that are dropped unsent, so a front that ignores delivery may be led by such designs. */
function lossWarning({ front, limits }: ChoiceVerdict): string {
  const lossy = front.filter((finalist) => finalist.lossy).length;
  if (lossy === 0 || limits.some(({ need }) => need === "delivery")) return "";
  const who = front.length === 1 ? "it loses" : `${formatSetting(lossy)} of them ${lossy === 1 ? "loses" : "lose"}`;
  return ` But ${who} most packets: set a need for delivery.`;
}

const unplaced = ({ impossible }: ChoiceVerdict) =>
  impossible && `${counted(impossible[0], "candidate")} cannot be placed. For example: ${impossible[1]}`;

/** Then that, and no need, is the main reason why none qualifies. */
const isMostlyImpossible = ({ qualified, impossible, candidates }: ChoiceVerdict) =>
  qualified === 0 && (impossible?.[0] ?? 0) > candidates.length;

/** The answer, and then what stands behind it. */
export function conclusion(verdict: ChoiceVerdict, catalog: Catalog): [answer: string, detail: string] {
  const { qualified, front, exclusions, nearestMiss, progress } = verdict;
  const among = counted(progress.done, "candidate") + (progress.done < progress.total ? " so far" : "");
  const isRough = verdict.cautions.some(({ kind }) => kind === "needs-simulation");
  const rough = isRough ? " The equations are rough here: open a candidate to have it simulated." : "";
  if (qualified > 0) {
    const axes = LIST.format(
      new Set([verdict.settings.x, verdict.settings.y].map((id) => inSentence(metricAxis(catalog, id).label))),
    );
    const unbeaten = front.length === 1 ? "One is best" : `${formatSetting(front.length)} are unbeaten`;
    return [
      `${formatSetting(qualified)} of ${among} ${qualified === 1 ? "meets" : "meet"} your needs.`,
      `${unbeaten} on ${axes}.${lossWarning(verdict)}${rough}`,
    ];
  }
  const [strictest] = exclusions;
  if (!strictest || !nearestMiss) return [`Of ${among}, none can run here.`, verdict.impossible?.[1] ?? ""];
  return [
    `Of ${among}, none meets your needs.`,
    (isMostlyImpossible(verdict) ? `${unplaced(verdict)} Of the rest, the` : "The") +
      ` need for ${describeNeed(strictest.need, verdict, catalog)} excludes most (${formatSetting(strictest.count)}). ` +
      `The nearest miss is ${nearestMiss.candidate.name}: ${shortfalls(nearestMiss, verdict, catalog)}.${rough}`,
  ];
}

/** What is not on the plot, a sentence each. */
export function omissions(verdict: ChoiceVerdict): string[] {
  const broken = verdict.brokenSuitesLeftOut;
  return [
    broken > 0 && `${counted(broken, "suite")} ${broken === 1 ? "is" : "are"} broken as published, and left out.`,
    !isMostlyImpossible(verdict) && unplaced(verdict),
  ].filter((sentence) => typeof sentence === "string");
}

/** The candidates that are shown in full: the front, or else the nearest miss. */
export const finalistsOf = ({ front, nearestMiss }: ChoiceVerdict) => (nearestMiss ? [nearestMiss] : front);
