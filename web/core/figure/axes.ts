/** A parameter or a metric of the catalog, as a chart's axis. */

import type { Axis } from "../../chart";
import type { Catalog, Metric, ParameterAxis } from "../engine";

const OWNERS: Record<string, string> = { receiver: "Receiver", accessPoint: "Access point" };

/** "Packet rate" within a sentence, leaving "MAC queue" as it is. */
export const inSentence = (label: string) => label.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());

export function parameterAxis(catalog: Catalog, path: ParameterAxis["parameter"]): Axis {
  if (path === "design") return { label: "Design", unit: "" };
  const { label = path, unit = "", kind } = catalog.parameters.find((parameter) => parameter.path === path) ?? {};
  const owner = OWNERS[path.split(".")[0] ?? ""];
  return {
    label: owner && !label.startsWith(owner) ? `${owner} ${inSentence(label)}` : label,
    unit,
    whole: kind === "whole" || kind === "listed",
  };
}

export function metricAxis(catalog: Catalog, metric: Metric): Axis {
  const { label = metric, unit = "" } = catalog.metrics.find(({ id }) => id === metric) ?? {};
  return { label, unit };
}
