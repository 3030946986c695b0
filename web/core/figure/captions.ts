/** The words that must travel with a scene's figures. */

import type { Captions, CautionNote, Chart } from "../../chart";
import { describeProtection, STATUS_NAMES } from "../../ui/protection";
import type { DesignReading } from "../engine";
import { inSentence } from "./axes";

export const LIST = new Intl.ListFormat("en-GB");

/** Cost never stands without what it buys: designs that protect alike share a clause. */
export function protectionNote(designs: readonly Pick<DesignReading, "name" | "protection">[]): string {
  const names = new Map<string, string[]>();
  for (const { name, protection } of designs) {
    const { status } = protection;
    const text = STATUS_NAMES[status] + (status === "unprotected" ? "" : ` (${describeProtection(protection)})`);
    names.set(text, [...(names.get(text) ?? []), name]);
  }
  // Names hold commas of their own, so semicolons part them.
  const clauses = [...names].map(([text, named]) =>
    names.size > 1 ? `${text}: ${named.join("; ")}.` : `Security: ${inSentence(text)}.`,
  );
  return clauses.join(" ");
}

const NO_INTERVAL = "It is not a confidence interval.";

/** What the shading round `name` means. */
export const shadingNote = (name: string) =>
  `Shading: how far ${name} could move within the ranges of the estimated constants. ${NO_INTERVAL}`;

export const whiskerNote = (name: string) => shadingNote(name).replace("Shading", "Whisker");

/** `names` are those of the designs that rest on estimates. */
export function estimateNote(names: readonly string[], shaded?: string): string[] {
  const others = names.filter((name) => name !== shaded);
  if (shaded === undefined) return others.length > 0 ? [`Resting on estimates: ${others.join("; ")}.`] : [];
  return [shadingNote(`“${shaded}”`) + (others.length > 0 ? ` Also estimated: ${others.join("; ")}.` : "")];
}

export function cautionsOf(charts: readonly Chart[]): CautionNote[] {
  return [...new Map(charts.flatMap(({ cautions }) => cautions ?? []).map((one) => [one.message, one])).values()];
}

export const messagesOf = (cautions: readonly CautionNote[]) => cautions.map(({ message }) => message);

/** Cautions lead the notes. `unsaid` is what typed names leave out. */
export function cautioned(cautions: readonly CautionNote[], unsaid: readonly string[], notes: readonly string[]) {
  const all = [...cautions, ...unsaid.map((message) => ({ message, quiet: true }))];
  return { cautions: all, notes: [...messagesOf(all), ...notes] };
}

/** The words for several plots of one scene, shown together. */
export function jointCaptions(charts: readonly Chart[]): Captions {
  const { title = "", assumptions, source } = charts[0] ?? {};
  const cautions = cautionsOf(charts);
  const notes = [...new Set([...messagesOf(cautions), ...charts.flatMap((chart) => chart.notes ?? [])])];
  const plots = charts.flatMap((chart) => {
    if (chart.kind === "line") return { value: chart.y, along: `against ${inSentence(chart.x.label)}` };
    return chart.kind === "bars" ? { value: chart.value, along: `by ${inSentence(chart.groupLabel)}` } : [];
  });
  if (!plots[0] || plots.length === 1) return { title, assumptions, notes, cautions, source };
  // A label may go on to name the baseline, which each plot's own heading then says.
  const names = plots.map(({ value: { label } }, index) => (index ? inSentence(label) : label).replace(/,.*/, ""));
  return {
    title: `${LIST.format(names)} ${plots[0].along}`,
    assumptions,
    notes,
    cautions,
    source,
  };
}
