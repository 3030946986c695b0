/** Which of the core's declared parameters a scene offers, and under which headings. */

import type { Option } from "../../ui";
import type { Catalog, ParameterInfo, ParameterPath, Scene, SceneReading } from "../engine";
import { parameterAxis } from "../figure";
import { followsSender } from "./parameters";
import type { AxisParameter } from "./xAxis";

const GROUP_NAMES: Record<string, string> = {
  suite: "Suite options",
  sender: "Sender",
  receiver: "Receiver",
  accessPoint: "Access point",
  network: "Network",
  traffic: "Traffic",
  other: "Pricing and battery",
};

/** Parameters under the headings of a scenario's own parts, in the order of their declaration. */
export function groupsOf(all: readonly ParameterInfo[]) {
  const groupOf = ({ path }: ParameterInfo) => Object.keys(GROUP_NAMES).find((id) => path.startsWith(`${id}.`));
  return Object.entries(GROUP_NAMES)
    .map(([id, name]) => ({ id, name, parameters: all.filter((parameter) => (groupOf(parameter) ?? "other") === id) }))
    .filter(({ parameters }) => parameters.length > 0);
}

export function findParameter(catalog: Catalog, path: AxisParameter): ParameterInfo | undefined {
  return catalog.parameters.find((parameter) => parameter.path === path);
}

/** The numeric parameters that can matter along an axis. Those in `keep` are offered whether they matter or not. */
export function axisOptions(
  scene: Scene,
  catalog: Catalog,
  controls: SceneReading["controls"] | undefined,
  keep: readonly AxisParameter[],
): Option<AxisParameter>[] {
  // A suite's option may matter to a design other than the selected one.
  const matters = (path: ParameterPath) => path.startsWith("suite.") || !controls?.[path]?.unused;
  const offered = catalog.parameters.filter(
    ({ path, range }) => range && (keep.includes(path) || (matters(path) && !followsSender(scene, path))),
  );
  return groupsOf(offered).flatMap(({ name, parameters }) =>
    parameters.map(({ path }) => ({ value: path, label: parameterAxis(catalog, path).label, group: name })),
  );
}
