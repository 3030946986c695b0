import { type FormEvent, type MouseEvent, useState } from "react";
import { PRESETS } from "../../content/presets";
import {
  amendScene,
  isChanged,
  moveScene,
  placeOf,
  removeScene,
  resetScene,
  rewind,
  saveAsNewScene,
  saveChanges,
  savedScene,
} from "../../core/document/scenes";
import { holdsAnswers } from "../../core/lab/studentCopy";
import {
  closeDialog,
  editingLesson,
  isStory,
  openDialog,
  useCatalog,
  useGoToScene,
  useScene,
  useSignal,
} from "../../scene/state";
import { Button, Disclosure, IconButton, Notice, TextField } from "../../ui";
import { TitleField } from "../share/TitleField";
import { LabNotes } from "./LabNotes";
import { SceneSettings, UNTITLED } from "./SceneSettings";
import "./arrange.css";

/** Where an instructor saves, captions, reorders and removes scenes. */
export function ScenesPanel() {
  const { document } = useScene();
  // The list stays while its only caption is being retyped.
  const [hasList, setHasList] = useState(false);
  if (isStory(document) && !hasList) setHasList(true);
  return (
    <div className="stack">
      {hasList ? (
        <SavedScenes />
      ) : (
        <p>
          A lecture is a list of scenes. Set up the explorer, save what is on show, and do so again for the next scene.
          Present then steps through them. Scenes that ask questions make a lesson, or a lab to hand in.
        </p>
      )}
      <SaveForm />
    </div>
  );
}

/** In a lab's student view, what is on show is a student's work, which must not be saved over the question. */
function useIsStudentsView(): boolean {
  const isEditing = useSignal(editingLesson);
  return Boolean(useScene().document.lab) && !isEditing;
}

function SavedScenes() {
  const { document, editDocument } = useScene();
  const isStudents = useIsStudentsView();
  const [opened, setOpened] = useState<readonly boolean[]>([]);
  const isOpen = document.scenes.map((_, index) => opened[index] ?? false);
  return (
    <>
      <TitleField />
      {document.lab && (!isStudents || holdsAnswers(document)) && <LabNotes lab={document.lab} />}
      <ol className="scene-list" aria-label="Saved scenes">
        {document.scenes.map((_, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a scene is known by its place in the document
          <SceneRow key={index} index={index} isOpen={isOpen} setOpened={setOpened} />
        ))}
      </ol>
      {isChanged(document) && !isStudents && (
        <Notice>
          What is on show differs from scene {placeOf(document) + 1}. Save it as a new scene,{" "}
          <Button variant="link" onClick={() => editDocument(saveChanges)}>
            save the changes
          </Button>{" "}
          or{" "}
          <Button variant="link" onClick={() => editDocument(resetScene)}>
            discard them
          </Button>
          .
        </Notice>
      )}
    </>
  );
}

function SaveForm() {
  const { document, editDocument } = useScene();
  const { limits } = useCatalog();
  const [caption, setCaption] = useState("");
  const isStudents = useIsStudentsView();
  const isFull = document.scenes.length >= limits.scenes;
  const number = isStory(document) ? placeOf(document) + 2 : 1;

  function save(event: FormEvent) {
    event.preventDefault();
    editDocument((draft) => {
      // A starting point's title would not suit the scenes to come.
      if (PRESETS.some((preset) => preset.document.title === draft.title)) draft.title = UNTITLED;
      saveAsNewScene(draft, caption.trim() || `Scene ${number}`);
    });
    setCaption("");
  }
  function share() {
    editDocument(rewind);
    openDialog({ name: "share" });
  }
  return (
    <form className="stack" onSubmit={save}>
      <TextField
        label="Caption of a new scene"
        value={caption}
        maxLength={limits.textCharacters}
        hint={isFull && `A document holds ${limits.scenes} scenes.`}
        onChange={setCaption}
      />
      <div className="row">
        <Button type="submit" variant="primary" disabled={isFull}>
          Save what is on show as scene {number}
        </Button>
        {isStory(document) && (
          <Button disabled={isChanged(document) && !isStudents} onClick={share}>
            Share from the first scene…
          </Button>
        )}
      </div>
    </form>
  );
}

interface RowProps {
  index: number;
  /** Whether each scene's settings are open. They go where their scene goes. */
  isOpen: readonly boolean[];
  setOpened(isOpen: readonly boolean[]): void;
}

function SceneRow({ index, isOpen, setOpened }: RowProps) {
  const goTo = useGoToScene();
  const { document, editDocument, settle } = useScene();
  const { limits } = useCatalog();
  const [scene, name, last] = [savedScene(document, index), `scene ${index + 1}`, document.scenes.length - 1];
  /** The focus follows the scene, so that the same key moves it further. */
  const move = (by: 1 | -1) => (event: MouseEvent<HTMLElement>) => {
    editDocument((draft) => moveScene(draft, index, index + by));
    setOpened(isOpen.with(index, Boolean(isOpen[index + by])).with(index + by, Boolean(isOpen[index])));
    const row = event.currentTarget.closest("ol")?.children[index + by];
    const again = row?.querySelector<HTMLElement>(`[data-by="${by}"]:enabled`);
    (again ?? row?.querySelector("button"))?.focus();
  };
  function remove(event: MouseEvent) {
    // A double click's second half lands on the scene that has moved up.
    if (event.detail > 1) return;
    editDocument((draft) => removeScene(draft, index));
    setOpened(isOpen.toSpliced(index, 1));
  }

  function show() {
    goTo(index);
    closeDialog();
  }
  return (
    <li>
      <Button
        className="scene-number"
        variant={index === placeOf(document) ? "primary" : "default"}
        aria-label={`Show ${name}`}
        aria-current={index === placeOf(document)}
        title={`Show ${name}`}
        onClick={show}
      >
        {index + 1}
      </Button>
      <TextField
        label={`Caption of ${name}`}
        hideLabel
        placeholder="No caption"
        value={scene.caption ?? ""}
        maxLength={limits.textCharacters}
        onChange={(caption) => editDocument((draft) => amendScene(draft, index, { caption }), `caption ${index}`)}
        onBlur={settle}
      />
      <IconButton icon="up" label={`Move ${name} up`} disabled={index === 0} data-by={-1} onClick={move(-1)} />
      <IconButton icon="down" label={`Move ${name} down`} disabled={index === last} data-by={1} onClick={move(1)} />
      <IconButton icon="close" label={`Remove ${name}`} disabled={last === 0} onClick={remove} />
      <Disclosure
        state={[Boolean(isOpen[index]), (open) => setOpened(isOpen.with(index, open))]}
        summary={
          <span>
            Cover, controls and question<span className="visually-hidden"> of {name}</span>
          </span>
        }
      >
        <SceneSettings index={index} />
      </Disclosure>
    </li>
  );
}
