import type { View } from "../../core/engine";
import { useOutline } from "../../scene/state";
import { COMPARING, VIEW_NAMES, viewOf } from "../../scene/views/names";
import { Menu, Segmented } from "../../ui";

const INSIDE: [View, detail: string][] = [
  ["attack", "Change, replay and forge its frames by hand"],
  ["frame", "The bytes that it sends"],
  ["exchange", "How it gets its key"],
  ["timeline", "A few of its packets, step by step"],
];

export function ViewSwitch() {
  const { scene, editScene } = useOutline();
  const show = (view: View) => editScene((draft) => Object.assign(draft, { view }));
  const views = new Set([...COMPARING, ...(scene.experiment ? (["paper"] as const) : []), viewOf(scene)]);
  return (
    <div className="row view-switch">
      <Segmented
        label="View"
        value={viewOf(scene)}
        options={[...views].map((value) => ({ value, label: VIEW_NAMES[value] }))}
        onChange={show}
      />
      <Menu
        label="Inside"
        variant="quiet"
        items={INSIDE.map(([view, detail]) => ({ label: VIEW_NAMES[view], detail, onSelect: () => show(view) }))}
      />
    </div>
  );
}
