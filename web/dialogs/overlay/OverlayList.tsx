import { describeOverlay, isPlotted, showOverlay } from "../../core/overlay/showing";
import { useCatalog, useReading, useScene } from "../../scene/state";
import { Button, IconButton, Select } from "../../ui";
import { useDeviations } from "./Deviations";

/** The measurements that the scene holds already. */
export function OverlayList() {
  const { scene, editScene } = useScene();
  const catalog = useCatalog();
  const deviations = useDeviations(scene.overlays ?? []);
  const reading = useReading().value;
  if (!scene.overlays?.length) return null;
  const designs = scene.designs.map(({ style }, at) => ({
    value: `${style}`,
    label: reading?.designs[at]?.name ?? "",
  }));
  const compareWith = (index: number, style: string) =>
    editScene((draft) => Object.assign(draft.overlays?.[index] ?? {}, { style: style ? Number(style) : undefined }));
  return (
    <section className="overlay-list">
      <h3>In this scene</h3>
      <ul>
        {scene.overlays.map((overlay, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: overlays have no identity but their place
          <li key={index}>
            <div>
              {overlay.name}
              <p className="note">{describeOverlay(overlay, catalog)}</p>
              <p className="note">{deviations[index]}</p>
              {designs.length > 1 && (
                <Select
                  inline
                  label="Compare with"
                  value={designs.find(({ value }) => value === `${overlay.style}`)?.value ?? ""}
                  options={[{ value: "", label: "Its namesake, or the nearest" }, ...designs]}
                  onChange={(style) => compareWith(index, style)}
                />
              )}
            </div>
            {(scene.relative || !isPlotted(overlay, scene)) && (
              <Button variant="link" onClick={() => editScene((draft) => showOverlay(draft, overlay, catalog))}>
                Show
              </Button>
            )}
            <IconButton
              icon="close"
              label={`Remove ${overlay.name}: ${describeOverlay(overlay, catalog)}`}
              onClick={() => editScene((draft) => draft.overlays?.splice(index, 1))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
