/** The built command, as a shell meets it. What each command computes is tested beside it. */

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { BUSY } from "../../content/presets";
import { FROZEN_LINKS } from "../../core/document/frozen.test-data";
import { encodeLink } from "../../core/document/link";
import { engine } from "../../core/engine";

const program = fileURLToPath(new URL("../../../lib/airtoll.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "airtoll-built-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function airtoll(words: string, input: string | Buffer = "", env = {}) {
  const options = { cwd, input, encoding: "utf8", env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [program, ...words.split(" ")], options);
}

/** What a command prints when it succeeds without a complaint. */
function printed(...invocation: Parameters<typeof airtoll>): string {
  const { status, stdout, stderr } = airtoll(...invocation);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const written = (name: string) => readFileSync(join(cwd, name), "latin1");
const scenario = { version: 1, suite: { id: "wpan-enc-mic-64" }, traffic: { payloadBytes: 70 } } as const;
const json = JSON.stringify(scenario);
writeFileSync(join(cwd, "scenario.json"), json);

test("mark fails when no file could be marked, and still says why of each", () => {
  const lab = fileURLToPath(new URL("../../../docs/examples/lab.json", import.meta.url));
  const { status, stdout } = airtoll("mark - scenario.json -o -", readFileSync(lab));
  expect([status, stdout]).toEqual([1, expect.stringContaining("scenario.json,,foreign")]);
});

describe("eval", () => {
  test("reports on a file, or on standard input as PowerShell writes it", async () => {
    const report = printed("eval scenario.json");
    expect(JSON.parse(report)).toEqual(await engine.call("evaluate", scenario));
    expect(printed("eval -", Buffer.from(`\ufeff${json}\r\n`, "utf16le"))).toBe(report);
  });

  test("answers an array in order, with an error in the place of a bad item", () => {
    const many = Array(200).fill(json).join();
    const { status, stdout, stderr } = airtoll("eval -", `[${json}, {"version": 1, "suite": {"id": "ccnp"}}, ${many}]`);
    const answers = JSON.parse(stdout);
    expect(answers[1]).toEqual({ error: { field: "suite.id", message: expect.stringContaining('"ccmp"') } });
    expect(answers[201]).toEqual(answers[0]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^airtoll: \[1\]\.suite\.id: .*\n$/)]);
  });

  test("simulates, the same for the same seed", () => {
    const simulated = (seed: number) => printed(`eval scenario.json --simulate --packets 2000 --seed ${seed}`);
    const first = simulated(7);
    expect(JSON.parse(first).simulation.seed).toBe(7);
    expect(simulated(7)).toBe(first);
    expect(JSON.parse(simulated(8)).latency.meanSeconds).not.toBe(JSON.parse(first).latency.meanSeconds);
  });
});

test("crypto gives hex", () => {
  // RFC 4493, example 1.
  const cmac = '[{"algorithm": "aes-cmac", "key": "2b7e151628aed2a6abf7158809cf4f3c", "message": ""}]';
  expect(JSON.parse(printed("crypto -", cmac))).toEqual(["bb1d6929e95937287fa37d129b756746"]);
});

test("pcap writes a capture, and ends with the tshark command", () => {
  expect(printed("pcap - -o frames.pcap", json)).toMatch(/\ntshark .*frames\.pcap.*\n$/);
  expect(written("frames.pcap")).toMatch(/^\xd4\xc3\xb2\xa1/);
});

test("papers --json gives the ledger", () => {
  const rows: { role: string }[] = JSON.parse(printed("papers --json"));
  expect(new Set(rows.map(({ role }) => role))).toEqual(new Set(["input", "derivable", "inconsistent"]));
});

describe("chart", () => {
  const link = `https://example.edu/airtoll/#d=${encodeLink(BUSY)}`;

  test("says on standard error that a released link is computed by a newer model", () => {
    const { status, stderr } = airtoll(`chart ${new Map(FROZEN_LINKS).get("opening.json")} -o old.svg`);
    expect([status, stderr]).toEqual([0, expect.stringContaining("saved with version 1")]);
  });

  test.each([
    ["svg", /^(<\?xml.*)?<svg .*>Latency \(ms\)(, log)?</s],
    ["png", /^\x89PNG/],
    ["pdf", /^%PDF/],
    ["tex", /\\begin\{axis\}/],
    ["csv", /^Packet rate \(packets\/s\),/],
  ])("gives the same %s from a document and from its link, in any locale", (format, signature) => {
    printed(`chart - --figure latency -o file.${format}`, JSON.stringify(BUSY));
    printed(`chart ${link} --figure 2 -o link.${format}`, "", { TZ: "Asia/Tokyo", LC_ALL: "de_DE.UTF-8" });
    expect(written(`file.${format}`)).toMatch(signature);
    expect(written(`link.${format}`) === written(`file.${format}`)).toBe(true);
  });

  test("takes a link's bare code, and writes to standard output", () => {
    expect(printed(`chart ${link.split("d=")[1]} --format csv -o -`)).toMatch(/^5,No security,/m);
  });

  test("draws an overlay's points, and names files only when there are several", () => {
    for (const name of ["bench", "field"])
      writeFileSync(join(cwd, `${name}.csv`), "Packet rate (packets/s),Latency (ms)\n1.5,12.5\n");
    const lone = printed("chart scenario.json --overlay bench.csv --format csv -o -");
    expect(lone).toMatch(/^1\.5,.*,12\.5,/m);
    expect(lone).not.toContain("bench");
    expect(printed("chart scenario.json --overlay bench.csv --overlay field.csv -o -")).toMatch(/bench.*field/s);
  });
});

test.each([
  ["eval -", '{"version": 1, "traffic": {"payload": 70}}', /traffic\.payload: .*Did you mean "payloadBytes"/],
  ["eval -", '{"version": 1, "suite": {"id": "\\u001b[2J"}}', /suite\.id: Unknown value " \[2J"/],
  ["eval -", '{"format": 1, "model": 2, "scenes": []}', /scenes: There must be from 1/],
  ["table scenario.json --columns speed -o refused.svg --format md", "", /--columns must be one of energy, /],
  ["chart scenario.json --width 2cm -o refused.svg", "", /--width "2cm": Give a width from 40 to 500 mm/],
  ["eval -", "{", /not valid JSON/],
  ["eval -", " ".repeat(5_000_001), /limit of 5 MB/],
  ["eval missing.json", "", /Cannot read missing\.json/],
  ["eval scenario.json --simulate --packets 1", "", /--packets: /],
  ["eval scenario.json --simulat", "", /Unknown option '--simulat'/],
  ["chart - -o refused.svg", '{"version": 1, "network": {"nodes": 0}}', /network\.nodes: /],
  ["chart scenario.json --scene 2 -o refused.svg", "", /--scene: This must be from 1 to 1/],
  ["chart scenario.json --overlay scenario.json -o refused.svg", "", /--overlay scenario\.json: /],
  ["draw", "", /Unknown command "draw"/],
  ["--port http", "", /--port: /],
])("%s (case %#) is refused in one line on standard error", (words, input, cause) => {
  const { status, stdout, stderr } = airtoll(words, input);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^airtoll: .*\n$/);
  expect(stderr).toMatch(cause);
  expect(existsSync(join(cwd, "refused.svg"))).toBe(false);
});

