import { PRESET_GROUPS } from "../../content/presets";
import { workOfLastVisit } from "../../core/document/savedWork";
import { type AirtollDocument, toProblem } from "../../core/engine";
import { announced, currentScene, isStory, notify, openText, useScene } from "../../scene/state";
import { IconButton, Menu, type MenuItem } from "../../ui";

/** The menu of starting points, with undo and redo beside it: opening one can be undone like any edit. */
export function StartFrom() {
  const { document: current, open, editDocument, undo, redo, canUndo, canRedo } = useScene();
  /** Among saved scenes it is a change like any other, from which the next scene can be saved. */
  function startFrom(preset: AirtollDocument) {
    if (!isStory(current)) return open(preset);
    editDocument((draft) => {
      const { caption, step } = currentScene(draft);
      draft.saved ??= currentScene(draft);
      draft.scenes[draft.current ?? 0] = { ...currentScene(preset), caption, step };
    });
  }
  const items: MenuItem[] = PRESET_GROUPS.flatMap((presets, group) =>
    presets.map(({ about, document }, index) => ({
      label: document.title,
      detail: about,
      startsGroup: group > 0 && index === 0,
      onSelect: () => startFrom(document),
    })),
  );
  const saved = workOfLastVisit;
  if (saved) {
    const resume = () =>
      openText(saved).then(
        (opened) => open(announced(opened)),
        (error) => notify(toProblem(error).message, "error"),
      );
    items.push({ label: "Where you left off", detail: "Your last visit's work", startsGroup: true, onSelect: resume });
  }
  return (
    <div className="start-from">
      <Menu label="Start from…" items={items} />
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={redo} />
    </div>
  );
}
