import { Button, Toggle } from "../../../ui";
import { findParameter, useBars, useCatalog, useScene } from "../../state";
import "./bars.css";

/** Which suites, or which hardware, get bars. */
export function BarGroups() {
  const { scene, editScene } = useScene();
  const choices = findParameter(useCatalog(), scene.x.parameter)?.choices ?? [];
  const drawn = useBars()?.answer.ids ?? [];
  const chosen = new Set(scene.x.values?.length ? scene.x.values : drawn);
  const choose = (values?: string[]) => editScene((draft) => Object.assign(draft.x, { values }));
  const ids = choices.map(({ value }) => value);
  return (
    <div className="stack bar-groups">
      {choices.map(({ value, label }) => (
        <Toggle
          key={value}
          label={label}
          checked={chosen.has(value)}
          disabled={chosen.has(value) && chosen.size === 1}
          onChange={(on) => choose(ids.filter((id) => (id === value ? on : chosen.has(id))))}
        />
      ))}
      <Button disabled={!scene.x.values} onClick={() => choose()}>
        The usual ones
      </Button>
    </div>
  );
}
