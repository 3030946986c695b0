import { amendScene, savedScene } from "../../core/document/scenes";
import { usualControl } from "../../core/document/xAxis";
import type { ParameterPath, Scene } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import { editingLesson, useCatalog, useScene } from "../../scene/state";
import { Button, Select, Toggle } from "../../ui";
import { AskEditor } from "./AskEditor";
import { newId } from "./newId";
import { parameterOptions, StepEditor } from "./StepEditor";

const ASKING = [
  { value: "", label: "Nothing" },
  { value: "prediction", label: "A prediction", group: "As in a lesson" },
  { value: "choice", label: "A choice", group: "As in a lab, to be handed in" },
  { value: "number", label: "A number", group: "As in a lab, to be handed in" },
  { value: "sentence", label: "A sentence", group: "As in a lab, to be handed in" },
  { value: "design", label: "A design that meets needs", group: "As in a lab, to be handed in" },
] as const;

export const UNTITLED = "My lecture";

/** How one scene is presented: whether it starts covered, its controls, and what it asks. */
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
  function ask(kind: (typeof ASKING)[number]["value"]) {
    // Or the page behind this dialog would turn into the student's.
    editingLesson.set(true);
    const question = scene.ask?.question ?? scene.step?.question ?? "";
    const step = kind === "prediction" ? { question } : undefined;
    const kept = { id: scene.ask?.id ?? newId(), marks: scene.ask?.marks, vary: scene.ask?.vary };
    const asked =
      kind && kind !== "prediction"
        ? { ...kept, kind, question, key: { explanation: scene.ask?.key?.explanation } }
        : undefined;
    editDocument((draft) => {
      amendScene(draft, index, { step, ask: asked, hideResult: Boolean(step) || (!asked && scene.hideResult) });
      draft.lab = draft.scenes.some((one) => one.ask) ? (draft.lab ?? { id: newId() }) : undefined;
      if (draft.lab && draft.title === UNTITLED) draft.title = "My lab";
    });
  }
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
          `With none chosen, the Explore page shows them all, and lecture mode shows ${labelOf(usualControl(scene))}.`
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
      <Select label="Ask" value={scene.ask?.kind ?? (scene.step ? "prediction" : "")} options={ASKING} onChange={ask} />
      {scene.step && <StepEditor scene={scene} step={scene.step} amend={amend} />}
      {scene.ask && <AskEditor scene={scene} ask={scene.ask} amend={amend} />}
    </div>
  );
}
