import { currentScene, isStory } from "../../core/document/store";
import type { AirtollDocument } from "../../core/engine";
import { useStore } from "./SceneProvider";

/** Puts another set-up on show. Among saved scenes that is a change like any other, from which the next can be saved. */
export function useStartFrom(): (start: AirtollDocument) => void {
  const { get, open, editDocument } = useStore();
  return (start) => {
    const { document: current } = get();
    if (!isStory(current) || (current.example && current.scenes.length === 1)) return open(start);
    editDocument((draft) => {
      const { caption, step, ask } = currentScene(draft);
      draft.saved ??= currentScene(draft);
      draft.scenes[draft.current ?? 0] = { ...currentScene(start), caption, step, ask };
    });
  };
}
