import { formatQuantity } from "../../../chart";
import type { JoulesPerPacket, Report } from "../../../core/engine";
import { type Share, ShareBar } from "../../../ui";

export type Side = "sender" | "receiver" | "relay";

type Colour = NonNullable<Share["colour"]>;
type Part = readonly [keyof JoulesPerPacket, label: string, colour: Colour];

const CAUSED: readonly Part[] = [
  ["crypto", "Crypto", 1],
  ["keySetup", "Key set-up", 6],
  ["keyExchange", "Key exchange", 8],
  ["waking", "Waking", 5],
  ["stack", "Stack", 7],
  ["transfer", "Transfer", 4],
  ["backoff", "Backoff", 6],
  ["sending", "Sending", 2],
  ["listening", "Listening", 3],
];
const MEANWHILE: readonly Part[] = [
  ["idleListening", "Idle listening", 3],
  ["sleep", "Radio asleep", 6],
  ["standby", "Standby", 5],
];
const CAUSED_COLOUR = 7;

const share = (label: string, value: number, colour: Colour): Share => ({
  label,
  value,
  colour,
  text: formatQuantity(value, "J"),
});

/** Two bars, since standby can dwarf everything that a packet causes. */
export function EnergyParts({ report, side }: { report: Report; side: Side }) {
  const energy =
    { sender: report.energy, receiver: report.receiverEnergy, relay: report.relayEnergy }[side] ?? report.energy;
  const shares = (parts: readonly Part[]) =>
    parts.filter(([id]) => energy.parts[id] > 0).map(([id, label, colour]) => share(label, energy.parts[id], colour));
  const bars = [
    { title: "What one offered packet causes", total: energy.activeJoulesPerPacket, parts: shares(CAUSED) },
    {
      title: "With the time until the next",
      total: energy.totalJoulesPerPacket,
      parts: [share("All of the above", energy.activeJoulesPerPacket, CAUSED_COLOUR), ...shares(MEANWHILE)],
    },
  ];
  return bars.map(({ title, total, parts }) => (
    <div key={title}>
      <h3 className="energy-heading">
        {title} <data value={total}>{formatQuantity(total, "J")}</data>
      </h3>
      <ShareBar label={title} parts={parts} />
    </div>
  ));
}
