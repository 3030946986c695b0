/** The words that must travel with a scene's figures. */

import type { Captions, Chart } from "../../chart";
import { describeProtection, STATUS_NAMES } from "../../ui/protection";
import type { DesignReading, Scene, SceneReading } from "../engine";
import { inSentence } from "./axes";

const LIST = new Intl.ListFormat("en-GB");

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

/** `names` are those of the designs whose curves have a band. */
export function estimateNote(names: readonly string[]): string[] {
  return names.length > 0 ? [`Resting on estimates, shaded from low to high: ${names.join("; ")}.`] : [];
}

/** The assumptions, protection and sources of the designs on show. */
export function sceneCaptions(scene: Scene, reading: SceneReading): Omit<Captions, "title"> {
  const shown = reading.designs.filter((_, index) => !scene.designs[index]?.hidden);
  return {
    assumptions: reading.assumptions.join(", "),
    notes: shown.length > 0 ? [protectionNote(shown)] : [],
    sourceIds: reading.sources,
  };
}

/** The words for several plots of one scene, shown together. */
export function jointCaptions(charts: readonly Chart[]): Captions {
  const { title = "", assumptions, source } = charts[0] ?? {};
  const notes = [...new Set(charts.flatMap((chart) => chart.notes ?? []))];
  const lines = charts.filter((chart) => chart.kind === "line");
  if (!lines[0] || lines.length === 1) return { title, assumptions, notes, source };
  // A label may go on to name the baseline, which each plot's own heading then says.
  const names = lines.map(({ y }, index) => (index ? inSentence(y.label) : y.label).replace(/,.*/, ""));
  return { title: `${LIST.format(names)} against ${inSentence(lines[0].x.label)}`, assumptions, notes, source };
}
