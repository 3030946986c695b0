import { expect, test } from "vitest";
import { workingAsText } from "./text";

test("the copied working keeps each step's numbers and each constant's source", () => {
  const text = workingAsText("Crypto time: 1.00 ms", {
    steps: [
      { name: "Time", formula: "Block ÷ Clock", numbers: "800 ÷ 800 kHz", value: 1e-3, result: "1 ms", solved: false },
      { name: "Delivery", formula: "Time", numbers: "1 ms", value: 0.9, result: "0.9", solved: true },
    ],
    given: [
      {
        name: "Block",
        shown: "800",
        owner: "ARM9",
        origin: "fitted",
        source: { id: "a", short: "A et al." },
        note: "",
      },
      { name: "Clock", shown: "800 kHz", note: "" },
    ],
  });
  expect(text.split("\n")).toEqual([
    "Crypto time: 1.00 ms",
    "",
    ...["1. Time", "   = Block ÷ Clock", "   = 800 ÷ 800 kHz", "   = 1 ms"],
    ...["2. Delivery", "   = 0.9 (from the network model)"],
    "",
    ...["Block (ARM9) = 800  [fitted; A et al.]", "Clock = 800 kHz"],
    "",
  ]);
});
