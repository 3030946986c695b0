import type { ReactNode } from "react";
import type { Needs } from "../../../core/engine";
import { NumberField, Select, Toggle } from "../../../ui";
import { useStore } from "../../state";

const THREATS = [
  ["confidentiality", "Eavesdropping", "The payload must be encrypted."],
  ["integrity", "Tampering", "Changed and forged frames must be refused."],
  ["replay", "Replays", "A recorded frame must be refused when it is sent again."],
  ["sound", "Known attacks", "The suite must be sound, with no thin margin or dangerous omission."],
] as const;

const OF_KEYS = [
  ["freshKeys", "Fresh keys", "Each key must be newly agreed."],
  ["forwardSecrecy", "Forward secrecy", "Recorded frames must stay secret if a device is stolen later."],
  ["resistsGuessing", "No passphrase", "There must be no passphrase to guess from a recording."],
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

export const needsKeys = (needs: Needs) => OF_KEYS.filter(([need]) => needs[need]).length;

/** Each need that is stated, in a few words. */
export function statedNeeds(needs: Needs): string[] {
  return [
    ...[...THREATS, ...OF_KEYS].filter(([need]) => needs[need]).map(([, label, help]) => `${label}. ${help}`),
    ...(needs.minTagBits ? [`A tag of at least ${needs.minTagBits / 8} bytes`] : []),
    ...LIMITS.filter(({ need }) => typeof needs[need] === "number").map(
      ({ need, label, unit }) => `${label} ${needs[need]} ${unit}`,
    ),
  ];
}

export function NeedsFields({ needs, onChange }: { needs: Needs; onChange(needs: Needs, gesture?: string): void }) {
  const { settle } = useStore();
  const { minTagBits = 0 } = needs;
  const toggles = (questions: typeof THREATS | typeof OF_KEYS) =>
    questions.map(([need, label, help]) => (
      <Toggle
        key={need}
        {...{ label, help }}
        checked={needs[need] ?? false}
        onChange={(needed) => onChange({ ...needs, [need]: needed || undefined })}
      />
    ));
  return (
    <>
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
          onChange={(bits) => onChange({ ...needs, minTagBits: Number(bits) || undefined })}
        />
      </Question>
      <Question asks="What must its keys have?">{toggles(OF_KEYS)}</Question>
      <Question asks="How well must it work?">
        {LIMITS.map(({ need, ...field }) => (
          <NumberField
            key={need}
            {...field}
            inline
            min={0}
            placeholder="any"
            value={needs[need] ?? undefined}
            onChange={(limit) => onChange({ ...needs, [need]: limit }, need)}
            onClear={() => onChange({ ...needs, [need]: undefined })}
            onSettle={settle}
          />
        ))}
      </Question>
    </>
  );
}

export function Question({ asks, children }: { asks: string; children: ReactNode }) {
  return (
    <fieldset>
      <legend>{asks}</legend>
      {children}
    </fieldset>
  );
}
