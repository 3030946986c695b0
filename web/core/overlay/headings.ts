/** What a column's heading says that it holds. */

import type { Catalog, Metric, ParameterPath, Scene } from "../engine";
import { parameterAxis } from "../figure/axes";
import { findUnit } from "./units";

/** A parameter or a metric that a column may hold. */
export interface Quantity {
  id: ParameterPath | Metric;
  axis: "x" | "y";
  label: string;
  unit: string;
  /** The largest value that it can take. */
  most: number;
  /** It may lie below zero. */
  signed?: boolean;
  /** Its names, as `plain` writes them. */
  names: readonly string[];
}

export interface Heading {
  quantity: Quantity;
  /** As written; empty when the heading gives none. */
  unit: string;
  /** What tells it from other columns of the same quantity: "Board A" in "Latency: Board A (ms)". */
  series: string;
}

const OTHER_NAMES: Partial<Record<Quantity["id"], string[]>> = {
  "traffic.packetsPerSecond": ["rate", "packet rate per node", "packets/s", "offered load"],
  "traffic.payloadBytes": ["payload size", "payload length"],
  "network.nodes": ["number of nodes", "stations"],
  energy: ["energy per packet", "energy per delivered packet"],
  latency: ["delay", "end to end delay"],
  delivery: ["delivery ratio", "packet delivery ratio", "pdr", "delivered"],
  throughput: ["goodput"],
  averagePower: ["power"],
};

/** Far beyond any measurement, and small enough to draw. */
const LARGEST = 1e18;
export const LONGEST_HEADING = 400;
const SPREADS =
  "low|high|lower|upper|min|max|sd|std|stdev|stddev|std\\.? dev\\.?|sem|se|stderr|var|variance|deviation|err|error|ci|ci ?95|count|±";
/** A spread, or a change over a baseline, is not a measurement. */
const DERIVED = new RegExp(`(^|[\\s,:])(${SPREADS})$|change over`, "i");
/** How pandas and spreadsheets head the columns of a summary. */
export const STATISTIC = new RegExp(`^(mean|average|avg|median|\\d\\d%|${SPREADS})$`, "i");
export const isMean = (text: string) => /^(mean|average|avg)$/i.test(text);

/** Without case, spaces or punctuation. */
function plain(text: string): string {
  return text.toLowerCase().replace(/['’]s\b|[^\p{L}\d%]/gu, "");
}

/** Every quantity, with the scene's x axis first and the other parameters last: "Crypto time" names three. */
export function quantitiesOf(catalog: Catalog, scene: Scene): Quantity[] {
  const named = (id: Quantity["id"], ...names: string[]) => [id, ...names, ...(OTHER_NAMES[id] ?? [])].map(plain);
  const parameters = catalog.parameters.flatMap(({ path, label, unit, range }): Quantity[] => {
    if (!range) return [];
    const [group, field = ""] = path.split(".");
    const full = parameterAxis(catalog, path).label;
    const names = named(path, field, label, full, `${group} ${label}`);
    return [{ id: path, axis: "x", label: full, unit, most: range[1], names }];
  });
  const metrics = catalog.metrics.map(({ id, label, unit }): Quantity => {
    return { id, axis: "y", label, unit, most: unit === "ratio" ? 1 : LARGEST, names: named(id, label) };
  });
  const isAlongX = ({ id }: Quantity) => id === scene.x.parameter;
  return [...parameters.filter(isAlongX), ...metrics, ...parameters.filter((parameter) => !isAlongX(parameter))];
}

function byName(text: string, quantities: readonly Quantity[]): Quantity | undefined {
  const name = plain(text);
  const find = (wanted: string) => quantities.find(({ names }) => names.includes(wanted));
  return find(name) ?? find(name.replace(/^(measured|mean|average|avg)|(measured|mean|average|avg)$/g, ""));
}

/** "Latency ms", "latency_ms", "Latency in ms" or "Latency / ms". */
function withBareUnit(text: string, quantities: readonly Quantity[]): Heading | undefined {
  for (const cut of text.matchAll(/\s+in\s+|[\s_,/.]+/gi)) {
    const quantity = byName(text.slice(0, cut.index), quantities);
    const unit = text.slice(cut.index + cut[0].length).replaceAll("_", " ");
    if (quantity && findUnit(unit, quantity.unit)) return { quantity, unit, series: "" };
  }
  return undefined;
}

/** "Latency", "Latency (ms)" or "Latency [ms]". */
function withoutSeries(text: string, quantities: readonly Quantity[]): Heading | undefined {
  const [name, unit] = splitUnit(text);
  const quantity = byName(name, quantities);
  return quantity ? { quantity, unit, series: "" } : withBareUnit(text, quantities);
}

function splitUnit(text: string): [name: string, unit: string] {
  const [, name = text, unit = ""] = /^(.+?)\s*[([]\s*(?:in )?([^()[\]]*?)\s*[)\]][\s:*]*$/i.exec(text) ?? [];
  return [name, unit];
}

/** R's `read.csv` turns "Packet rate (packets/s)" into "Packet.rate..packets.s.", and "(%)" into "...". */
function undotted(text: string): string {
  const [, name, unit = ""] = /^(\p{L}[\p{L}\d._]*?)\.\.([\p{L}.]+)\.$/u.exec(text) ?? [];
  return name ? `${name.replaceAll(".", " ")} (${unit === "." ? "%" : unit.replaceAll(".", "/")})` : text;
}

export function readHeading(written: string, quantities: readonly Quantity[]): Heading | undefined {
  if (written.length > LONGEST_HEADING) return undefined;
  const heading = readName(undotted(written), quantities);
  if (!heading || isMean(heading.series)) return heading && { ...heading, series: "" };
  return DERIVED.test(heading.series) || /^\d\d%$/.test(heading.series) ? undefined : heading;
}

function readName(text: string, quantities: readonly Quantity[]): Heading | undefined {
  const whole = withoutSeries(text, quantities);
  if (whole) return whole;

  const [name, unit] = splitUnit(text);
  if (DERIVED.test(name)) return undefined;
  for (const cut of text.matchAll(/:|,| [-–—] /g)) {
    const [before, after] = [text.slice(0, cut.index).trim(), text.slice(cut.index + cut[0].length).trim()];
    const last = withoutSeries(after, quantities);
    if (last?.quantity.axis === "y") return { ...last, series: before };
    const first = withoutSeries(before, quantities);
    if (first?.quantity.axis !== "y") continue;
    return first.unit ? { ...first, series: after } : { ...first, unit, series: splitUnit(after)[0] };
  }
  return undefined;
}

/** The unit in brackets at the end of any heading. */
export const bracketedUnit = (text: string) => (text.length > LONGEST_HEADING ? "" : splitUnit(text)[1]);

/** Whether the column says which series each row belongs to. */
export const namesSeries = (text: string) =>
  /^(design|series|name|label|suite|cipher|hardware|board)$/.test(plain(text));
