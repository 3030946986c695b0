/** A scene's designs at the current point, with all the words that must travel with the numbers. */

import type { Captions } from "../../../chart";
import { formatChange, formatIn, formatQuantity, NO_VALUE } from "../../../chart/format";
import { displayUnit } from "../../../chart/units";
import {
  type BibliographyEntry,
  type Catalog,
  type DesignReading,
  engine,
  type MetricInfo,
  type Scene,
  type SceneReading,
  solveInFull,
} from "../../engine";
import { inSentence, protectionNote, stageNames } from "../../figure";
import { cautioned, LIST } from "../../figure/captions";
import { sourceLine } from "../sheet";
import { sorted, tableMetrics } from "./rows";

export interface TableRow extends DesignReading {
  isBaseline: boolean;
  /** What limits it, if anything does. */
  bottleneck?: string;
}

/** One metric, as text with a cell for each row. */
export interface TableColumn extends MetricInfo {
  /** The unit of every cell. Where the page shows several, it is empty and each cell has its own. */
  symbol: string;
  values: string[];
  /** Absent when there is nothing to compare with the baseline. */
  changes?: string[];
}

export interface DesignTable extends Captions {
  rows: TableRow[];
  columns: TableColumn[];
  /** The baseline's name. */
  baseline: string;
  /** All the notes, and last the source. */
  footnotes: string[];
}

/** What the core says of a scene, whatever the table's columns and order. */
export interface TableAnswers {
  catalog: Catalog;
  reading: SceneReading;
  conditions: string[];
  sources: BibliographyEntry[];
}

const ESTIMATE_MARK = "≈";

/** As on the page, a range too narrow to show in three digits goes unmarked. */
export function isEstimate({ band }: DesignReading, { id, unit }: MetricInfo): boolean {
  const [low, high] = (band ?? []).map((edge) => formatQuantity(edge[id], unit));
  return low !== high;
}

function columnOf(metric: MetricInfo, rows: readonly TableRow[]): TableColumn {
  const { id, unit } = metric;
  const units = new Set(rows.flatMap(({ values }) => (values[id] ? displayUnit(unit, values[id]) : [])));
  const symbols = new Set([...units].map(({ symbol }) => symbol));
  const [shared] = symbols.size > 1 ? [] : [...units, displayUnit(unit, 0)];
  const write = (value: number | null) =>
    shared ? formatIn(value, unit, { ...shared, symbol: "" }) : formatQuantity(value, unit);
  const change = ({ isBaseline, overBaseline }: TableRow) =>
    isBaseline ? "" : overBaseline[id] === null ? NO_VALUE : formatChange(100 * overBaseline[id]);
  return {
    ...metric,
    symbol: shared?.symbol ?? "",
    values: rows.map((row) => (isEstimate(row, metric) ? `${ESTIMATE_MARK}\u00a0` : "") + write(row.values[id])),
    changes: rows.some((row) => !row.isBaseline && row.overBaseline[id] !== null) ? rows.map(change) : undefined,
  };
}

function bottleneckNotes(rows: readonly TableRow[]): string[] {
  return [...new Set(rows.flatMap(({ bottleneck }) => bottleneck ?? []))].map((limit) => {
    const names = rows.filter(({ bottleneck }) => bottleneck === limit).map(({ name }) => name);
    return `Limited by ${limit}: ${names.length < rows.length ? names.join("; ") : "every design"}.`;
  });
}

export function designTable(scene: Scene, { catalog, reading, conditions, sources }: TableAnswers): DesignTable {
  const all = reading.designs.map((design, index) => ({
    ...design,
    isBaseline: index === (scene.baseline ?? 0),
    bottleneck: stageNames(catalog, design.report?.limits) || undefined,
  }));
  const rows = sorted(
    all.filter((_, index) => !scene.designs[index]?.hidden),
    scene.sort,
  );
  const columns = tableMetrics(scene, catalog).map((metric) => columnOf(metric, rows));
  const baseline = all.find(({ isBaseline }) => isBaseline)?.name ?? "";
  const hasEstimates = rows.some((row) => columns.some((column) => isEstimate(row, column)));
  const words = cautioned(
    reading.notices.filter(({ kind }) => kind),
    reading.unsaid,
    [
      ...rows.flatMap(({ name, problem }) => (problem ? `“${name}” has no result. ${problem.message}` : [])),
      ...(columns.some(({ changes }) => changes) ? [`Changes are against “${baseline}”.`] : []),
      ...(hasEstimates ? [`${ESTIMATE_MARK} marks a value that rests on an estimate.`] : []),
      ...bottleneckNotes(rows),
      ...(rows.length > 0 ? [protectionNote(rows)] : []),
    ],
  );
  const labels = columns.map(({ label }, index) => (index ? inSentence(label) : label));
  const title = scene.caption || `${labels.length > 4 ? "Results" : LIST.format(labels)} by design`;
  const source = sources.map(({ short }) => short).join("; ");
  const footnotes = [...words.notes, sourceLine({ title, source })];
  return { title, assumptions: conditions.join(", "), ...words, footnotes, rows, columns, baseline };
}

/** With rough points simulated, as the page has them once it is at rest. */
export async function tableAnswers(scene: Scene): Promise<TableAnswers> {
  const [catalog, { reading }, conditions] = await Promise.all([
    engine.call("catalog", null),
    solveInFull(scene),
    engine.call("tableConditions", scene),
  ]);
  return { catalog, reading, conditions, sources: await engine.call("bibliography", reading.sources) };
}
