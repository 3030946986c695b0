import { memo } from "react";
import { formatQuantity } from "../../chart";
import { followsSender } from "../../core/document/parameters";
import type { ParameterPath } from "../../core/engine";
import { allControls, isShown, soughtControl, useCatalog, useReading, useSignal } from "../state";
import { type Stage, stagesOf } from "./stages";
import "./system.css";

/** Less would show as 0.0% beside a delivery of three digits. */
const LEAST_LOSS = 0.0005;

/** Strokes on a 24-unit grid. */
const DRAWINGS: Record<Stage["id"], string> = {
  sensors: "M3 14h12v8H3zM6 14V8M7 14v-4h12v8h-4M10 10V5M11 10V6h11v8h-3M20 6V1.5",
  crypto: "M5 11h14v11H5zM8 11V7a4 4 0 018 0v4M12 15v3",
  queue: "M1 7h21v11H1M18 7v11M14 7v11M10 7v11",
  channel: "M3 12.5h1M7 8a7 7 0 010 9M11.5 5a12 12 0 010 15M16 2a17 17 0 010 21",
  relay: "M12 10v12M8 22h8M8 5a5.5 5.5 0 000 7M16 5a5.5 5.5 0 010 7M4.5 2a10 10 0 000 13M19.5 2a10 10 0 010 13",
  receiver: "M2 14h20v8H2zM17 14V6M13 2l4 4 4-4M5.5 18h1M9.5 18h1",
};

/** The selected design's way from the sensors to the receiver. A stage leads to its control. */
export function SystemPicture() {
  const catalog = useCatalog();
  const showsAll = useSignal(allControls);
  const { value: reading, request: scene } = useReading();
  const design = reading?.designs[scene?.selected ?? 0];
  if (!reading || !scene || !design?.report) return null;
  const controlOf = (controls: Stage["controls"]) =>
    controls.find(
      (path) => (showsAll || isShown(scene, path)) && !followsSender(scene, path) && !reading.controls[path]?.unused,
    );
  return (
    <ol className="system" aria-label={`A packet's way, with ${design.name}`}>
      {stagesOf(design.report, reading, catalog).map(({ lost, controls, ...stage }) => (
        <StageItem
          key={stage.id}
          {...stage}
          lost={lost >= LEAST_LOSS ? formatQuantity(lost, "ratio") : undefined}
          control={controlOf(controls)}
        />
      ))}
    </ol>
  );
}

type StageProps = Omit<Stage, "lost" | "controls"> & { lost?: string; control?: ParameterPath };

const StageItem = memo(function StageItem({ id, title, detail, lost, isBottleneck, control }: StageProps) {
  const Part = control ? "button" : "div";
  return (
    <li data-stage={id} data-bottleneck={isBottleneck || undefined}>
      <Part className="system-stage" onClick={control && (() => soughtControl.set(control))}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={DRAWINGS[id]} />
        </svg>
        <strong>{title}</strong> <span className="note">{detail}</span>{" "}
        {isBottleneck && <span className="system-limit">Bottleneck </span>}
        {lost && (
          <span className="system-lost">
            {lost} <span>of packets</span> lost
          </span>
        )}
      </Part>
    </li>
  );
});
