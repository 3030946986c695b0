#!/usr/bin/env node
import { parseArgs } from "node:util";
import { version } from "../../../package.json";
import { watchJobs } from "../../core/engine";
import type { Command } from "./command";
import { commandHelp, generalHelp } from "./help";
import { fileError } from "./input";
import { complain } from "./output";
import { showProgress } from "./progress";

/** Loaded when asked for, so that `eval` does not wait for the drawing code. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import("./serve")).serveCommand,
  eval: async () => (await import("./eval")).evalCommand,
  chart: async () => (await import("./chart")).chartCommand,
  table: async () => (await import("./table")).tableCommand,
  mark: async () => (await import("./mark")).markCommand,
  crypto: async () => (await import("./crypto")).cryptoCommand,
  pcap: async () => (await import("./pcap")).pcapCommand,
  papers: async () => (await import("./papers")).papersCommand,
};

async function main(words: string[]): Promise<void> {
  const [first = "", second] = words;
  if (first === "help" && second) return main([second, "--help"]);
  if (first === "--version") return console.log(version);
  if (["--help", "-h", "help"].includes(first)) {
    return console.log(await generalHelp(await Promise.all(Object.values(COMMANDS).map((load) => load()))));
  }

  const named = first !== "" && !first.startsWith("-");
  const name = named ? first : "serve";
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new Error(`Unknown command "${name}". The commands are ${Object.keys(COMMANDS).join(", ")}.`);
  const command = await load();
  const { values: options, positionals: operands } = parse(command, words.slice(named ? 1 : 0));
  if (options.help) return console.log(commandHelp(command));
  const extra = operands.length - command.operands;
  if (extra < 0 || (extra > 0 && !command.takesMore)) throw new Error(`Usage: airtoll ${command.usage}`);
  await command.run({ operands, options });
}

function parse(command: Command, args: string[]) {
  const options: Command["options"] = { ...command.options, help: { type: "boolean", short: "h" } };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new Error(`${cause}. Usage: airtoll ${command.usage}`);
  }
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(fileError("write", "standard output", error));
  process.exit();
});
watchJobs(showProgress);
await main(process.argv.slice(2)).catch((error) => complain(error));
