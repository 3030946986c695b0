import { type ChoiceVerdict, engine, type Scene, toProblem } from "../../../core/engine";
import { addDesign, type DocumentStore, LIMITS, notify, selectDesign } from "../../state";

/** Adds a candidate to the designs, unless it is there already, and shows its plots. */
export async function openCandidate(
  store: DocumentStore,
  scene: Scene,
  verdict: ChoiceVerdict,
  id: number,
): Promise<void> {
  try {
    const overrides = await engine.call("candidateDesign", { scene, id });
    const name = verdict.candidates.find((candidate) => candidate.id === id)?.name;
    store.editScene((draft) => {
      const twin = draft.designs.findIndex((design) => inOrder(design.overrides) === inOrder(overrides));
      if (twin >= 0) selectDesign(draft, twin);
      else if (!addDesign(draft, overrides)) {
        notify(`A scene holds ${LIMITS.designs} designs. Remove one to make room for ${name}.`, "warning");
        return;
      }
      draft.view = "plots";
    });
  } catch (error) {
    notify(toProblem(error).message, "error");
  }
}

/** JSON that does not depend on the order of the fields. */
function inOrder(value: unknown): string {
  const sorted = (fields: object) => Object.fromEntries(Object.entries(fields).sort(([a], [b]) => a.localeCompare(b)));
  return JSON.stringify(value, (_, inner) => (inner && typeof inner === "object" ? sorted(inner) : inner));
}
