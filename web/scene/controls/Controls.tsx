import { type PointerEvent, useState } from "react";
import { givenValue, networkOf } from "../../core/document/parameters";
import { numberAlongX } from "../../core/document/xAxis";
import type { Catalog, ParameterPath, Scene, SceneReading } from "../../core/engine";
import { Disclosure, onDemand } from "../../ui";
import {
  allControls,
  controlInHand,
  isShown,
  soughtControl,
  useCatalog,
  useReading,
  useScene,
  useSignal,
} from "../state";
import { ParameterControl } from "./ParameterControl";
import { useFollowingFocus } from "./useFollowingFocus";

const More = onDemand(async () => (await import("./More")).More);

const MAIN: readonly ParameterPath[] = [
  "suite.id",
  "sender.hardware",
  "suite.keys",
  "suite.chains",
  "sender.cores",
  "network.kind",
  "network.nodes",
  "traffic.payloadBytes",
  "traffic.packetsPerSecond",
];

/** What a board's owner reaches for first. */
const OF_BOARDS: readonly ParameterPath[] = ["sender.engine", "sender.wifiSleep"];

const OF_EXCHANGES: readonly ParameterPath[] = ["suite.keyExchange", "suite.rekeyHours"];
export const isOnBoard = (reading?: SceneReading) => Boolean(networkOf(reading?.controls["sender.hardware"]?.value));

/** The controls in sight: the author's choice if there is one, and otherwise the main ones that have an effect, and x. */
export function pathsInSight(scene: Scene, catalog: Catalog, reading: SceneReading | undefined): ParameterPath[] {
  const chosen = scene.controls?.shown;
  const others = catalog.parameters.map(({ path }) => path).filter((path) => !MAIN.includes(path));
  if (chosen) return [...MAIN, ...others].filter((path) => isShown(scene, path));
  const ofBoard = isOnBoard(reading) ? OF_BOARDS : [];
  const ofKeys = scene.designs.some((design) => givenValue(scene, "suite.keyExchange", design)) ? OF_EXCHANGES : [];
  const after: Partial<Record<ParameterPath, readonly ParameterPath[]>> = {
    "suite.id": ofKeys,
    "sender.hardware": ofBoard,
  };
  const all = MAIN.flatMap((path) => [path, ...(after[path] ?? [])]).filter((path) => !reading?.controls[path]?.unused);
  return [...new Set([...all, numberAlongX(scene)])].filter((path) => isShown(scene, path));
}

interface Props {
  /** Shows these in place of the scene's own choice. */
  paths?: readonly ParameterPath[];
  /** Only the controls themselves, as an embed or a lecture wants them: no "More", and no scope switches. */
  plain?: boolean;
}

const letGo = () => controlInHand.set(false);

function takeInHand({ target }: PointerEvent): void {
  if (!(target as Element).matches(".slider")) return;
  controlInHand.set(true);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, letGo, { once: true, capture: true });
}

export function Controls({ paths, plain }: Props) {
  const onShow = useScene().scene;
  const scene = useSignal(allControls) && !plain ? { ...onShow, controls: undefined } : onShow;
  const catalog = useCatalog();
  const reading = useReading().value;
  const inSight = paths ?? pathsInSight(scene, catalog, reading);
  const more = useState(false);
  const sought = useSignal(soughtControl);
  if (sought && !inSight.includes(sought) && !more[0]) more[1](true);
  return (
    <div className="controls" onPointerDown={takeInHand} {...useFollowingFocus()}>
      {inSight.map((path) => (
        <ParameterControl key={path} path={path} plain={plain} inline={!plain && path === "network.kind"} />
      ))}
      {reading && !plain && !scene.controls?.shown && (
        <Disclosure summary="More" state={more}>
          <More except={inSight} />
        </Disclosure>
      )}
    </div>
  );
}
