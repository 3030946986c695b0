/**
 * What the release printed, and promised to programs. These pins are no snapshots, so nothing rewrites them:
 * a corrected result changes its pin by hand, with the reason in the commit.
 */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { catalog, sweep } from "../library";
import { outcomeOf, parseRounded, pinned, program } from "./frozen.test-data";

const lines = (name: string) => pinned(name).trim().split("\n").map(parseRounded);

/** Objects may gain fields, and these lists items. */
const GROWING = ["cautions", "sources"];

function atLeast(pin: unknown, key = ""): unknown {
  if (typeof pin !== "object" || pin === null) return pin;
  if (!Array.isArray(pin)) {
    return expect.objectContaining(Object.fromEntries(Object.entries(pin).map(([k, v]) => [k, atLeast(v, k)])));
  }
  const items = pin.map((item) => atLeast(item));
  return GROWING.includes(key) ? expect.arrayContaining(items) : items;
}

describe("the report", () => {
  const pins = lines("reports.jsonl");
  const { printed } = outcomeOf(["eval", "-"], JSON.stringify(pins.map(({ scenario }) => scenario)));

  test.each(pins.map((pin, index) => [JSON.stringify(pin.scenario), pin.report, index]))("of %s", (_, pin, index) => {
    expect(printed[index]).toEqual(atLeast(pin));
  });
});

test.each(JSON.parse(pinned("commands.json")))("airtoll $run", ({ run, input, ...pin }) => {
  expect(outcomeOf(run.split(" "), input)).toEqual(atLeast(pin));
});

test.each(["", "eval", "chart", "crypto", "pcap", "papers", "serve"])("airtoll %s --help names its flags", (name) => {
  const help = outcomeOf([name, "--help"].filter(Boolean)).printed.join("\n");
  const words: string[] = JSON.parse(pinned("help.json"))[name];
  expect(words.filter((word) => !help.includes(word))).toEqual([]);
});

test.each(["--port 0", "serve --port 0"])("airtoll %s serves the site's released files", async (run) => {
  const server = spawn(process.execPath, [program, ...run.split(" ")]);
  onTestFinished(() => void server.kill());
  const port = /http:\/\/localhost:(\d+)\//.exec(await once(server.stdout, "data").then(String))?.[1];
  for (const file of ["", "airtoll.html", "embed.html", "airtoll-chart.js", "schema/document.json"]) {
    expect((await fetch(`http://127.0.0.1:${port}/${file}`, { method: "HEAD" })).status).toBe(200);
  }
});

describe("the library", () => {
  const pin = parseRounded(pinned("library.json"));

  test("sweeps as it did", async () => {
    expect(parseRounded(JSON.stringify(await sweep(pin.sweep.request)))).toEqual(atLeast(pin.sweep.answer));
  });

  test("lists every parameter, choice, metric and suite that it did", async () => {
    const { parameters, metrics, suites } = await catalog();
    const names = [
      ...parameters.flatMap(({ path, unit, choices }) => [
        `${path} (${unit})`,
        ...choices.map((c) => `${path}=${c.value}`),
      ]),
      ...metrics.map(({ id, unit }) => `${id} (${unit})`),
      ...suites.map(({ id }) => id),
    ];
    expect(pin.names.filter((name: string) => !names.includes(name))).toEqual([]);
  });

  test("declares every name that it did, takes what it took, and gives what it gave", () => {
    const folder = mkdtempSync(join(tmpdir(), "airtoll-declarations-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const released = pinned("library.d.ts.txt");
    const names = [...released.matchAll(/^export (?:declare )?\w+ (\w+)/gm)].map(([, name]) => name);
    writeFileSync(join(folder, "then.d.ts"), released);
    writeFileSync(join(folder, "now.d.ts"), readFileSync(join(program, "../index.d.ts")));
    writeFileSync(
      join(folder, "program.ts"),
      `import type { ${names} } from "./now";
      import * as now from "./now";
      import type * as then from "./then";
      // An answer may hold a name that is new, such as that of a suite.
      type Wide<T> = T extends string ? string : T extends object ? { [Key in keyof T]: Wide<T[Key]> } : T;
      type Kept<F> = F extends (...given: infer A) => Promise<infer R> ? (...given: A) => Promise<Wide<R>> : never;
      ${["evaluate", "simulate", "sweep", "catalog"].map((f) => `const ${f}_: Kept<typeof then.${f}> = now.${f};`).join("\n")}
      const error: typeof then.CoreError = now.CoreError;`,
    );
    const tsc = join(program, "../../node_modules/typescript/bin/tsc");
    const options = { cwd: folder, encoding: "utf8" } as const;
    const { status, stdout } = spawnSync(process.execPath, [tsc, "--noEmit", "--strict", "program.ts"], options);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });
});
