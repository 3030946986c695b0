import type { ReactNode } from "react";
import type { ChooseSettings, OpenChoice, ParameterPath } from "../../../core/engine";
import { NumberField, Select, Toggle } from "../../../ui";
import { isFree, isLocked, useScene } from "../../state";

const THREATS = [
  ["confidentiality", "Eavesdropping", "The payload must be encrypted."],
  ["integrity", "Tampering", "Changed and forged frames must be refused."],
  ["replay", "Replays", "A recorded frame must be refused when it is sent again."],
  ["sound", "Known attacks", "Leaves out weak suites: those with a thin margin or a dangerous omission."],
] as const;

const OF_KEYS = [
  ["freshKeys", "Fresh keys", "Each key must be newly agreed."],
  ["forwardSecrecy", "Forward secrecy", "Recorded frames must stay secret if a device is stolen later."],
  ["resistsGuessing", "No guessing", "There must be no passphrase to guess from a recording."],
  ["postQuantum", "Quantum resistance", "Keys must rest on nothing that a quantum computer breaks."],
] as const;

const TAG_BITS = [0, 32, 64, 128];

const LIMITS = [
  { need: "minBatteryDays", label: "Battery at least", unit: "days", max: 1e6 },
  { need: "maxLatencyMs", label: "Latency at most", unit: "ms", max: 1e6 },
  {
    need: "maxLatencyP95Ms",
    label: "95th percentile at most",
    help: "Of latency, over delivered packets.",
    unit: "ms",
    max: 1e6,
  },
  { need: "minDeliveryPercent", label: "Delivery at least", unit: "%", max: 100 },
] as const;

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
  const { choice, change, settle } = useChoice(resolved);
  const { scene } = useScene();
  const { needs = {}, open = [] } = choice;
  const { minTagBits = 0 } = needs;
  const reopened = (toggled: OpenChoice) =>
    CHOICES.map(([id]) => id).filter((id) => open.includes(id) !== (id === toggled));
  const toggles = (questions: typeof THREATS | typeof OF_KEYS, also?: Partial<ChooseSettings>) =>
    questions.map(([need, label, help]) => (
      <Toggle
        key={need}
        {...{ label, help }}
        checked={needs[need] ?? false}
        onChange={(needed) => change({ needs: { ...needs, [need]: needed || undefined }, ...(needed && also) })}
      />
    ));
  // A need of keys is met by choosing an exchange.
  const mustOpen = !open.includes("key-exchange") && isFree(scene, "suite.keyExchange");
  return (
    <div className="choose-questions">
      <Question asks="What must it withstand?">
        {toggles(THREATS)}
        <Select
          inline
          label="Tag at least"
          help="A forger's guess at an n-bit tag succeeds once in 2ⁿ tries."
          value={`${minTagBits}`}
          options={[...new Set([...TAG_BITS, minTagBits])].map((bits) => ({
            value: `${bits}`,
            label: bits ? `${bits} bits` : "any",
          }))}
          onChange={(bits) => change({ needs: { ...needs, minTagBits: Number(bits) || undefined } })}
        />
      </Question>
      <Question asks="What must its keys have?">
        {toggles(OF_KEYS, mustOpen ? { open: reopened("key-exchange") } : undefined)}
      </Question>
      <Question asks="How well must it work?">
        {LIMITS.map(({ need, ...field }) => (
          <NumberField
            key={need}
            {...field}
            inline
            min={0}
            placeholder="any"
            value={needs[need] ?? undefined}
            onChange={(limit) => change({ needs: { ...needs, [need]: limit } }, need)}
            onClear={() => change({ needs: { ...needs, [need]: undefined } })}
            onSettle={settle}
          />
        ))}
      </Question>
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

function Question({ asks, children }: { asks: string; children: ReactNode }) {
  return (
    <fieldset>
      <legend>{asks}</legend>
      {children}
    </fieldset>
  );
}
