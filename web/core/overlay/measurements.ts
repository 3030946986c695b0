/** From the text of a table to overlays: one for each measured column and each series. */

import { group, sort } from "d3-array";
import type { Catalog, Metric, Overlay, ParameterPath, Scene } from "../engine";
import { type Column, type ColumnAnswer, readColumns, type UsedColumn } from "./columns";
import { statedBars } from "./errorBars";
import { isMean, type Quantity, quantitiesOf } from "./headings";
import { type DecimalMark, isMissing, markShownBy, readWritten } from "./numbers";
import { MeasurementProblem, quoted } from "./problem";
import { type Sample, type Summary, summarised } from "./repeats";
import { seriesColumns, seriesOf } from "./series";
import { type Row, readSheet, type Sheet } from "./sheet";
import { readValues, withoutDust } from "./values";

export interface Setting {
  catalog: Catalog;
  scene: Scene;
  /** What to call the points. A file's folder and extension are dropped. */
  name?: string;
}

export interface Answers {
  decimalMark?: DecimalMark;
  /** What the error bars of repeated rows show, and which column of spread is preferred. "none" draws each row bare. */
  spread?: Summary | "none";
  /** By the column's index. */
  columns?: Readonly<Record<number, ColumnAnswer>>;
}

export interface Measurements {
  /** Empty when no table was found. */
  columns: Column[];
  /** Empty when there is a problem. */
  overlays: Overlay[];
  /** What was left out. */
  notes: string[];
  /** Some x has several rows, and no spread of its own. */
  hasRepeats?: boolean;
  problem?: MeasurementProblem;
}

const UNNAMED = "Measurements";

export function readMeasurements(text: string, setting: Setting, answers: Answers = {}): Measurements {
  const quantities = quantitiesOf(setting.catalog, setting.scene);
  let columns: Column[] = [];
  try {
    const sheet = readSheet(text, quantities);
    columns = readColumns(sheet, quantities, answers.columns);
    const [x, measured] = axesOf(columns, quantities);
    const { rows, skipped } = dataRows(sheet, x, measured);
    const labels = seriesColumns({ ...sheet, rows }, columns, x, quantities);
    const read = overlaysOf({ ...sheet, rows }, columns, [x, ...measured], labels, answers);
    const overlays = named(read.overlays, setting);
    checkLimits(overlays, setting);
    const unused = columns.filter(
      (one) =>
        !one.quantity &&
        one.samples.length > 0 &&
        (!one.answered || one.spread) &&
        ![...labels, ...read.spreadColumns].includes(one),
    );
    const wider = rows.filter(({ cells }) => cells.slice(columns.length).some((cell) => readWritten(cell)));
    const notes = [
      ...(sheet.hasRowNames
        ? ["The rows have one cell more than the headings, so the first was taken for a row name."]
        : []),
      ...(wider.length > 0 ? [`Left out: numbers beyond the last heading, as on line ${wider[0]?.line}.`] : []),
      ...(overlays.some(looksLikeFractions)
        ? ["No value is above 1%. If they are fractions, head the column with (ratio)."]
        : []),
      ...leftOut("column", unused, ({ title }) => quoted(title)),
      ...leftOut("line", skipped, ({ line, cells }) => `${line} (${quoted(cells.find(Boolean) ?? "")})`),
      ...leftOut("error bar", read.unreadable, ({ line }) => `on line ${line}`),
    ];
    return { columns, overlays, notes, hasRepeats: read.hasRepeats };
  } catch (problem) {
    if (problem instanceof MeasurementProblem) return { columns, overlays: [], notes: [], problem };
    throw problem;
  }
}

/** A spreadsheet keeps 99% as 0.99, under whatever heading. */
const looksLikeFractions = ({ metric, points }: Overlay) => metric === "delivery" && points.every(([, y]) => y <= 0.01);

function leftOut<Item>(noun: string, items: readonly Item[], describe: (item: Item) => string): string[] {
  const named = items.slice(0, 5).map(describe);
  const others = items.length > named.length ? ` and ${items.length - named.length} more` : "";
  return items.length > 0 ? [`Left out: ${noun}${items.length > 1 ? "s" : ""} ${named.join(", ")}${others}.`] : [];
}

