import { controlOf } from "../../core/document/parameters";
import { restoreOnReturn } from "../../core/document/returning";
import { isParameterPath } from "../../core/document/rules";
import type { ControlState, CustomProfile, ParameterInfo, ParameterPath, Scene, SceneReading } from "../../core/engine";
import {
  controlInHand,
  findParameter,
  givenValue,
  isLocked,
  setParameter,
  useCatalog,
  useHeld,
  useNewest,
  useReading,
  useScene,
  useSignal,
} from "../state";

/** All that is needed to draw one parameter's control. */
export interface Control {
  info: ParameterInfo;
  state: ControlState;
  /** Follows the user's hand at once, without waiting for the core. */
  value: unknown;
  problem: string | undefined;
  locked: boolean;
  /** Calls in a row with `gesture` set make one step of undo and of history, until `settle`. */
  set(value: unknown, gesture?: boolean): void;
  settle(): void;
}

/** Nothing until the core has first read the scene. */
export function useControl(path: ParameterPath): Control | undefined {
  const { scene, editScene, settle, history } = useScene();
  const { value: reading, request } = useReading();
  const info = findParameter(useCatalog(), path);
  const given = useNewest((newest) => givenValue(newest, path));
  const state = reading?.controls[path];
  const hint = useHeld(state?.hint ?? null, useSignal(controlInHand));
  if (!info || !reading || !request || !state) return undefined;
  return {
    info,
    state: { ...state, hint },
    value: given ?? state.value,
    problem: problemAt(path, request, reading),
    locked: isLocked(scene, path),
    set(value, gesture) {
      const recipe = (draft: Scene) => {
        setParameter(draft, path, value);
        restoreOnReturn(draft, history());
      };
      editScene(recipe, gesture ? path : undefined);
    },
    settle,
  };
}

/** The name of a control's choice, or of the user's own profile. */
export function chosenLabel({ info, value }: Pick<Control, "info" | "value">): string {
  const labelOf = (id: unknown) => info.choices.find((known) => known.value === id)?.label;
  return labelOf(value) ?? ((value as CustomProfile).name || `${labelOf((value as CustomProfile).base)} (edited)`);
}

/** The control that can mend a problem with this field. */
export function controlFor(scene: Scene, field: string): ParameterPath | undefined {
  const path = field.split(".").slice(0, 2).join(".");
  return isParameterPath(path) ? controlOf(scene, path) : undefined;
}

/** The selected design's problem here, or else that of another design on show. */
function problemAt(path: ParameterPath, scene: Scene, { designs }: SceneReading): string | undefined {
  const troubled = designs.filter(
    ({ problem }, index) => problem && controlFor(scene, problem.field) === path && !scene.designs[index]?.hidden,
  );
  const own = troubled.find((design) => design === designs[scene.selected ?? 0]);
  const [other] = troubled;
  const design = own ?? other;
  return design && `${designs.length > 1 ? `${design.name}: ` : ""}${design.problem?.message}`;
}
