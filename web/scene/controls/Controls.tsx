import { Fragment } from "react";
import { givenValue, networkOf } from "../../core/document/parameters";
import type { Catalog, ParameterPath, Scene, SceneReading } from "../../core/engine";
import { Disclosure, onDemand } from "../../ui";
import { allControls, isShown, useCatalog, useReading, useScene, useSignal } from "../state";
import { BitRateControl } from "./BitRateControl";
import { ParameterControl } from "./ParameterControl";
import { useFollowingFocus } from "./useFollowingFocus";

const More = onDemand(async () => (await import("./More")).More);

const RATE = "traffic.packetsPerSecond";
const CHAINS = "suite.chains";
const MAIN: readonly ParameterPath[] = [
  "suite.id",
  "sender.hardware",
  "suite.keys",
  CHAINS,
  "sender.cores",
  "network.kind",
  "network.nodes",
  "traffic.payloadBytes",
  RATE,
];

/** What a board's owner reaches for first. */
const OF_BOARDS: readonly ParameterPath[] = ["sender.engine", "sender.wifiSleep"];

const OF_EXCHANGES: readonly ParameterPath[] = ["suite.keyExchange", "suite.rekeyHours"];
const isOnBoard = (reading?: SceneReading) => Boolean(networkOf(reading?.controls["sender.hardware"]?.value));

/** The controls in sight: the author's choice if there is one, and otherwise the main ones and that of the x axis. */
export function pathsInSight(scene: Scene, catalog: Catalog, reading: SceneReading | undefined): ParameterPath[] {
  const chosen = scene.controls?.shown;
  const others = catalog.parameters.map(({ path }) => path).filter((path) => !MAIN.includes(path));
  if (chosen) return [...MAIN, ...others].filter((path) => isShown(scene, path));
  const main = MAIN.filter((path) => path !== CHAINS || reading?.controls[CHAINS]?.unused === null);
  const ofBoard = OF_BOARDS.filter((path) => isOnBoard(reading) && reading?.controls[path]?.unused === null);
  const ofKeys = scene.designs.some((design) => givenValue(scene, "suite.keyExchange", design)) ? OF_EXCHANGES : [];
  const after: Partial<Record<ParameterPath, readonly ParameterPath[]>> = {
    "suite.id": ofKeys,
    "sender.hardware": ofBoard,
  };
  const all = main.flatMap((path) => [path, ...(after[path] ?? [])]);
  return [...new Set([...all, scene.x.parameter])].filter((path) => isShown(scene, path));
}

interface Props {
  /** Shows these in place of the scene's own choice. */
  paths?: readonly ParameterPath[];
  /** Only the controls themselves, as an embed or a lecture wants them: no "More", and no scope switches. */
  plain?: boolean;
}

export function Controls({ paths, plain }: Props) {
  const onShow = useScene().scene;
  const scene = useSignal(allControls) && !plain ? { ...onShow, controls: undefined } : onShow;
  const catalog = useCatalog();
  const reading = useReading().value;
  const inSight = paths ?? pathsInSight(scene, catalog, reading);
  return (
    <div className="controls" {...useFollowingFocus()}>
      {inSight.map((path) => (
        <Fragment key={path}>
          <ParameterControl path={path} plain={plain} inline={!plain && path === "network.kind"} />
          {path === RATE && !plain && <BitRateControl />}
        </Fragment>
      ))}
      {reading && !plain && !scene.controls?.shown && (
        <Disclosure summary="More">
          <More except={inSight} />
        </Disclosure>
      )}
    </div>
  );
}
