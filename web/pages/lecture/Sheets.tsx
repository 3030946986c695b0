import { savedScene } from "../../core/document/scenes";
import { useScene } from "../../scene/state";
import { Explanation } from "../../scene/step/Explanation";
import { Dialog } from "../../ui";
import { KEYS } from "./keys";
import { SceneCode } from "./SceneCode";

export type SheetName = "code" | "explain" | "help";

const TITLES = { code: "Open this scene", explain: "Why", help: "Keys" };

/** What lecture mode lays over the plots, in its own large type. */
export function Sheet({ name, onClose }: { name: SheetName; onClose(): void }) {
  const { document } = useScene();
  return (
    <Dialog title={TITLES[name]} onClose={onClose}>
      {name === "code" && <SceneCode onClose={onClose} />}
      {name === "explain" && <Explanation scene={savedScene(document)} />}
      {name === "help" && (
        <dl className="lecture-keys">
          {Object.values(KEYS).map(({ label, does }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      )}
    </Dialog>
  );
}
