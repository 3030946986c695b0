import type { Derivation, Given, WorkingStep } from "../../core/engine";

function stepLines({ name, formula, numbers, result, solved }: WorkingStep, index: number): string {
  const forms = solved ? [`${result} (from the network model)`] : [...new Set([formula, numbers, result])];
  return [`${index + 1}. ${name}`, ...forms.map((form) => `   = ${form}`)].join("\n");
}

function givenLine({ name, owner, shown, origin, range, source }: Given): string {
  const remarks = [origin, range, source?.short].filter(Boolean).join("; ");
  return `${name}${owner ? ` (${owner})` : ""} = ${shown}${remarks && `  [${remarks}]`}`;
}

/** The working as plain text, to paste into a report. */
export function workingAsText(heading: string, { steps, given }: Derivation): string {
  const paragraphs = [heading, steps.map(stepLines).join("\n"), given.map(givenLine).join("\n")];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
