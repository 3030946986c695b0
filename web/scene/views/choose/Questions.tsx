import type { ChooseSettings, Needs, OpenChoice, ParameterPath } from "../../../core/engine";
import { Toggle } from "../../../ui";
import { isFree, isLocked, useScene } from "../../state";
import { NeedsFields, needsKeys, Question } from "./NeedsFields";

const CHOICES: [OpenChoice, label: string, ParameterPath][] = [
  ["suite", "Suite", "suite.id"],
  ["hardware", "Hardware", "sender.hardware"],
  ["clock", "Clock", "sender.clockMhz"],
  ["keys", "Keys", "suite.keys"],
  ["cores", "Cores", "sender.cores"],
  ["key-exchange", "Key exchange", "suite.keyExchange"],
];

/** The scene's choice, or else the one that the core resolves for it, and a way to change part of it. */
export function useChoice(resolved: ChooseSettings) {
  const { scene, editScene, settle } = useScene();
  const change = (part: Partial<ChooseSettings>, gesture?: string) =>
    editScene((draft) => Object.assign(draft, { choose: { ...(draft.choose ?? resolved), ...part } }), gesture);
  return { choice: scene.choose ?? resolved, change, settle };
}

export function Questions({ resolved }: { resolved: ChooseSettings }) {
  const { choice, change } = useChoice(resolved);
  const { scene } = useScene();
  const { needs = {}, open = [] } = choice;
  const reopened = (toggled: OpenChoice) =>
    CHOICES.map(([id]) => id).filter((id) => open.includes(id) !== (id === toggled));
  // A need of keys is met by choosing an exchange.
  const mustOpen = !open.includes("key-exchange") && isFree(scene, "suite.keyExchange");
  const need = (now: Needs, gesture?: string) =>
    change(
      { needs: now, ...(mustOpen && needsKeys(now) > needsKeys(needs) && { open: reopened("key-exchange") }) },
      gesture,
    );
  return (
    <div className="choose-questions">
      <NeedsFields needs={needs} onChange={need} />
      <Question asks="What is yours to choose?">
        {CHOICES.map(([id, label, path]) => (
          <Toggle
            key={id}
            label={label}
            checked={open.includes(id) && !isLocked(scene, path)}
            disabled={!isFree(scene, path)}
            onChange={() => change({ open: reopened(id) })}
          />
        ))}
        <p className="note">The rest stays as in the selected design.</p>
      </Question>
    </div>
  );
}
