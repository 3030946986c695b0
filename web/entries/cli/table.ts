import { CoreError, engine, type Metric } from "../../core/engine";
import { DIALECTS } from "../../core/export/csv";
import { designTable, tableAnswers } from "../../core/export/table/designTable";
import { TABLE_FORMATS, tableLatexWarning } from "../../core/export/table/formats";
import { pickScene } from "../../core/figure/picking";
import { asOption, type Command, formatOf, oneOf } from "./command";
import { checkOutput, warn, writeOutput } from "./output";
import { documentIn, readSource } from "./source";

async function metricsIn(list: string): Promise<Metric[]> {
  const { metrics } = await engine.call("catalog", null);
  if (list === "all") return metrics.map(({ id }) => id);
  const byId = Object.fromEntries(metrics.map((metric) => [metric.id, metric]));
  return list.split(",").map((id) => oneOf("Each of --columns", id.trim(), byId) as Metric);
}

export const tableCommand: Command = {
  usage: "table FILE|LINK -o OUT",
  summary: "Write the designs' table as .csv, .tex, .md or .html",
  details: `It has a row for each design on show, in the order of the page's table, with changes against
the baseline, marks on estimates, protection and cautions. The .tex file needs booktabs.

Options:
  -o, --output OUT      The file to write; its extension picks the format
  --format FORMAT       csv, tex, md or html, for -o - (standard output)
  --scene N             Which scene of a document, counting from 1
  --columns METRICS     Their ids, parted by commas, or "all"; by default the scene's own, or those it plots
  --csv DIALECT         plain, excel, excel-point or exact (base units, full precision)

Examples:
  airtoll table designs.json -o designs.tex
  airtoll table designs.json --columns energy,batteryLife,securityBytes -o -`,
  operands: 1,
  options: {
    output: { type: "string", short: "o" },
    format: { type: "string" },
    scene: { type: "string" },
    columns: { type: "string" },
    csv: { type: "string" },
  },
  async run({ operands: [source = ""], options }) {
    const { output, scene: place, columns } = options as Record<string, string | undefined>;
    if (output === undefined) throw new Error("Say where the table goes, such as -o table.tex.");
    const format = formatOf(output, options, TABLE_FORMATS, "md");
    const dialect = oneOf("--csv", options.csv ?? "plain", DIALECTS);

    await checkOutput(output, [source]);
    const document = await documentIn(await readSource(source));
    const picked = await (async () => pickScene(document, place))().catch(asOption(options));
    const scene = columns === undefined ? picked : { ...picked, columns: await metricsIn(columns) };
    const table = designTable(scene, await tableAnswers(scene));

    // A Makefile should stop at a table with nothing in it.
    if (table.rows.every(({ problem }) => problem)) {
      throw new CoreError(table.rows[0]?.problem ?? { field: "designs", message: "Every design is hidden." });
    }
    for (const { name, problem } of table.rows) if (problem) warn(`“${name}” has no result. ${problem.message}`);
    for (const { message, quiet } of table.cautions ?? []) if (!quiet) warn(message);
    if (format === "tex") tableLatexWarning(table).forEach(warn);
    await writeOutput(output, TABLE_FORMATS[format].write(table, dialect));
  },
};
