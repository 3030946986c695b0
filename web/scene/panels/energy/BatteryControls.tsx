import { NumberField, Select, Toggle } from "../../../ui";
import { findParameter, givenValue, isFree, setParameter, useCatalog, useReading, useScene } from "../../state";

const PATHS = ["battery.kind", "battery.capacityMah", "sender.powerGating"] as const;

/** The settings that decide battery life, beside the figures that they move. */
export function BatteryControls() {
  const { scene, editScene } = useScene();
  const [catalog, controls] = [useCatalog(), useReading().value?.controls];
  const [battery, capacity, gating] = PATHS.map((path) => {
    const [info, state] = [findParameter(catalog, path), controls?.[path]];
    if (!info || !state || state.unused || !isFree(scene, path)) return undefined;
    const onChange = (value: unknown) => editScene((draft) => setParameter(draft, path, value));
    return {
      info,
      value: givenValue(scene, path) ?? state.value,
      field: { label: info.label, help: info.help, onChange },
    };
  });
  return (
    <>
      {battery && <Select inline {...battery.field} value={String(battery.value)} options={battery.info.choices} />}
      {capacity && (
        <NumberField
          inline
          {...capacity.field}
          value={Number(capacity.value)}
          unit={capacity.info.unit}
          min={capacity.info.range?.[0]}
          max={capacity.info.range?.[1]}
        />
      )}
      {gating && <Toggle {...gating.field} checked={gating.value === true} />}
    </>
  );
}
