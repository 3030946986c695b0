import { engine, type PaperClaim } from "../../core/engine";
import type { Command } from "./command";
import { printJson } from "./output";

export const papersCommand: Command = {
  usage: "papers [--json]",
  summary: "Set each figure of the five papers beside the core's own",
  details: `A row's role is input, derivable or inconsistent. Ours is null where the core has nothing to compute.

Options:
  --json   Print an array of {id, role, published, ours, verdict, reason, figures, ...}

Example:
  airtoll papers --json > ledger.json`,
  operands: 0,
  options: { json: { type: "boolean" } },
  async run({ options }) {
    const claims = await engine.call("paperLedger", null);
    if (options.json) printJson(claims);
    else console.log(asText(claims));
  },
};

function asText(claims: PaperClaim[]): string {
  const figures = claims.flatMap((claim) => claim.figures);
  const labelWidth = Math.max(...figures.map(({ label }) => label.length));
  const publishedWidth = Math.max(...figures.map(({ published }) => published?.length ?? 0));
  const line = (label: string, published?: string | null, ours?: string | null) =>
    `  ${label.padEnd(labelWidth)}  ${(published ?? "–").padEnd(publishedWidth)}  ${ours ?? "–"}`;

  const paragraph = (claim: PaperClaim, index: number) => [
    ...(claim.paper === claims[index - 1]?.paper ? [] : [line(claim.paper.toUpperCase(), "PUBLISHED", "OURS"), ""]),
    `${claim.id}: ${claim.subject} (${claim.place}; ${claim.role}${claim.arithmeticOnly ? ", arithmetic only" : ""})`,
    ...claim.figures.map(({ label, published, ours }) => line(label, published, ours)),
    `  → ${claim.verdict}. ${claim.reason}`,
    "",
  ];
  return claims.flatMap(paragraph).join("\n").trimEnd();
}
