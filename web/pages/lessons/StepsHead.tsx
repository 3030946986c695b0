import type { ReactNode } from "react";
import { placeOf } from "../../core/document/scenes";
import { editingLesson, openDialog, useScene } from "../../scene/state";
import { Button, IconButton } from "../../ui";

/** The title of a lesson or a lab, the way through its steps, and its `children` as further actions. */
export function StepsHead({ goTo, children }: { goTo(index: number): void; children: ReactNode }) {
  const { document } = useScene();
  const [place, count] = [placeOf(document), document.scenes.length];
  return (
    <div className="lesson-head">
      <h1>{document.title || (document.lab ? "Lab" : "Lesson")}</h1>
      <nav className="lesson-place" aria-label="Steps">
        <IconButton icon="left" label="Step back" disabled={place === 0} onClick={() => goTo(place - 1)} />
        Step {place + 1} of {count}
        <IconButton icon="right" label="Step forward" disabled={place + 1 === count} onClick={() => goTo(place + 1)} />
      </nav>
      <div className="lesson-actions">{children}</div>
    </div>
  );
}

export function EditButton({ before }: { before?(): void }) {
  function edit() {
    before?.();
    editingLesson.set(true);
    openDialog({ name: "scenes" });
  }
  return (
    <Button variant="quiet" aria-haspopup="dialog" onClick={edit}>
      Edit…
    </Button>
  );
}
