import { parseJson } from "../../core/document/json";
import { type AirtollDocument, CoreError, engine, finishJob, type Scenario, toProblem } from "../../core/engine";
import { asOption, type Command, type Invocation } from "./command";
import { answerEach } from "./each";
import { complain, printJson } from "./output";
import { documentIn, isLink, readSource } from "./source";

const NOT_A_SCENARIO = "This is a document, and an array holds only scenarios. Give the document by itself.";

const isDocument = (json: unknown) => ["scenes", "format"].some((field) => Object.hasOwn(Object(json), field));

/** Hidden designs too. A design that cannot run has an error in place of its report. */
async function reportDesigns({ scenes }: AirtollDocument, answer: (scenario: Scenario) => Promise<unknown>) {
  const reports: object[] = [];
  for (const [scene, content] of scenes.entries()) {
    for (const [design, { name, scenario }] of (await engine.call("readScene", content)).designs.entries()) {
      try {
        reports.push({ scene, design, name, report: await answer(scenario) });
      } catch (error) {
        complain(error, `scenes[${scene}].designs[${design}]`);
        reports.push({ scene, design, name, report: null, error: toProblem(error) });
      }
    }
  }
  printJson(reports);
}

export const evalCommand: Command = {
  usage: "eval FILE|LINK [--simulate]",
  summary: "Report on a scenario, an array of them, or every design of a document or link, as JSON",
  details: `In an array, {"error": {"field", "message"}} stands in the place of a bad scenario,
and the exit code is 1. A document or link gives an array of {scene, design, name, report},
counting from 0; a design that cannot run has an error too, and its report is null.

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
      if (isDocument(scenario)) throw new CoreError({ field: "scenes", message: NOT_A_SCENARIO });
      if (!options.simulate) return engine.call("evaluate", scenario as Scenario);
      return finishJob("simulateInSlices", { request: { scenario: scenario as Scenario, ...settings } }).catch(
        asOption(options),
      );
    };

    const text = await readSource(file as string);
    const json = isLink(text) ? undefined : parseJson(text);
    if (json === undefined || isDocument(json)) await reportDesigns(await documentIn(text), answer);
    else await answerEach(json, answer);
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
