import { amendScene, placeOf } from "../../core/document/scenes";
import type { ParameterPath, Scene } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import { pathsInSight } from "../../scene/controls/Controls";
import { isShown, useCatalog, useReading, useScene } from "../../scene/state";
import { Button, Disclosure, Segmented } from "../../ui";
import { useRelevantParameters } from "./useRelevantParameters";

type Access = "free" | "locked" | "hidden";

const ACCESS: { value: Access; label: string }[] = [
  { value: "free", label: "Free" },
  { value: "locked", label: "Locked" },
  { value: "hidden", label: "Hidden" },
];

function accessTo(scene: Scene, path: ParameterPath): Access {
  if (!isShown(scene, path)) return "hidden";
  return scene.controls?.locked?.includes(path) ? "locked" : "free";
}

/** A scene that lists its controls, as a lesson does, keeps to its list until all the main ones are on it. */
function withAccess(
  { controls }: Scene,
  main: ParameterPath[],
  path: ParameterPath,
  access: Access,
): Scene["controls"] {
  const only = (paths: ParameterPath[] = [], included: boolean) => {
    const others = paths.filter((other) => other !== path);
    return included ? [...others, path] : others;
  };
  const listed = controls?.shown && only(controls.shown, access !== "hidden");
  const shown = main.every((one) => listed?.includes(one)) ? undefined : listed;
  return {
    ...controls,
    shown,
    hidden: only(controls?.hidden, access === "hidden" && !shown),
    locked: only(controls?.locked, access === "locked"),
  };
}

export function StudentsTab() {
  const catalog = useCatalog();
  const { scene, editDocument } = useScene();
  const main = pathsInSight({ ...scene, controls: undefined }, catalog, useReading().value);
  const others = useRelevantParameters()
    .map(({ path }) => path)
    .filter((path) => !main.includes(path));
  // Saved at once, so that neither Reset nor the next scene undoes it.
  const setControls = (controls: Scene["controls"]) =>
    editDocument((draft) => amendScene(draft, placeOf(draft), { controls }));

  const list = (paths: ParameterPath[]) => (
    <ul className="share-access">
      {paths.map((path) => {
        const { label } = parameterAxis(catalog, path);
        return (
          <li key={path}>
            {label}
            <Segmented
              label={`Access: ${label}`}
              value={accessTo(scene, path)}
              options={ACCESS}
              onChange={(access) => setControls(withAccess(scene, main, path, access))}
            />
          </li>
        );
      })}
    </ul>
  );

  return (
    <>
      <p>Choose what students can change in this scene. It is a guide, which they can undo here.</p>
      {list(main)}
      <Disclosure summary="Other controls, under More">{list(others)}</Disclosure>
      <div className="row">
        <Button onClick={() => setControls(undefined)}>Free all</Button>
        <Button onClick={() => setControls({ shown: [] })}>Hide all</Button>
      </div>
    </>
  );
}
