import { useEffect } from "react";
import { isChanged, placeOf, resetScene, saveChanges, sceneAlone } from "../../core/document/scenes";
import { useDroppedAnswers } from "../../dialogs/marking/useDroppedAnswers";
import { allControls, editingLesson, notify, useGoToScene, useScene, useSignal } from "../../scene/state";
import { Button, Explained, IconButton, Toggle } from "../../ui";
import "./sceneBar.css";

/** Above the explorer's plots: the way through a document's scenes, with the caption of the one on show. */
export function SceneBar() {
  const { document, scene, editDocument, open } = useScene();
  const [place, count] = [placeOf(document), document.scenes.length];
  const changed = isChanged(document);
  const showsAll = useSignal(allControls);
  useEffect(() => () => allControls.set(false), []);

  useDroppedAnswers(Boolean(document.lab));
  const goTo = useGoToScene();

  function close() {
    open(sceneAlone(document));
    notify("The saved scenes are closed. Undo brings them back.");
  }
  return (
    <section className="scene-bar" aria-label="Scenes">
      <div className="scene-bar-row">
        <div className="scene-place">
          <IconButton icon="left" label="Previous scene" disabled={place === 0} onClick={() => goTo(place - 1)} />
          {place + 1} of {count}
          <IconButton icon="right" label="Next scene" disabled={place + 1 === count} onClick={() => goTo(place + 1)} />
        </div>
        <p className="scene-caption" aria-live="polite">
          <Explained>{scene.caption ?? ""}</Explained>
        </p>
        <div className="scene-actions">
          {Boolean(scene.controls?.shown ?? scene.controls?.hidden?.length) && (
            <Toggle label="All controls" checked={showsAll} onChange={allControls.set} />
          )}
          {changed && <Button onClick={() => editDocument(saveChanges)}>Save changes</Button>}
          <Button variant="quiet" disabled={!document.saved} onClick={() => editDocument(resetScene)}>
            Reset
          </Button>
          {(scene.step || document.lab) && (
            <Button variant="quiet" onClick={() => editingLesson.set(false)}>
              Student’s view
            </Button>
          )}
          <IconButton icon="close" label="Close the scenes, and explore from here" onClick={close} />
        </div>
      </div>
    </section>
  );
}
