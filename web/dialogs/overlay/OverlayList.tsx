import { describeOverlay, isPlotted, showOverlay } from "../../core/overlay/showing";
import { useCatalog, useScene } from "../../scene/state";
import { Button, IconButton } from "../../ui";

/** The measurements that the scene holds already. */
export function OverlayList() {
  const { scene, editScene } = useScene();
  const catalog = useCatalog();
  if (!scene.overlays?.length) return null;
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
