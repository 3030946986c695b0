/** A map's cells as a chart, with the words that travel with it. */

import type { Category, HeatCell, HeatChart } from "../../../chart";
import { formatQuantity, formatSetting } from "../../../chart/format";
import { withFlaw } from "../../../ui/protection";
import {
  type Catalog,
  type DesignReading,
  engine,
  finishJob,
  type MapCell,
  type ResolvedAxis,
  type Scene,
} from "../../engine";
import { inSentence, limitNote, metricAxis, parameterAxis, protectionNote } from "..";
import { cautioned, estimateNote } from "../captions";
import { suitedAxis } from "../suitedAxis";
import { type Mapped, placed } from "./mapping";

const LEVEL: Category = { label: "Too close to call", style: -1 };

/** What the colours mean, and how a solved cell reads. */
interface Colouring {
  colour: HeatChart["colour"];
  read(cell: MapCell): HeatCell;
}

export function mappedDesigns({ scene, reading, plan }: Mapped) {
  return plan.designs.map((index, place) => ({
    ...(reading.designs[index] as DesignReading),
    style: scene.designs[index]?.style ?? 0,
    name: plan.names[place] as string,
  }));
}

/** A battery lasts well on packets that are dropped unsent. */
export function lossNote({ cells }: Mapped): string[] {
  const count = cells.filter((cell) => cell?.lossy && cell.best.length === 1).length;
  return count > 0 ? [`In ${formatSetting(count)} of the cells, the best design delivers far less than another.`] : [];
}

function byValue({ scene, reading, plan: { grid, baseline: formal }, cells }: Mapped, catalog: Catalog): Colouring {
  const values = cells.map((cell) => cell?.value);
  const axis = suitedAxis(catalog, grid.metric, values);
  const [label = "", heading] = [reading.designs[scene.baseline ?? 0]?.name, formal].map(
    (baseline) => `${axis.label}, change over ${baseline}`,
  );
  return {
    colour: grid.baseline ? { label, heading, unit: "ratio" } : axis,
    read: ({ value = null, limits }) => ({ value, note: limitNote(catalog, limits) }),
  };
}

function byWinner(mapped: Mapped, catalog: Catalog): Colouring {
  const { metric } = mapped.plan.grid;
  const { label, unit } = metricAxis(catalog, metric);
  const designs = mappedDesigns(mapped);
  const categories = designs.map(({ name, style, protection: { status } }) => ({
    label: withFlaw(name, status),
    style,
  }));
  const best = catalog.metrics.find(({ id }) => id === metric)?.better === "higher" ? "Highest" : "Lowest";
  return {
    colour: { label: `${best} ${inSentence(label)}`, categories: [...categories, LEVEL], amount: { label, unit } },
    read({ value, lossy, best: [first = 0, ...level] }) {
      const amount = formatQuantity(value, unit);
      if (level.length === 0)
        return { value: first, amount: value, note: lossy ? `${amount}, but it delivers far less` : amount };
      const names = [first, ...level].map((index) => designs[index]?.name);
      return { value: categories.length, amount: value, note: `${amount}: ${names.join("; ")}` };
    },
  };
}

export function mapChart(mapped: Mapped, catalog: Catalog): HeatChart {
  const { reading, plan, cells } = mapped;
  const { xs, ys, metric } = plan.grid;
  const axisOf = ({ parameter, scale }: ResolvedAxis) => ({ ...parameterAxis(catalog, parameter), scale });
  const [x, y] = [axisOf(plan.x), axisOf(plan.y)];
  const { colour, read } = (plan.winner ? byWinner : byValue)(mapped, catalog);
  const designs = mappedDesigns(mapped);
  const estimated = designs.filter(({ band }) => band && band[0][metric] !== band[1][metric]).map(({ name }) => name);
  const drawn = (cell: MapCell, place: number): HeatCell => {
    const shown = cell.gap ? { value: null, note: cell.gap } : read(cell);
    const isStandIn = place !== cell.row * xs.length + cell.column;
    return isStandIn ? { ...shown, note: "Not computed yet: this is a neighbour's value" } : shown;
  };
  return {
    kind: "heat",
    title: `${colour.label}${plan.grid.baseline ? "," : ""} against ${inSentence(x.label)} and ${inSentence(y.label)}`,
    assumptions: plan.assumptions.join(", "),
    ...cautioned(mapped.cautions, plan.unsaid, [
      ...lossNote(mapped),
      ...estimateNote(estimated),
      protectionNote(designs),
    ]),
    sourceIds: reading.sources,
    ...{ x, y, xs, ys, colour },
    cells: cells.map((cell, place) => cell && drawn(cell, place)),
    current: plan.current ? { x: plan.current[0], y: plan.current[1] } : undefined,
  };
}

/** A scene's map with every cell solved. */
export async function finishedMap(scene: Scene, catalog: Catalog): Promise<HeatChart> {
  const [reading, map] = await Promise.all([engine.call("readScene", scene), finishJob("solveMap", { scene })]);
  return mapChart(placed(scene, reading, map), catalog);
}
