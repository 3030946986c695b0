import { type Overlay, useCall } from "../../core/engine";
import { describeDeviation } from "../../core/overlay/deviation";
import { describeOverlay } from "../../core/overlay/showing";
import { useCatalog, useScene } from "../../scene/state";

/** How far the scene's model lies from each overlay, in words; nothing while that is being worked out. */
export function useDeviations(overlays: Overlay[]): string[] {
  const catalog = useCatalog();
  const { scene } = useScene();
  const { value, problem, pending } = useCall("compareOverlays", overlays[0] && { ...scene, overlays });
  if (pending) return [];
  return overlays.map((overlay, at) => problem?.message ?? describeDeviation(overlay, value?.[at] ?? null, catalog));
}

export function Deviations({ overlays }: { overlays: Overlay[] }) {
  const catalog = useCatalog();
  const deviations = useDeviations(overlays);
  return (
    <ul className="note" aria-label="The model against these points">
      {overlays.map((overlay, at) => (
        <li key={`${overlay.metric} ${overlay.name}`}>
          {overlay.name}: {describeOverlay(overlay, catalog)}. {deviations[at]}
        </li>
      ))}
    </ul>
  );
}
