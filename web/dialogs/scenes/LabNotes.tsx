import type { Lab } from "../../core/engine";
import { LIMITS, openDialog, useStore } from "../../scene/state";
import { Button, Disclosure, TextField } from "../../ui";

export function LabNotes({ lab }: { lab: Lab }) {
  const { editDocument, settle } = useStore();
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
      </div>
    </>
  );
}
