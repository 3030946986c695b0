import { useState } from "react";
import { NumberField, Segmented } from "../../../ui";
import { DmacDiagram } from "../diagrams/DmacDiagram";
import { Experiment } from "../experiment/Experiment";
import type { Paper } from "./paper";

export const alalak: Paper = {
  id: "alalak",
  topic: "ZigBee",
  title: "Several keys on several cores",
  authors: "Alalak, Kadhum and Jawad",
  question: "Does authentication cost a ZigBee network packets, and can more cores win them back?",
  idea:
    "A CBC-MAC is one long chain, so a second core cannot help it. MKP derives several AES keys, and DMAC gives each " +
    "key a group of blocks and a core of its own, then XORs the groups' tags into one MIC.",
  outcome:
    "The time saved follows Amdahl's law. The lost packets do not follow from the text, though we can offer a " +
    "candidate explanation. As published, the combined tag can be forged.",
  suite: "mkp-dmac",
  Diagram: DmacDiagram,
  Experiments: () => (
    <>
      <Experiment
        experiment={{ id: "keys-and-cores" }}
        title="Keys and cores, on a long message"
        method="The paper's Table 2, on a message of 120 blocks: one frame has too few to share out evenly."
      />
      <Star />
      <Experiment
        experiment={{ id: "loss-threshold" }}
        title="Where the candidate's loss sets in"
        method="The paper's loss falls twelvefold when two keys save 40% of the time, which suggests a cliff. The candidate has one: where a check outlasts the gap between a node's frames."
      />
    </>
  ),
};

const ACCOUNTS = [
  { value: "described", label: "As the paper describes it" },
  { value: "candidate", label: "Candidate explanation" },
] as const;

/** Picked because it loses about what the paper reports, which the page says. */
const CANDIDATE_CHECK_MS = 5.4;

function Star() {
  const [account, setAccount] = useState<(typeof ACCOUNTS)[number]["value"]>("described");
  const [checkMs, setCheckMs] = useState(CANDIDATE_CHECK_MS);
  const isCandidate = account === "candidate";
  return (
    <Experiment
      experiment={{ id: "star", checkMs: isCandidate ? checkMs : null }}
      title="The 15-node star"
      method="Fourteen nodes send 70-byte packets to a coordinator, simulated packet by packet. Each key has a core. As in the paper, the tag takes time but no bytes."
    >
      <Segmented label="Account of the star" value={account} options={ACCOUNTS} onChange={setAccount} />
      {isCandidate && (
        <div className="experiment-candidate">
          <p>
            <strong>Our guess, not the authors' account.</strong> Suppose that a node's eight flows fire together, and
            that the coordinator acknowledges a frame but drops it if it is still checking the last. We found this by
            searching, and picked the first check time because it loses about what the paper reports.
          </p>
          <NumberField
            label="Check time with one key"
            unit="ms"
            value={checkMs}
            min={1}
            max={20}
            slider={{ min: 3, max: 10, step: 0.1 }}
            onChange={setCheckMs}
          />
        </div>
      )}
    </Experiment>
  );
}
