import { goToScene, isChanged, placeOf } from "../../core/document/scenes";
import { useStore } from "./SceneProvider";
import { notify } from "./screen";

/** Shows another of an author's scenes, and says so if that leaves changes unsaved. */
export function useGoToScene(): (index: number) => void {
  const store = useStore();
  return (index) => {
    const { document } = store.get();
    if (index !== placeOf(document) && isChanged(document)) {
      notify("The scene that you left is back as it was saved. Undo returns to your changes.");
    }
    store.editDocument((draft) => goToScene(draft, index));
  };
}
