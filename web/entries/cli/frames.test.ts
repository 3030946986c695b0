/** `airtoll crypto` and `airtoll pcap`, with tshark as the outside judge of the captures. */

import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { engine, type Scenario } from "../../core/engine";
import type { Command, Invocation } from "./command";
import { cryptoCommand } from "./crypto";
import { pcapCommand } from "./pcap";

// The printed command has to survive this name.
const folder = mkdtempSync(join(tmpdir(), "airtoll's frames "));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(command: Command, input: unknown, options: Invocation["options"] = {}) {
  const file = join(folder, "input.json");
  writeFileSync(file, JSON.stringify(input));
  const [out, errors] = [vi.spyOn(console, "log"), vi.spyOn(console, "error")].map((spy) =>
    spy.mockImplementation(() => {}),
  );
  try {
    await command.run({ operands: [file], options });
    return { lines: out?.mock.calls.flat() ?? [], errors: errors?.mock.calls.flat() ?? [], code: process.exitCode };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

describe("airtoll crypto", () => {
  // FIPS 197, C.1, and the first Michael vector of the 802.11i annex.
  const aes = {
    algorithm: "aes",
    key: "000102030405060708090a0b0c0d0e0f",
    message: "00112233445566778899aabbccddeeff",
  };
  const michael = { algorithm: "michael", key: "0000000000000000" };

  test("gives an array of hex strings", async () => {
    const { lines, code } = await run(cryptoCommand, [aes, michael]);
    expect(JSON.parse(lines.join(""))).toEqual(["69c4e0d86a7b0430d8cdb78070b4c55a", "82925c1ca1d130b8"]);
    expect(code).toBeUndefined();
  });

  test("names the place and the field of a fault, and answers the rest", async () => {
    const faults = [{ ...aes, key: "00" }, { ...aes, message: "xyz" }, { algorithm: "aes-ccm" }, { ...aes, iv: "00" }];
    const { lines, errors, code } = await run(cryptoCommand, [michael, ...faults]);
    const [good, ...bad] = JSON.parse(lines.join(""));
    expect(good).toBe("82925c1ca1d130b8");
    expect(bad.map((answer: { error: { field: string } }) => answer.error.field)).toEqual([
      "key",
      "message",
      "algorithm",
      "iv",
    ]);
    expect(errors[0]).toBe("airtoll: [1].key: The key must be 16, 24 or 32 bytes (32, 48 or 64 hex digits), not 1.");
    expect(code).toBe(1);
  });
});

const scenarioOf = (kind: string, suite: object, payloadBytes = 40) =>
  ({ version: 1, suite, network: { kind }, traffic: { payloadBytes } }) as Scenario;
const withHandshake = (id: string) => scenarioOf("wifi", { id, keyExchange: "wpa2-psk" });

describe("airtoll pcap", () => {
  const out = join(folder, "refused.pcap");

  test.each([
    [scenarioOf("wpan", { id: "ccmp" }), {}, "-o"],
    [scenarioOf("wpan", { id: "ccmp" }), { output: out, key: "0011" }, "--key"],
    [scenarioOf("wpan", { id: "ccmp" }), { output: out, payload: "x".repeat(120) }, "--payload"],
    [scenarioOf("wpan", { id: "ccmp" }, 120), { output: out }, "traffic.payloadBytes"],
    [scenarioOf("wpan", { id: "wpa3" }), { output: out }, "suite.id"],
    [scenarioOf("wifi", { id: "ccmp" }), { output: out, passphrase: "long enough" }, "--passphrase"],
    [withHandshake("ccmp"), { output: out, passphrase: "short" }, "--passphrase"],
    [withHandshake("ccmp"), { output: out, passphrase: "long enough", key: "00".repeat(16) }, "--passphrase"],
  ])("refuses %j with %j, naming %s", async (scenario, options, field) => {
    await expect(run(pcapCommand, scenario, options)).rejects.toMatchObject({ field });
  });

  test("every suite's frames are as long as the report says, on every network", async () => {
    for (const { id } of (await engine.call("catalog", null)).suites) {
      for (const kind of ["wpan", "wifi", "kilavi"]) {
        const scenario = scenarioOf(kind, { id }, 9);
        const { macBytes } = (await engine.call("evaluate", scenario)).frame;
        const pcap = Buffer.from((await engine.call("captureFrames", { scenario })).pcap);
        expect([pcap.readUInt32LE(24 + 8), pcap.length], `${id} on ${kind}`).toEqual([
          macBytes,
          24 + 4 * (16 + macBytes),
        ]);
      }
    }
  });
});

const hasTshark = spawnSync("tshark", ["--version"]).status === 0;
if (!hasTshark) console.warn("tshark is not installed, so the captures go without an outside judge.");

describe.runIf(hasTshark || process.env.CI === "true")("tshark", () => {
  const payload = "temp=21.5;humidity=48;light=310;OPEN=0";
  const plaintext = Buffer.from(payload).toString("hex");

  /** Captures four frames, flips one payload bit of the last under a good FCS, and runs the printed command. */
  async function judge(kind: "wpan" | "wifi", suite: object) {
    const [scenario, out] = [scenarioOf(kind, suite, payload.length), join(folder, "frames.pcap")];
    const { lines } = await run(pcapCommand, scenario, { output: out, payload });
    const { macBytes } = (await engine.call("evaluate", scenario)).frame;

    const file = readFileSync(out);
    const [frame, fcsBytes] = [file.subarray(-macBytes), kind === "wpan" ? 2 : 4];
    const place = macBytes - fcsBytes - 20;
    frame.writeUInt8(frame.readUInt8(place) ^ 1, place);
    frame.writeUIntLE(fcs(kind, frame.subarray(0, -fcsBytes)), macBytes - fcsBytes, fcsBytes);
    writeFileSync(out, file);

    const printed = execSync(lines.at(-1), { encoding: "utf8", stdio: "pipe" });
    const rows = printed
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split("\t"));
    // Newer versions print a good FCS as True.
    expect(rows.map(([, length, fcs]) => [length, fcs?.replace("True", "1")])).toEqual(
      Array(4).fill([`${macBytes}`, "1"]),
    );
    return rows.map(([, , , verdict, data]) => ({ verdict, data }));
  }

  test.each([
    ...["mic-32", "mic-64", "mic-128", "enc-mic-32", "enc-mic-64", "enc-mic-128"].map((level) => ({
      id: `wpan-${level}`,
    })),
    ...[32, 64, 128].map((bits) => ({ id: `wpan-enc-mic-${bits}`, edition: 2003 })),
  ])("verifies %j on 802.15.4, and refuses a tampered frame", async (suite) => {
    const frames = await judge("wpan", suite);
    expect(frames.pop()?.verdict).toBe("");
    expect(frames).toEqual(Array(3).fill({ verdict: "0", data: plaintext }));
  });

  test("decrypts level 4, where a flipped bit goes through to the plaintext", async () => {
    const frames = await judge("wpan", { id: "wpan-enc" });
    expect(frames.map(({ data }) => data === plaintext)).toEqual([true, true, true, false]);
  });

  test.each([
    { id: "wep", keyBits: 40 },
    { id: "wep", keyBits: 104 },
    { id: "tkip" },
    { id: "ccmp" },
    { id: "ccmp-split", chains: 1 },
    { id: "gcmp" },
  ])("verifies %j on Wi-Fi, and refuses a tampered frame", async (suite) => {
    const frames = await judge("wifi", suite);
    expect(frames.pop()?.verdict).toBe("");
    expect(frames).toEqual(Array(3).fill({ verdict: "0x88b5", data: plaintext }));
  });

  const decrypted = (command: string) =>
    execSync(command, { encoding: "utf8", stdio: "pipe" }).split(plaintext).length - 1;

  test.each([
    ["ccmp", "open-sesame"],
    ["gcmp", "open-sesame"],
    ["tkip", "open-sesame"],
    ["ccmp", `sesame: "it's" 100% $open\\`],
  ])("decrypts %s from the passphrase %s alone, and not from another", async (id, passphrase) => {
    const { lines } = await run(pcapCommand, withHandshake(id), {
      output: join(folder, "wpa2.pcap"),
      payload,
      passphrase,
    });
    expect(lines.join()).not.toMatch(/\b[0-9a-f]{32}\b|\b[0-9a-f]{64}\b/);
    expect(decrypted(lines.at(-1))).toBe(4);
    expect(decrypted(lines.at(-1).replace("sesame", "barley"))).toBe(0);
  });
});

/** The reflected CRCs of 802.15.4 and 802.11, a bit at a time. tshark confirms each result. */
function fcs(kind: "wpan" | "wifi", bytes: Uint8Array): number {
  const [polynomial, mask] = kind === "wpan" ? [0x8408, 0] : [0xedb88320, -1];
  let crc = mask;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? polynomial : 0);
  }
  return (crc ^ mask) >>> 0;
}
