import { DIALECTS } from "../../core/export/csv";
import { asksOf, type MarkedFile, markFiles } from "../../core/lab/marking";
import { marksCsv } from "../../core/lab/marksCsv";
import { type Command, oneOf } from "./command";
import { readText } from "./input";
import { checkOutput, warn, writeOutput } from "./output";
import { documentIn, readSource } from "./source";

export const markCommand: Command = {
  usage: "mark LAB ANSWERS… -o OUT.csv",
  summary: "Mark students' answer files against a lab",
  details: `LAB is the instructor's copy, which holds the answers. Each answer file gets a row, with a mark for
each question; sentences are left for a person. A damaged, repeated or foreign file gets a row that
says so, and the rest are marked. Of one student's files, the one saved last is marked.

Options:
  -o, --output OUT      The file to write, or - for standard output
  --csv DIALECT         plain, excel or excel-point

Example:
  airtoll mark lab.json answers/*.html -o marks.csv`,
  operands: 2,
  takesMore: true,
  options: { output: { type: "string", short: "o" }, csv: { type: "string" } },
  async run({ operands, options }) {
    const [lab = "", ...paths] = operands;
    if (typeof options.output !== "string") throw new Error("Say where the marks go, such as -o marks.csv.");
    const dialect = oneOf("--csv", options.csv ?? "plain", DIALECTS);
    await checkOutput(options.output, operands);
    const document = await documentIn(await readSource(lab));
    const rows: MarkedFile[] = [];
    for await (const row of markFiles(
      document,
      paths.map((name) => ({ name, read: () => readText(name) })),
    )) {
      rows.push(row);
      if (row.note) warn(`${row.file} is ${row.status}. ${row.note}`);
    }
    await writeOutput(options.output, marksCsv(rows, asksOf(document), dialect));
    if (rows.every(({ status }) => status !== "marked")) throw new Error("No file could be marked.");
  },
};
