import { OffloadDiagram } from "../diagrams/OffloadDiagram";
import { Experiment } from "../experiment/Experiment";
import type { Paper } from "./paper";

export const hayajneh: Paper = {
  id: "hayajneh",
  topic: "WLAN offload",
  title: "Taking crypto off the wireless card",
  authors: "Hayajneh, Ullah, Mohd and Balagani",
  question: "Does video over Wi-Fi arrive sooner and more evenly if faster processors do the security?",
  idea:
    "A wireless card has a slow processor, and its host a fast one. So let the host run CCMP, and give the access " +
    "point an FPGA. To go faster still, cut the CBC-MAC into chains that run side by side.",
  outcome:
    "Offloading helps, but the twofold delay of WPA2 and the FPGA's 3.7-fold speed-up cannot be derived from the " +
    "text. Split chains change the tag, so they are no longer WPA2.",
  suite: "ccmp-split",
  Diagram: OffloadDiagram,
  Experiments: () => (
    <>
      <Experiment
        experiment={{ id: "offload" }}
        title="Card against host"
        method="One video stream crosses an access point, secured either by three wireless cards or by two Core i5 hosts and an FPGA. A card holds each secured frame for a fixed 30 ms, the middle of the paper's range, which adds no jitter. The paper's own values are only in its figures, so none is drawn."
      />
      <Experiment
        experiment={{ id: "chains" }}
        title="One, two, four and eight chains"
        method="One 1,500-byte frame on three processors. Each published point is the sum of a MIC time and a CTR time from Tables I and II."
      />
      <Experiment
        experiment={{ id: "access-point-fpga" }}
        title="The access point's FPGA"
        method="The standard design calibrates our profile. For two chains we run two copies of it, at the parallel design's clock."
      />
    </>
  ),
};