function axesOf(columns: readonly Column[], quantities: readonly Quantity[]): [UsedColumn, UsedColumn[]] {
  const along = (axis: "x" | "y") => columns.filter((column): column is UsedColumn => column.quantity?.axis === axis);
  const [[x, rival], measured] = [along("x"), along("y")];
  const ask = (prompt: string, remedy: string) => new MeasurementProblem(prompt, remedy, { about: "column" });
  const { label, unit } = quantities[0] as Quantity;
  const found = `The columns are ${columns
    .slice(0, 8)
    .map(({ title }) => quoted(title))
    .join(", ")}.`;
  const remedy = `${found} Head them like the axes: "${label}${unit && ` (${unit})`}", "Latency (ms)".`;
  if (!x) throw ask(`No column says that it holds the x axis, ${label}.`, remedy);
  if (rival) throw ask(`${quoted(x.title)} and ${quoted(rival.title)} could both be the x axis.`, "Keep one of them.");
  const mean = columns.find(({ title }) => isMean(title));
  if (measured.length === 0 && mean)
    throw ask(`Which result is ${quoted(mean.title)} the mean of?`, `Head it like "Latency (ms)".`);
  if (measured.length === 0) throw ask("No column says that it holds a result, such as Latency.", remedy);
  // The order of the columns must not change the picture.
  return [x, sort(measured, ({ quantity }) => quantities.indexOf(quantity))];
}

const SUMMARY =
  /^(grand )?(averages?|avg|mean|median|total|sum|overall|min|max|minimum|maximum|sd|std|stdev|std\.? dev\.?)[.:]?$/i;

/** A word such as "Average" marks a summary, unless it names a series: then every row has a word in that column. */
function isSummary({ cells }: Row, rows: readonly Row[]): boolean {
  const column = cells.findIndex((cell) => SUMMARY.test(cell));
  if (column < 0) return false;
  const [first, second] = rows.slice(0, 64).filter((row) => row.cells[column] === cells[column]);
  return !(first && second) || rows.slice(0, 64).some((row) => !row.cells[column] || readWritten(row.cells[column]));
}

/** Sets aside a row of units, remarks, and a summary such as "Mean" beneath the table. */
function dataRows(sheet: Sheet, x: UsedColumn, measured: readonly UsedColumn[]) {
  const cellOf = (row: Row, { index }: Column) => row.cells[index] ?? "";
  const last = sheet.rows.findLast((row) => readWritten(cellOf(row, x)))?.line ?? 0;
  const rows: Row[] = [];
  const skipped: Row[] = [];
  for (const row of sheet.rows) {
    const hasResult = measured.some((column) => readWritten(cellOf(row, column)));
    const looksNumeric = /^[^\p{L}]*\d/u.test(cellOf(row, x)) && (hasResult || readWritten(cellOf(row, x)));
    if (isSummary(row, sheet.rows)) skipped.push(row);
    else if (looksNumeric || (hasResult && row.line < last)) rows.push(row);
    else if (hasResult || row !== sheet.rows[0]) skipped.push(row);
  }
  for (const row of rows) {
    checkWidth(sheet, row);
    if (!isMissing(cellOf(row, x))) continue;
    throw new MeasurementProblem(`Line ${row.line} has a result but no ${x.quantity.label}.`, "Fill it in.");
  }
  return { rows, skipped };
}

/** A bare "0,5" in a comma-separated row shifts every cell after it. */
function checkWidth({ separator, headings }: Sheet, { line, cells }: Row): void {
  if (separator !== "," || !cells.slice(headings.length).some((cell) => readWritten(cell))) return;
  throw new MeasurementProblem(
    `Line ${line}, ${quoted(cells.join(","))}, has more cells than the ${headings.length} columns.`,
    "If its numbers contain commas, put them in quotation marks, or part the cells with semicolons.",
  );
}

