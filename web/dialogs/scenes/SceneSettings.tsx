import { amendScene, savedScene } from "../../core/document/scenes";
import type { ParameterPath, Scene } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import { editingLesson, useCatalog, useScene } from "../../scene/state";
import { Button, Select, Toggle } from "../../ui";
import { parameterOptions, StepEditor } from "./StepEditor";

/** How one scene is presented: whether it starts covered, its controls, and its lesson step. */
export function SceneSettings({ index }: { index: number }) {
  const { document, editDocument } = useScene();
  const catalog = useCatalog();
  const scene = savedScene(document, index);
  const amend = (fields: Partial<Scene>, gesture?: string) =>
    editDocument((draft) => amendScene(draft, index, fields), gesture && `${gesture} ${index}`);
  const shown = scene.controls?.shown ?? [];
  const show = (paths: ParameterPath[]) =>
    amend({ controls: { ...scene.controls, shown: paths.length ? paths : undefined } });
  const labelOf = (path: ParameterPath) => parameterAxis(catalog, path).label;
  return (
    <div className="stack">
      <Toggle
        label="Start with the result hidden"
        checked={Boolean(scene.hideResult)}
        onChange={(hideResult) => amend({ hideResult })}
      />
      <Select
        label="Controls on show"
        hint={
          !scene.controls?.shown &&
          `With none chosen, the Explore page shows them all, and lecture mode shows ${labelOf(scene.x.parameter)}.`
        }
        value=""
        options={parameterOptions(catalog, "Add a control…").filter(({ value }) => !value || !shown.includes(value))}
        onChange={(path) => path && show([...shown, path])}
      />
      {shown.length > 0 && (
        <div className="row">
          {shown.map((path) => (
            <Button
              key={path}
              icon="close"
              aria-label={`Remove the control ${labelOf(path)}`}
              onClick={() => show(shown.filter((other) => other !== path))}
            >
              {labelOf(path)}
            </Button>
          ))}
        </div>
      )}
      <Toggle
        label="Ask a question, as in a lesson"
        checked={Boolean(scene.step)}
        onChange={(asks) => {
          // Or the page behind this dialog would turn into the student's.
          editingLesson.set(true);
          amend({ step: asks ? { question: "" } : undefined, hideResult: asks || scene.hideResult });
        }}
      />
      {scene.step && <StepEditor scene={scene} step={scene.step} amend={amend} />}
    </div>
  );
}
