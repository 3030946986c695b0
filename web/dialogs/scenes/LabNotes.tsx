import { useState } from "react";
import type { Lab } from "../../core/engine";
import { LIMITS, openDialog, useStore } from "../../scene/state";
import { Button, Disclosure, TextField } from "../../ui";
import { newId } from "./newId";

export function LabNotes({ lab }: { lab: Lab }) {
  const { editDocument, settle } = useStore();
  const [newest, setNewest] = useState<string>();
  const isNew = lab.id === newest;
  function startAfresh() {
    const id = newId();
    setNewest(id);
    editDocument((draft) => Object.assign(draft, { lab: { ...lab, id } }));
  }
  return (
    <>
      <Disclosure summary="Notes for the instructor">
        <TextField
          hideLabel
          label="Notes for the instructor"
          hint="The student’s copy has neither these nor the answers."
          rows={12}
          maxLength={LIMITS.textCharacters}
          value={lab.notes ?? ""}
          onChange={(notes) => editDocument((draft) => Object.assign(draft, { lab: { ...lab, notes } }), "notes")}
          onBlur={settle}
        />
      </Disclosure>
      <div className="row">
        <Button onClick={() => openDialog({ name: "marking" })}>Mark answers…</Button>
        <Button variant="quiet" onClick={startAfresh}>
          Make this a new lab
        </Button>
      </div>
      {isNew && (
        <p role="status">
          This is now a lab of its own: students get new inputs, and earlier answers do not count in it. Share it anew.
        </p>
      )}
    </>
  );
}