/** Each is named for its series alone. */
function overlaysOf(
  { rows, separator }: Sheet,
  columns: readonly Column[],
  [x, ...measured]: [UsedColumn, ...UsedColumn[]],
  labels: Column[],
  { decimalMark: chosen, spread: wanted }: Answers,
) {
  const written = [x, ...measured, ...columns.filter(({ spread }) => spread)].flatMap(({ index }) =>
    rows.flatMap(({ cells }) => readWritten(cells[index] ?? "") ?? []),
  );
  const marks = { chosen, shown: markShownBy(written), commaSeparated: separator === "," };
  const xs = readValues(x, rows, marks);
  const series = group(rows.keys(), (row) => seriesOf(rows[row] as Row, labels));

  const overlays: Overlay[] = [];
  const [spreadColumns, unreadable]: [Column[], Row[][]] = [[], []];
  let hasRepeats = false;
  for (const column of measured) {
    const values = readValues(column, rows, marks);
    const stated = wanted === "none" ? undefined : statedBars({ column, values }, columns, rows, marks, wanted);
    spreadColumns.push(...(stated?.columns ?? []));
    unreadable.push(stated?.unreadable ?? []);
    const twins = measured.filter((other) => other.quantity === column.quantity && other.series === column.series);
    const own = column.series || (twins.length > 1 ? `column ${twins.indexOf(column) + 1}` : "");
    for (const [label, members] of series) {
      const samples = members
        .flatMap((row): Sample[] => {
          const y = values[row];
          return y === undefined ? [] : [{ x: xs[row] as number, y, bar: stated?.bars[row] }];
        })
        .sort((a, b) => a.x - b.x || a.y - b.y);
      if (samples.length === 0) continue;
      const isStated = samples.some(({ bar }) => bar);
      const repeated = isStated ? undefined : summarised(samples, wanted === "none" ? "sd" : (wanted ?? "sd"));
      hasRepeats ||= repeated !== undefined;
      overlays.push({
        name: [label, own].filter(Boolean).join(", "),
        parameter: x.quantity.id as ParameterPath,
        metric: column.quantity.id as Metric,
        ...pointsOf((wanted !== "none" && repeated) || { samples, spread: isStated ? stated?.spread : undefined }),
      });
    }
  }
  return { overlays, spreadColumns, unreadable: unreadable.flat(), hasRepeats };
}

function pointsOf({ samples, spread }: { samples: readonly Sample[]; spread?: string }) {
  const points = samples.map(({ x, y }): [number, number] => [x, withoutDust(y)]);
  if (!spread) return { points };
  const errorBars = samples.map(({ y, bar: [low, high] = [y, y] }): [number, number] => [
    withoutDust(Math.min(low, y)),
    withoutDust(Math.max(high, y)),
  ]);
  return { points, errorBars, spread };
}

/** After the file, and unlike any name that the scene has already. */
function named(overlays: readonly Overlay[], { name = "", catalog, scene }: Setting): Overlay[] {
  const stem =
    name
      .replace(/^.*[\\/](?=.*\.\w{3,4}$)/, "")
      .replace(/\.(csv|tsv|txt|dat|xlsx)$|^-$/i, "")
      .trim() || UNNAMED;
  const isTaken = (table: string) =>
    scene.overlays?.some((other) => other.name === table || other.name.startsWith(`${table}: `));
  let table = stem;
  for (let count = 2; isTaken(table); count++) table = `${stem} ${count}`;
  const nameOf = (series: string) =>
    [...[table, series].filter(Boolean).join(": ")].slice(0, catalog.limits.nameCharacters).join("");
  return overlays.map((overlay) => ({ ...overlay, name: nameOf(overlay.name) }));
}

function checkLimits(overlays: readonly Overlay[], { catalog: { limits }, scene }: Setting): void {
  if (overlays.length === 0) throw new MeasurementProblem("There are no measurements below the header.");
  if (overlays.some(({ points }) => points.length > limits.overlayPoints)) {
    const most = limits.overlayPoints.toLocaleString("en-GB");
    throw new MeasurementProblem(
      `There are too many points: the limit is ${most} in a column.`,
      "Thin them out first.",
    );
  }
  const total = overlays.length + (scene.overlays?.length ?? 0);
  if (total <= limits.overlays) return;
  const refusal = `That would make ${total} sets of points, and a scene holds ${limits.overlays}.`;
  throw new MeasurementProblem(refusal, "Leave some columns out.", { about: "column" });
}
