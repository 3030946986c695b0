import { KilaviDiagram } from "../diagrams/KilaviDiagram";
import { Experiment } from "../experiment/Experiment";
import type { Paper } from "./paper";

export const soini: Paper = {
  id: "soini",
  topic: "KILAVI",
  title: "Light security for building sensors",
  authors: "Soini, Kukkurainen and Sydänheimo",
  question: "What do encryption and authentication cost an 8-bit sensor that sends a few bytes now and then?",
  idea:
    "KILAVI uses one small cipher, RC5, twice: in CTR mode for secrecy, and in a CMAC for a 4-byte tag. Both ends " +
    "keep the counter, so it is never sent, and relays pass a message on without opening it.",
  outcome:
    "This paper tests our model best: fitted to its four times and its currents, the model predicts its energies. " +
    "Security is dear for one message, and cheap for a sensor that mostly sleeps.",
  suite: "rc5-cmac",
  Diagram: KilaviDiagram,
  Experiments: () => (
    <>
      <Experiment
        experiment={{ id: "message-split" }}
        title="Where a message's time and energy go"
        method="An ATmega644 secures one message and sends it through an nRF905. Sending includes the transfer to the radio."
      />
      <Experiment
        experiment={{ id: "rc5-parameters" }}
        title="Word size, rounds and key expansion"
        method="The paper's times fix a price for 16-bit words alone, so these curves use our own C code, timed on a simulated ATmega644 at 8 MHz. Rounds are varied on a 16-byte message."
      />
      <Experiment
        experiment={{ id: "reporting-interval" }}
        title="The longer it sleeps, the less security costs"
        method="The sensor wakes, reports, and sleeps at 10 µA until the next time."
      />
    </>
  ),
};
