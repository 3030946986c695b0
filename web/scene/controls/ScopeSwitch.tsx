import { setScope } from "../../core/document/parameters";
import { ruleOf } from "../../core/document/rules";
import { scopeOf, useOutline } from "../state";
import type { Control } from "./useControl";

/** Says whether a control moves one design or all of them, and switches between the two where that is possible. */
export function ScopeSwitch({ control: { info, value } }: { control: Control }) {
  const { scene, editScene } = useOutline();
  if (scene.designs.length < 2) return null;
  const { scope } = ruleOf(info.path);
  if (scope === "design") return <span className="scope note">this design</span>;
  if (scope === "shared" || value === null) return null;

  const isOwn = scopeOf(scene, info.path) === "design";
  return (
    <button
      type="button"
      className="scope scope-switch note"
      title={isOwn ? "Give this value to every design" : "Change it for the selected design only"}
      onClick={() => editScene((draft) => setScope(draft, info.path, isOwn ? "shared" : "design", value))}
    >
      <span className="visually-hidden">Sets </span>
      {isOwn ? "this design" : "all designs"}
    </button>
  );
}
