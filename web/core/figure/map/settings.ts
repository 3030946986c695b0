/** The maps that people come for, and the one that a scene shows until it has its own. */

import { givenValue } from "../../document/parameters";
import type { Design, MapSettings, Scene } from "../../engine";

const RATE = "traffic.packetsPerSecond";

/** Over the plots' own range of rates, where they have one. */
function payloadByRate({ x }: Scene): Pick<MapSettings, "x" | "y"> {
  return { x: { parameter: "traffic.payloadBytes" }, y: x.parameter === RATE ? { ...x } : { parameter: RATE } };
}

export const KEYS_BY_CORES: MapSettings = {
  x: { parameter: "suite.keys" },
  y: { parameter: "sender.cores" },
  metric: "latency",
};

export const delivery = (scene: Scene): MapSettings => ({ ...payloadByRate(scene), metric: "delivery" });

const suiteOf = (scene: Scene, design?: Design) => givenValue(scene, "suite.id", design) ?? "none";
export const isDmac = (scene: Scene, design?: Design) => suiteOf(scene, design) === "mkp-dmac";

/** No security wins nearly everywhere, so it is left out wherever that still leaves a contest. */
export function winners(scene: Scene): MapSettings {
  const secured = scene.designs.filter((design) => !design.hidden && suiteOf(scene, design) !== "none");
  return { ...payloadByRate(scene), metric: "energy", winner: true, protectedOnly: secured.length > 1 };
}

/** A link may leave its map unsaid, so these defaults are part of the saved format. */
export function mapOf(scene: Scene): MapSettings {
  return scene.map ?? (isDmac(scene) ? structuredClone(KEYS_BY_CORES) : delivery(scene));
}
