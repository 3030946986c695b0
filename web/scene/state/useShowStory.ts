import type { AirtollDocument } from "../../core/engine";
import { navigate } from "./route";
import { useStore } from "./SceneProvider";
import { editingLesson } from "./screen";

/** Goes to a lesson, a lecture or a lab, as its reader or as its author. Without a document, to the one that is open. */
export function useShowStory(): (document: AirtollDocument | undefined, isEditing?: boolean) => void {
  const { open } = useStore();
  return (document, isEditing = false) => {
    if (document) open(document);
    editingLesson.set(isEditing);
    navigate("explore");
  };
}
