import { CoreDiagram } from "../diagrams/CoreDiagram";
import { Experiment } from "../experiment/Experiment";
import type { Paper } from "./paper";

export const hamalainen: Paper = {
  id: "hamalainen",
  topic: "802.15.4 hardware",
  title: "One small AES core for every suite",
  authors: "Hämäläinen, Hännikäinen and Hämäläinen",
  question: "How much time and energy does a sensor save if a circuit, not a processor, secures its frames?",
  idea:
    "Every 802.15.4 suite needs AES in one direction only. So a single compact core can serve them all, taking turns " +
    "between CTR for secrecy and a CBC-MAC for the MIC. The authors build it in an FPGA, and estimate it as an ASIC.",
  outcome:
    "The arithmetic holds, apart from one generous rounding. The savings are for a core that is always busy; in a " +
    "sensor that mostly waits, the FPGA's standby power outweighs them.",
  suite: "wpan-enc-mic-128",
  Diagram: CoreDiagram,
  Experiments: () => (
    <>
      <Experiment
        experiment={{ id: "platforms" }}
        title="Four platforms"
        method="One block of CCM under a ready key: the 8051 at 18 MHz, the ARM9 at 200, the FPGA at 50 and the ASIC at 125. The paper prints only the FPGA's energy, and the rest as ratios."
      />
      <Experiment
        experiment={{ id: "whole-frames" }}
        title="Beyond the paper: whole frames, and the time between them"
        method="The same platforms seal real frames with a 128-bit tag, 0.8 times a second. The second chart adds the radio, sleep and standby."
      />
    </>
  ),
};
