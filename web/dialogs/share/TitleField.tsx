import { useCatalog, useScene } from "../../scene/state";
import { TextField } from "../../ui";

export function TitleField() {
  const { document, editDocument, settle } = useScene();
  return (
    <TextField
      label="Title"
      value={document.title ?? ""}
      maxLength={useCatalog().limits.nameCharacters}
      onChange={(title) => editDocument((draft) => Object.assign(draft, { title }), "title")}
      onBlur={settle}
    />
  );
}
