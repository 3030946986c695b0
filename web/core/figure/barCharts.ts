/** A scene with the suite, the hardware or its designs along x, as charts. */

import { extent, group as groupBy } from "d3-array";
import type { Axis, BarChart, BarSeries } from "../../chart";
import { withFlaw } from "../../ui/protection";
import type { BarValue, Catalog, Figure, Scene, SceneBars } from "../engine";
import { inSentence, metricAxis, parameterAxis } from "./axes";
import { cautioned, estimateNote, protectionNote, whiskerNote } from "./captions";

/** Beyond this ratio of longest to shortest, a bar on a linear axis would be a hairline. */
const WIDE = 100;
/** The style of a bar that is no design of the scene. */
const NEUTRAL = -1;

export const hasParts = ({ bars }: SceneBars, figure: number) =>
  bars.some(({ values }) => values[figure]?.parts.length);

function valueAxis(
  catalog: Catalog,
  scene: Scene,
  answer: SceneBars,
  { metric, scale, min, max }: Figure,
  values: readonly BarValue[],
  stacked: boolean,
): Axis {
  const axis = metricAxis(catalog, metric);
  const range = [min ?? undefined, max ?? undefined] as const;
  if (scene.relative) return { label: `${axis.label}, change over ${answer.baseline}`, unit: "ratio", range };
  // Lengths on a log axis do not add up.
  if (stacked) return { ...axis, range };
  const [least = 0, most = 0] = extent(values, ({ value }) => value);
  const isOpen = !scale && range.every((end) => end === undefined) && axis.unit !== "ratio";
  if (isOpen && least > 0 && most > WIDE * least) return { ...axis, scale: "log", automatic: true };
  return { ...axis, scale: scale ?? undefined, range };
}

const rangesOf = (values: readonly BarValue[]) =>
  values.some(({ range }) => range) ? values.map(({ range }) => range) : undefined;

/** A part keeps its colour from figure to figure, whichever others are empty. */
function byPart(values: readonly BarValue[], selected: number): BarSeries[] {
  const parts = values.map((value) => value.parts as [string, number][]);
  const all = (parts.find((some) => some.length > 0) ?? []).map(([label], at) => ({
    label,
    style: PART_STYLES[at] ?? at,
    values: parts.map((some) => some[at]?.[1] ?? null),
  }));
  const used = all.filter((part) => part.values.some(Boolean));
  return used.map((part) => (part === used.at(-1) ? { ...part, ranges: rangesOf(values), selected } : part));
}

/** Crypto comes first, in the colour that it has in the read-out. */
const PART_STYLES = [1, 3, 0, 2, 4, 5, 6, 7];

/** One chart for each of the scene's figures. */
export function barCharts(scene: Scene, catalog: Catalog, answer: SceneBars): BarChart[] {
  const { groups, series, bars } = answer;
  const groupLabel = parameterAxis(catalog, scene.x.parameter).label;
  const barsOf = (group: number) => bars.slice(group * series.length, (group + 1) * series.length);
  const names = groups.flatMap((group) => series.map((one) => (one ? `${group}, ${one}` : group)));
  const statuses = bars.map(({ protection }) => protection.status);
  const tagged = (name: string, own: typeof statuses) => (new Set(own).size === 1 ? withFlaw(name, own[0]) : name);
  const ofSeries = <T>(all: readonly T[], at: number) => all.filter((_, place) => place % series.length === at);
  // Where a whole group or a whole series protects alike, it is named once.
  const isAlike = (some: typeof bars) => new Set(some.map(({ protection }) => JSON.stringify(protection))).size === 1;
  const isByGroup = groups.every((_, group) => isAlike(barsOf(group)));
  const isBySeries = series.every((_, at) => isAlike(ofSeries(bars, at)));
  const [owners, theirs] = isByGroup ? [groups, ofSeries(bars, 0)] : isBySeries ? [series, barsOf(0)] : [names, bars];
  const protections = theirs.map(({ protection }, at) => ({ name: owners[at] ?? "", protection }));

  const selected = bars.findIndex((bar) => bar.selected);

  return scene.figures.map((figure, index) => {
    const values = bars.map((bar) => bar.values[index] ?? { parts: [] });
    const stacked = Boolean(figure.stacked) && hasParts(answer, index);
    const value = valueAxis(catalog, scene, answer, figure, values, stacked);
    const gaps = groupBy(names.keys(), (at) => values[at]?.gap);
    const missing = [...gaps].flatMap(([gap, whose]) =>
      gap ? { message: `No bar for ${whose.map((at) => names[at]).join("; ")}: ${gap}` } : [],
    );
    const estimated = names.filter((_, at) => values[at]?.range);
    const byDesign = (label: string, at: number): BarSeries => ({
      label: label ? tagged(label, isByGroup ? [] : ofSeries(statuses, at)) : value.label,
      style: bars[at]?.style ?? 0,
      styles: ofSeries(bars, at).map(({ style }) => style ?? NEUTRAL),
      values: ofSeries(values, at).map((one) => one.value ?? null),
      ranges: rangesOf(ofSeries(values, at)),
      selected: ofSeries(bars, at).findIndex((bar) => bar.selected),
    });
    return {
      kind: "bars",
      figure: index,
      title: `${value.label}${scene.relative ? "," : ""} by ${inSentence(groupLabel)}`,
      assumptions: answer.assumptions.join(", "),
      sourceIds: answer.sources,
      ...cautioned([...(answer.cautions[index] ?? []), ...missing], answer.unsaid, [
        ...(values[selected]?.range ? [whiskerNote(`“${names[selected]}”`)] : []),
        ...estimateNote(estimated.length === names.length ? ["every bar"] : estimated),
        protectionNote(protections),
      ]),
      groupLabel,
      groups: stacked
        ? names.map((name, at) => tagged(name, statuses.slice(at, at + 1)))
        : groups.map((name, group) =>
            tagged(
              name,
              barsOf(group).map(({ protection }) => protection.status),
            ),
          ),
      value,
      stacked,
      series: stacked ? byPart(values, selected) : series.map(byDesign),
    };
  });
}
