import { CoreError, engine, finishJob, type Scenario } from "../../core/engine";
import { asOption, type Command, type Invocation } from "./command";
import { answerEach } from "./each";
import { readJson } from "./input";

const NOT_A_SCENARIO = "This is a document, and eval takes a scenario. For its numbers, use airtoll chart -o OUT.csv.";

export const evalCommand: Command = {
  usage: "eval FILE [--simulate]",
  summary: "Report on a scenario, or on an array of them, as JSON",
  details: `In an array, {"error": {"field", "message"}} stands in the place of a bad scenario,
and the exit code is 1.

Options:
  --simulate    Answer by packet-level simulation, with 95% intervals
  --seed N      The simulation's seed
  --packets N   How many packets the simulation follows

Examples:
  echo '{"version": 1, "suite": {"id": "wpan-enc-mic-64"}}' | airtoll eval -
  airtoll eval scenario.json --simulate --seed 7`,
  operands: 1,
  options: { simulate: { type: "boolean" }, seed: { type: "string" }, packets: { type: "string" } },

  async run({ operands: [file], options }) {
    const settings = { seed: wholeOption("seed", options), packets: wholeOption("packets", options) };
    const answer = async (scenario: unknown) => {
      if (Object.hasOwn(Object(scenario), "scenes")) throw new CoreError({ field: "scenes", message: NOT_A_SCENARIO });
      if (!options.simulate) return engine.call("evaluate", scenario as Scenario);
      return finishJob("simulateInSlices", { request: { scenario: scenario as Scenario, ...settings } }).catch(
        asOption(options),
      );
    };

    await answerEach(await readJson(file as string), answer);
  },
};

function wholeOption(name: string, options: Invocation["options"]): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  const refuse = (message: string) => new CoreError({ field: `--${name}`, message });
  if (!options.simulate) throw refuse("This goes with --simulate.");
  if (!/^\d+$/.test(String(text)) || Number(text) >= 2 ** 32) throw refuse("Give a whole number below 4294967296.");
  return Number(text);
}
