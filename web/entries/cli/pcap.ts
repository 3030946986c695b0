import { CoreError, engine, type Scenario } from "../../core/engine";
import { tsharkCommand } from "../../core/export/tshark";
import { asOption, type Command } from "./command";
import { readJson } from "./input";
import { checkOutput, writeOutput } from "./output";

export const pcapCommand: Command = {
  usage: "pcap FILE -o OUT",
  summary: "Write a few sealed frames of a scenario, and print the tshark command that verifies them",
  details: `The last line printed is the tshark command. Each frame is as long as the report's macBytes.
Of the key exchanges, only wpa2-psk is captured.

Options:
  -o, --output OUT   The pcap file to write; - is standard output
  --key HEX          The key, in place of the example c0c1c2… or of a handshake
  --passphrase TEXT  With wpa2-psk, whose handshake comes first: in place of correct-horse
  --payload TEXT     The payload, in place of an example of the scenario's length

Example:
  echo '{"version": 1, "suite": {"id": "wpan-enc-mic-64"}}' | airtoll pcap - -o frames.pcap | tail -1 | sh`,
  operands: 1,
  options: {
    output: { type: "string", short: "o" },
    key: { type: "string" },
    passphrase: { type: "string" },
    payload: { type: "string" },
  },

  async run({ operands: [file], options }) {
    const { output: out, key, passphrase, payload } = options as Record<string, string | undefined>;
    if (!out) throw new CoreError({ field: "-o", message: "Name the file to write, such as -o frames.pcap." });
    await checkOutput(out, [file as string]);
    const scenario = (await readJson(file as string)) as Scenario;
    const request = { scenario, key, passphrase, payload: payload === undefined ? undefined : { text: payload } };
    const capture = await engine.call("captureFrames", request).catch(asOption(options));
    await writeOutput(out, Uint8Array.from(capture.pcap));

    const say = out === "-" ? console.error : console.log;
    say(`Wrote ${capture.frames} frames of ${capture.frameBytes} bytes to ${out}.`);
    if (capture.passphrase) say(`Passphrase: ${capture.passphrase}`);
    else if (capture.key) say(`Key: ${capture.key}`);
    say(`Payload: ${capture.payload}`);
    say(capture.reading);
    say(tsharkCommand(out, capture, process.platform === "win32" && !process.env.SHELL ? "cmd" : "posix"));
  },
};
