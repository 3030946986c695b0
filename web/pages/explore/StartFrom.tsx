import { useOutline } from "../../scene/state";
import { deferred, IconButton, Popover } from "../../ui";

const StartingPoints = deferred(async () => (await import("./StartingPoints")).StartingPoints);

/** The menu of starting points, with undo and redo beside it: opening one can be undone like any edit. */
export function StartFrom() {
  const { undo, redo, canUndo, canRedo } = useOutline();
  return (
    <div className="start-from">
      <Popover role="menu" label="Start from…">
        {(close) => <StartingPoints close={close} />}
      </Popover>
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={redo} />
    </div>
  );
}