test("--help has examples, and lists suites, hardware and parameters", async () => {
  const help = printed("--help");
  const { parameters } = await engine.call("catalog", null);
  const own = parameters.filter(({ path }) => !/^(receiver|accessPoint)\./.test(path));
  const names = own.flatMap(({ path, choices }) => [path, ...choices.map(({ value }) => value)]);
  expect(names.filter((name) => !help.includes(` ${name}`))).toEqual([]);
  expect(help).toMatch(/Examples:.*airtoll chart scenario\.json -o/s);
  expect(printed("help chart")).toMatch(/^Usage: airtoll chart.*--overlay.*Examples:/s);
});

describe("as a Makefile expects", () => {
  test.runIf(existsSync("/dev/full")).each(["eval scenario.json", "chart scenario.json -o -", "papers"])(
    "%s fails on a full disk",
    (words) => {
      const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
      const { status, stderr } = spawnSync(process.execPath, [program, ...words.split(" ")], {
        cwd,
        stdio,
        encoding: "utf8",
      });
      expect([status, stderr]).toEqual([1, expect.stringContaining("no space left")]);
    },
  );

  test("an output is neither an input nor in a missing folder", () => {
    writeFileSync(join(cwd, "mine.csv"), "rate,Latency (ms)\n1,12\n");
    expect(airtoll("chart scenario.json --overlay mine.csv -o ./mine.csv").stderr).toContain("it is also an input");
    expect(airtoll("pcap scenario.json -o scenario.json").status).toBe(1);
    expect([written("mine.csv"), written("scenario.json")]).toEqual(["rate,Latency (ms)\n1,12\n", json]);
    expect(airtoll("chart nothing.json -o nowhere/out.svg").stderr).toContain("Cannot write nowhere/out.svg");
  });

  test("a chart's cautions go to standard error", () => {
    const { status, stderr } = airtoll("chart - -o out.svg", JSON.stringify({ version: 1, suite: { id: "ascon" } }));
    expect([status, stderr]).toEqual([0, expect.stringContaining("airtoll: Hypothetical")]);
  });

  test.each(["#d=CODE!", '#d=CODE"', "#d=CODE&utm_source=mail", "%23d=CODE", "%23d%3DCODE?x=1"])(
    "a link may read %s",
    (end) => {
      expect(printed(`chart https://example.edu/${end.replace("CODE", encodeLink(BUSY))} --format csv -o -`)).toContain(
        "DMAC",
      );
    },
  );
});
