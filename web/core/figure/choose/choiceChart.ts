/** A verdict as a chart: every candidate, marked by its protection, with the Pareto front. */

import type { Rule, ScatterChart, ScatterPoint } from "../../../chart";
import { sentences } from "../../../chart/draw/text";
import { describeProtection, STATUS_NAMES } from "../../../ui/protection";
import {
  type Catalog,
  type ChoiceVerdict,
  finishJob,
  type JudgedCandidate,
  type Need,
  type ProtectionStatus,
  type Scene,
} from "../../engine";
import { inSentence } from "..";
import { cautioned, LIST } from "../captions";
import { suitedAxis } from "../suitedAxis";
import { conclusion, describeNeed, finalistsOf, missNote, NEED_NAMES, omissions } from "./words";

const STATUSES: [ProtectionStatus, style: number][] = [
  ["sound", 2],
  ["weak", 4],
  ["broken", 1],
  ["unprotected", 0],
];

function pointsOf(verdict: ChoiceVerdict): ScatterPoint[] {
  const front = new Set(verdict.front.map(({ candidate }) => candidate.id));
  const protections = verdict.protections.map((protection) => ({
    category: STATUSES.findIndex(([status]) => status === protection.status),
    words: `${STATUS_NAMES[protection.status]}: ${describeProtection(protection)}`,
  }));
  return verdict.candidates.map(({ id, name, x, y, protection, missed }: JudgedCandidate) => ({
    label: name,
    x,
    y,
    front: front.has(id),
    muted: missed.length > 0,
    selected: id === verdict.nearestMiss?.candidate.id,
    category: protections[protection]?.category,
    note: sentences([protections[protection]?.words, missNote(missed)]),
  }));
}

export function needsNote(verdict: ChoiceVerdict, catalog: Catalog): string[] {
  const stated = verdict.settings.needs ?? {};
  const flags = (Object.keys(NEED_NAMES) as Need[]).filter((need) => stated[need as keyof typeof stated] === true);
  const tag = stated.minTagBits ? (["tagBits"] as const) : [];
  const needs = [...flags, ...tag, ...verdict.limits.map(({ need }) => need)].map((need) =>
    describeNeed(need, verdict, catalog),
  );
  return needs.length > 0 ? [`Needs: ${LIST.format(needs)}. Faint candidates fall short.`] : [];
}

export const caveatsOf = (verdict: ChoiceVerdict): string[] => [
  ...(finalistsOf(verdict).some(({ estimated }) => estimated) ? ["Named candidates rest partly on estimates."] : []),
  ...omissions(verdict),
];

export function choiceChart(verdict: ChoiceVerdict, catalog: Catalog): ScatterChart {
  const rules = (["x", "y"] as const).flatMap((axis): Rule[] =>
    verdict.limits
      .filter(({ metric, limit }) => metric === verdict.settings[axis] && limit > 0)
      .map(({ limit }) => ({ axis, value: limit, label: "Needed" })),
  );
  const axisOf = (axis: "x" | "y") => {
    const limits = rules.filter((rule) => rule.axis === axis).map(({ value }) => value);
    return suitedAxis(catalog, verdict.settings[axis], [
      ...verdict.candidates.map((candidate) => candidate[axis]),
      ...limits,
    ]);
  };
  const [x, y] = [axisOf("x"), axisOf("y")];
  return {
    kind: "scatter",
    title: `Candidates by ${inSentence(x.label)} and ${inSentence(y.label)}`,
    assumptions: verdict.assumptions.join(", "),
    ...cautioned(
      verdict.cautions,
      [],
      [...needsNote(verdict, catalog), conclusion(verdict, catalog).join(" "), ...caveatsOf(verdict)],
    ),
    sourceIds: [...new Set(finalistsOf(verdict).flatMap(({ sources }) => sources))],
    ...{ x, y, rules },
    points: pointsOf(verdict),
    categories: STATUSES.map(([status, style]) => ({ label: STATUS_NAMES[status], style })),
  };
}

/** A scene's choice with every candidate solved. */
export async function finishedChoice(scene: Scene, catalog: Catalog): Promise<ScatterChart> {
  return choiceChart(await finishJob("judgeCandidates", { scene }), catalog);
}
