import { useState } from "react";
import { type CustomProfile, useJob } from "../../../core/engine";
import { timeThisBrowser } from "../../../dialogs/hardware/timeThisBrowser";
import { useCatalog } from "../../../scene/state";
import { Button, Notice, Select } from "../../../ui";
import { KeyHopDiagram } from "../diagrams/KeyHopDiagram";
import { Experiment } from "../experiment/Experiment";
import type { Paper } from "./paper";

export const srinivasan: Paper = {
  id: "srinivasan",
  topic: "SBKH",
  title: "One keystream that never restarts",
  authors: "Srinivasan and Mitchell",
  question: "Can RC4 be made safer than WEP, and cheaper than WPA and WPA2 as well?",
  idea:
    "WEP sets up a new RC4 key for every packet, which is both its weakness and, for small packets, most of its " +
    "cost. SBKH sets a key up once, discards the start of its stream, and lets the stream run on from packet to packet.",
  outcome:
    "With the paper's costs SBKH is always the cheapest, but saves 75% only on the shortest packets. Part of that lead " +
    "comes from having no keyed tag: a frame can be altered unnoticed.",
  suite: "sbkh",
  Diagram: KeyHopDiagram,
  Experiments: () => (
    <>
      <Experiment
        experiment={{ id: "fitted-costs" }}
        title="With the paper's relative costs (a fitted profile)"
        method="The text prints no times, only ratios and crossovers. This profile is fitted to them, so trust its shape and not its scale. Upright lines mark where the paper has WPA2 cross WEP and WPA."
      />
      <OnOtherHardware />
      <InThisBrowser />
    </>
  ),
};

function OnOtherHardware() {
  const [hardware, setHardware] = useState("atmega644");
  const choices = useCatalog().parameters.find(({ path }) => path === "sender.hardware")?.choices ?? [];
  const options = choices
    .filter(({ value }) => value !== "pentium-fitted")
    .map(({ value, label }) => ({ value, label }));
  return (
    <Experiment
      experiment={{ id: "costs-on", hardware }}
      title="On our other hardware"
      method="All four suites are priced in plain C, or as circuits, so that like is compared with like. Nothing here is fitted to this paper."
    >
      <Select label="Hardware" value={hardware} options={options} onChange={setHardware} />
    </Experiment>
  );
}

function InThisBrowser() {
  const [attempt, setAttempt] = useState<number>();
  const [done, setDone] = useState(0);
  const timing = useJob<number, CustomProfile>(async function* () {
    setDone(0);
    yield (await timeThisBrowser({ onProgress: setDone })).profile;
  }, attempt);
  return (
    <Experiment
      experiment={timing.value && { id: "costs-on", hardware: timing.value }}
      title="As timed in this browser"
      method="Times each suite's operations on your machine, in about three seconds, and prices a packet from them. The code is portable WebAssembly, without AES instructions."
    >
      <div className="row">
        <Button
          variant={timing.value ? "default" : "primary"}
          onClick={() => !timing.pending && setAttempt((attempt ?? 0) + 1)}
        >
          {timing.value ? "Time it again" : "Time this browser"}
        </Button>
        {timing.pending && <progress aria-label="Timing" value={done} />}
      </div>
      {timing.problem && <Notice tone="error">{timing.problem.message}</Notice>}
    </Experiment>
  );
}
