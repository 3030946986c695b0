import { join } from "node:path";
import { capture } from "../../setup/shell.mjs";
import { buildImage, here, readRun, sourceArguments, symbolSizes } from "./target.mjs";

/** @type {import("./target.mjs").Target} */
export const avr = {
  profile: "atmega644",
  needs: { "avr-gcc": "gcc-avr avr-libc", simavr: "simavr libsimavr-dev", cc: "gcc" },
  prepare(scratch) {
    const runner = join(scratch, "simavr-runner");
    capture("cc", ["-O2", "-o", runner, here("targets", "avr.c"), "-lsimavr"]);
    return (kernel) => {
      const args = ["-mmcu=atmega644", ...sourceArguments(kernel)];
      const run = readRun(capture(runner, buildImage("avr-", args, ["mark", "finished", "answer"], scratch)));
      return { ...run, sizes: symbolSizes("avr-", scratch) };
    };
  },
};
