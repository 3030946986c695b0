import { type Catalog, engine, type ParameterInfo } from "../../core/engine";
import type { Command } from "./command";

const EXAMPLES = `  airtoll
  echo '{"version": 1, "suite": {"id": "mkp-dmac", "keys": 2}, "sender": {"cores": 2}}' > scenario.json
  airtoll eval scenario.json
  airtoll eval scenario.json --simulate
  airtoll chart scenario.json -o plots.pdf
  airtoll table scenario.json -o table.tex
  airtoll pcap scenario.json -o frames.pcap
  airtoll papers --json`;

export function commandHelp({ usage, summary, details }: Command): string {
  return `Usage: airtoll ${usage}\n\n${summary}.\n\n${details}`;
}

export async function generalHelp(commands: Command[]): Promise<string> {
  const catalog = await engine.call("catalog", null);
  const sections = {
    Usage: table(commands.map(({ usage, summary }) => [`airtoll ${usage}`, summary])),
    Examples: EXAMPLES,
    "Suites (suite.id)": table(catalog.suites.map(({ id, info, protection }) => [id, protection.status, info.name])),
    "Hardware (sender.hardware)": choiceTable(catalog, "sender.hardware"),
    "Radios (sender.radio, network.radio)": choiceTable(catalog, "network.radio"),
    "Parameters (receiver and accessPoint have the sender's fields)": table(
      catalog.parameters
        .filter(({ path }) => !/^(receiver|accessPoint)\./.test(path))
        .map((parameter) => [parameter.path, valuesOf(parameter)]),
    ),
    Metrics: table(catalog.metrics.map(({ id, label, unit }) => [id, `${label} (${unit})`])),
  };
  return [
    "Airtoll shows what security costs a wireless link, and what that cost buys.",
    ...Object.entries(sections).map(([title, body]) => `${title}:\n${body}`),
    "FILE may be - for standard input. `airtoll COMMAND --help` gives a command's options.",
  ].join("\n\n");
}

function choiceTable(catalog: Catalog, path: string): string {
  const choices = catalog.parameters.find((parameter) => parameter.path === path)?.choices ?? [];
  return table(choices.map(({ value, label }) => [value, label]));
}

function valuesOf({ path, kind, range, unit, listed, choices }: ParameterInfo): string {
  if (kind === "flag") return "true, false";
  if (kind === "listed") return `${listed.join(", ")} ${unit}`;
  if (range) return `${range.join(" to ")} ${unit}`;
  return kind === "choice" && path !== "suite.id" ? choices.map(({ value }) => value).join(", ") : "see above";
}

function table(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd())
    .join("\n");
}
