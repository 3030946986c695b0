import { useState } from "react";
import { formatSetting } from "../../../chart";
import { isFinished, type SimulationSettings } from "../../../core/engine";
import { Button, Disclosure, Notice, NumberField, Panel, Select } from "../../../ui";
import { useScene } from "../../state";
import { CurrentPoint } from "./CurrentPoint";
import { PacketTimeline } from "./PacketTimeline";
import { useCheck } from "./useCheck";
import { Verdict } from "./Verdict";
import "./simulation.css";

const FIRST_SEED = 1;
const LARGEST_SEED = 2 ** 32 - 1;
const LENGTHS = [
  { value: "30000", label: "Quick" },
  { value: "", label: "Standard" },
  { value: "3000000", label: "Long" },
];

export function SimulationPanel() {
  const { scene, editScene } = useScene();
  const { value, request, problem, pending } = useCheck(scene);
  const settings = scene.simulation;
  const [last, setLast] = useState<SimulationSettings>({ seed: FIRST_SEED });
  if (settings && settings !== last) setLast(settings);
  const running = !!settings && pending;
  // A finished check is the last scene's, while the next has not answered yet.
  const share = value && !isFinished(value.progress) ? value.progress.done / value.progress.total : 0;
  const use = (simulation: SimulationSettings | undefined) =>
    editScene((draft) => {
      draft.simulation = simulation;
    });

  return (
    <Panel
      title="Simulation"
      lede="A simulation sends packets one by one, and gives a second opinion on curves that come from equations."
      actions={
        <Button variant={settings ? "default" : "primary"} onClick={() => use(settings ? undefined : last)}>
          {!settings ? "Check by simulation" : running ? "Cancel" : "Remove simulated points"}
        </Button>
      }
    >
      {settings && (
        <div className="simulation-settings">
          <Settings settings={settings} onChange={use} />
          {running && <progress aria-label="Simulation progress" value={share} />}
        </div>
      )}
      {problem && <Notice tone="error">{problem.message}</Notice>}
      {value && request && <Verdict scene={request} check={value.result} done={isFinished(value.progress)} />}
      {value?.result.current && request && <CurrentPoint scene={request} current={value.result.current} />}
      <Disclosure summary="Follow a few packets, step by step">
        <PacketTimeline />
      </Disclosure>
    </Panel>
  );
}

function Settings({
  settings,
  onChange,
}: {
  settings: SimulationSettings;
  onChange: (to: SimulationSettings) => void;
}) {
  const length = String(settings.packets ?? "");
  const isListed = LENGTHS.some(({ value }) => value === length);
  return (
    <>
      <NumberField
        inline
        integer
        label="Seed"
        help="The same seed gives the same numbers, here, from the link and on the command line."
        min={0}
        max={LARGEST_SEED}
        value={settings.seed}
        onChange={(seed) => onChange({ ...settings, seed })}
      />
      <Select
        inline
        label="Length"
        help="Each length follows ten times the packets of the one before, and its intervals are a third as wide."
        value={length}
        options={
          isListed ? LENGTHS : [...LENGTHS, { value: length, label: `${formatSetting(settings.packets)} packets` }]
        }
        onChange={(packets) => onChange({ ...settings, packets: packets ? Number(packets) : undefined })}
      />
    </>
  );
}
