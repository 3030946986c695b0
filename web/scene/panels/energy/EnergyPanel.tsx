import { useState } from "react";
import { useCall } from "../../../core/engine";
import { Button, Panel, Segmented } from "../../../ui";
import { isAboutBattery } from "../../results/SceneNotices";
import { openDialog, useReading } from "../../state";
import { BatteryControls } from "./BatteryControls";
import { BreakEven } from "./BreakEven";
import { EnergyParts, type Side } from "./EnergyParts";
import { EnergyTable } from "./EnergyTable";
import "./energy.css";

const SIDES = [
  { value: "sender", label: "A sender" },
  { value: "receiver", label: "The receiver" },
  { value: "relay", label: "The relay" },
] as const;

export function EnergyPanel() {
  const [picked, setSide] = useState<Side>("sender");
  const { value: reading, request: scene } = useReading();
  const spending = useCall("spending", scene);
  const selected = reading?.designs[scene?.selected ?? 0];
  if (!reading || !scene || !selected) return null;

  const sides = SIDES.filter(({ value }) => value !== "relay" || reading.network.relays);
  const side = sides.find(({ value }) => value === picked)?.value ?? "sender";
  const end =
    side === "relay" && !reading.controls["accessPoint.hardware"]?.unused
      ? "accessPoint"
      : side === "receiver" && !scene.linkEnds
        ? side
        : "sender";
  // An answer about another list of designs would name the wrong ones.
  const story = spending.request?.designs.length === scene.designs.length ? spending.value : undefined;
  return (
    <Panel
      title="Where the energy goes"
      lede={`${selected.name}, at the current point.`}
      actions={<Segmented label="Whose energy" value={side} options={sides} onChange={setSide} />}
    >
      <div className="energy">
        <div className="stack">
          {selected.report ? <EnergyParts report={selected.report} side={side} /> : <p>{selected.problem?.message}</p>}
          {story && <BreakEven rivals={story.rivals} names={reading.designs.map(({ name }) => name)} />}
        </div>
        <div className="stack">
          <EnergyTable scene={scene} reading={reading} />
          {reading.notices
            .filter(({ kind }) => isAboutBattery(kind))
            .map(({ message }) => (
              <p key={message} className="note">
                {message}
              </p>
            ))}
          <div className="energy-controls">
            <BatteryControls />
            <Button variant="link" onClick={() => openDialog({ name: "hardware", end })}>
              See and edit the constants
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}
