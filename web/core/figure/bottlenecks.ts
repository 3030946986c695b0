import type { Bottleneck, Catalog } from "../engine";
import { LIST } from "./captions";

/** "the sender's crypto and the channel". */
export const stageNames = ({ bottlenecks }: Catalog, stages: readonly Bottleneck[] = []) =>
  LIST.format(stages.map((stage) => bottlenecks.find(([id]) => id === stage)?.[1] ?? stage));

/** For a table's cell: "sender's crypto and channel". */
export const withoutArticles = (names: string) => names.replaceAll("the ", "");

export const limitNote = (catalog: Catalog, limits: readonly Bottleneck[] = []) =>
  limits.length > 0 ? `Bottleneck: ${stageNames(catalog, limits)}` : undefined;
