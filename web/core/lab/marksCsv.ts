import { sum } from "d3-array";
import type { Ask } from "../engine";
import { type Dialect, writeCsv } from "../export/csv";
import { type MarkedFile, marksOf } from "./marking";

/** What the computed marks come to, and the most that they could. Sentences are in neither. */
export function totalOf({ questions }: MarkedFile, asks: readonly Ask[]): [total: number, outOf: number] {
  const isMarked = (at: number) => questions[at]?.mark !== undefined;
  return [sum(questions, ({ mark }) => mark), sum(asks, (ask, at) => (isMarked(at) ? marksOf(ask) : 0))];
}

const count = (label: string) => ({ label, axis: { label, unit: "" }, unit: { symbol: "", size: 1 }, setting: true });

/** A row for each file. A sentence's mark is left empty, for a person. */
export function marksCsv(rows: readonly MarkedFile[], asks: readonly Ask[], dialect: Dialect = "plain"): string {
  const texts = (...labels: string[]) => labels.map((label) => ({ label }));
  const columns = [
    ...texts("File", "Student", "Status"),
    count("Total"),
    count("Out of"),
    ...asks.flatMap((ask, at) => [count(`Q${at + 1} mark (of ${marksOf(ask)})`), ...texts(`Q${at + 1} answer`)]),
    ...texts("Remarks"),
  ];
  const cells = (row: MarkedFile) => [
    row.file,
    row.student,
    row.status,
    ...(row.status === "marked" ? totalOf(row, asks) : [null, null]),
    ...asks.flatMap((_, at) => [row.questions[at]?.mark ?? null, row.questions[at]?.answer ?? ""]),
    [row.note, ...row.questions.map(({ remark }, at) => remark && `Q${at + 1}: ${remark}`)].filter(Boolean).join(" | "),
  ];
  return writeCsv({ columns, rows: rows.map(cells) }, [], dialect);
}
