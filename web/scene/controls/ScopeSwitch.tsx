import { canChangeScope, isAlwaysOwn, setScope } from "../../core/document/parameters";
import { givenValue, scopeOf, useScene } from "../state";
import type { Control } from "./useControl";

/** Says whether a control moves one design or all of them, and switches between the two where that is possible. */
export function ScopeSwitch({ control: { info, value } }: { control: Control }) {
  const { scene, editScene } = useScene();
  if (scene.designs.length < 2) return null;
  if (isAlwaysOwn(info.path)) return <span className="scope note">this design</span>;
  if (!canChangeScope(info.path) || value === null) return null;

  const isOwn = scopeOf(scene, info.path) === "design";
  const clock = givenValue(scene, info.path.replace(".hardware", ".clockMhz"));
  return (
    <button
      type="button"
      className="scope scope-switch note"
      title={isOwn ? "Give this value to every design" : "Change it for the selected design only"}
      onClick={() => editScene((draft) => setScope(draft, info.path, isOwn ? "shared" : "design", value, clock))}
    >
      <span className="visually-hidden">Sets </span>
      {isOwn ? "this design" : "all designs"}
    </button>
  );
}
