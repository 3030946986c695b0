import type { Bottleneck, Catalog, Report } from "../engine";

/** "the receiver's crypto". */
export function bottleneckName({ bottlenecks }: Catalog, bottleneck: Bottleneck): string {
  return (bottlenecks as [Bottleneck, string][]).find(([id]) => id === bottleneck)?.[1] ?? bottleneck;
}

/** What limits a design: no stage, one, or two that are both overloaded. */
export const limitsOf = (report?: Report | null) => [report?.limitedBy ?? [], report?.nextLimit ?? []].flat();

/** "the sender's crypto and the channel". */
export const limitNames = (catalog: Catalog, report?: Report | null) =>
  limitsOf(report)
    .map((stage) => bottleneckName(catalog, stage))
    .join(" and ");
