import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { frozenText } from "../document/frozen.test-data";
import { openLink, openText } from "../document/open";
import { setParameter } from "../document/parameters";
import { linkTo } from "../document/site";
import { decodeText } from "../document/textFile";
import { engine } from "../engine";
import { dataElement } from "./answerFile";
import { studentKey } from "./answers";
import { asksOf, markFiles } from "./marking";
import { marksCsv } from "./marksCsv";
import { studentCopy } from "./studentCopy";
import { readAnswer } from "./typedAnswer";

const example = (name) => readFileSync(new URL(`../../../docs/examples/${name}`, import.meta.url), "utf8");
const { document: LAB } = await openText(example("lab.json"));
const SAMPLES = readdirSync(new URL("../../../docs/examples/answers", import.meta.url)).map((name) =>
  example(`answers/${name}`),
);

const variantsOf = (student, document = LAB) => engine.call("labVariants", { document, student: studentKey(student) });
const fileOf = (student, answers, more = {}) =>
  dataElement({ model: LAB.model, lab: LAB.lab.id, title: "", student, saved: "2026-01-01", answers, ...more });

async function mark(texts, lab = LAB) {
  const rows = [];
  for await (const row of markFiles(
    lab,
    texts.map((text, at) => ({ name: `${at}.html`, read: async () => text })),
  ))
    rows.push(row);
  return rows;
}
const markOf = async (student, id, answer) =>
  (await mark([fileOf(student, [{ id, text: "", ...answer }])]))[0].questions[
    asksOf(LAB).findIndex((ask) => ask.id === id)
  ];

test.each([
  ["0,5", "s", 0.5],
  ["12 ms", "s", 0.012],
  ["12ms", "ms", 0.012],
  ["12", "ms", 0.012],
  ["1.2e-3", "s", 0.0012],
  ["1,2E-3 s", "ms", 0.0012],
  ["3 × 10^-4 J", "µJ", 3e-4],
  ["≈ 286 uJ", "mJ", 286e-6],
  ["−5,5 %", "%", -0.055],
  ["+48.", "%", 0.48],
  ["2 years", "days", 2 * 365.25 * 86_400],
  ["1 024 bytes", "B", 1024],
  ["768 bits", "B", 96],
  ["0,1 kB", "B", 100],
  ["1.7 times", "", 1.7],
  ["190 packets", "", 190],
])("%s, where %s is asked for, is %f", (typed, unit, value) => {
  expect(readAnswer(typed, unit).value / value).toBeCloseTo(1, 12);
});

test.each([
  ["12 mJ", /not a unit like ms/],
  ["1,000", /1000 or as 1/],
  ["twelve", /not a number/],
  ["12 or 13", /not a unit/],
  ["1e999", /Type a number/],
])("%s is refused", (typed, why) => expect(readAnswer(typed, "ms").problem).toMatch(why));

describe("a variant", () => {
  const payload = async (student) => (await variantsOf(student))[0].scenario.traffic.payloadBytes;

  test("follows the student, however the name is spaced or capitalised, and is frozen", async () => {
    expect(await Promise.all(["s1001", " S1001 ", "s1002"].map(payload))).toEqual([44, 44, 49]);
  });

  test("is the same whichever apostrophe the keyboard types", async () => {
    expect(await variantsOf("Zoë O’Brien")).toEqual(await variantsOf("Zoë O'Brien"));
  });

  test("is the same from the student's copy, and has a right answer to every question", async () => {
    const payloads = new Set();
    for (let number = 0; number < 25; number++) {
      const variants = await variantsOf(`s${number}`);
      expect((await variantsOf(`s${number}`, studentCopy(LAB))).map(({ scenario }) => scenario)).toEqual(
        variants.map(({ scenario }) => scenario),
      );
      payloads.add(variants[0].scenario.traffic.payloadBytes);
      const [{ questions }] = await mark([fileOf(`s${number}`, [])]);
      expect(questions.filter(({ remark }) => remark.includes("Left for a person"))).toEqual([]);
      const design = structuredClone(variants.at(-1));
      expect((await markOf(`s${number}`, "design", { scene: design })).mark).toBe(0);
      setParameter(design, "suite.id", "wpan-enc-mic-64");
      setParameter(design, "sender.hardware", "nrf52840");
      expect(await markOf(`s${number}`, "design", { scene: design })).toMatchObject({ mark: 4 });
    }
    expect(payloads.size).toBeGreaterThan(15);
  });
});

test("numbers are marked against what the standard gives by hand, within the tolerance", async () => {
  const payload = (await variantsOf("s7"))[0].scenario.traffic.payloadBytes;
  // The radio's 6 bytes, 9 of header and 2 of FCS; then 5 of security header and a tag of 8.
  const [plain, secured] = [payload + 17, payload + 30];
  const percent = 100 * (secured / plain - 1);
  expect((await markOf("s7", "bytes", { text: `${secured} bytes` })).mark).toBe(1);
  expect(await markOf("s7", "bytes", { text: `${secured + 1}` })).toMatchObject({
    mark: 0,
    remark: `The right answer is ${secured} B ± 0%`,
  });
  expect((await markOf("s7", "air", { text: `${1.019 * percent}`.replace(".", ",") })).mark).toBe(2);
  expect(await markOf("s7", "air", { text: `${1.021 * percent}` })).toMatchObject({
    mark: 0,
    remark: `The right answer is ${percent.toPrecision(3)}% ± ${Number((0.02 * percent).toPrecision(3))} points`,
  });
});

test("an edited file cannot ease a design's task", async () => {
  const design = structuredClone((await variantsOf("s7")).at(-1));
  setParameter(design, "suite.id", "wpan-enc-mic-64");
  design.controls = {};
  design.ask.needs = {};
  design.scenario.battery = { capacityMah: 1e6 };
  for (const end of ["sender", "receiver"]) design.scenario[end].cryptoMs = 0;
  expect((await markOf("s7", "design", { scene: design })).remark).toMatch(/battery life and latency/);
  setParameter(design, "sender.hardware", { base: "nrf52840", constants: { dynamicMw: 1e-6 } });
  expect(await markOf("s7", "design", { scene: design })).toMatchObject({ mark: 0, remark: /edited constants/ });
});

test("where the author lists no controls, only those that the page offers count", async () => {
  const { controls, ...last } = LAB.scenes.at(-1);
  const lab = { ...LAB, scenes: [last] };
  const [design] = await variantsOf("s7", lab);
  const summaryOf = async (scene) =>
    (await mark([fileOf("s7", [{ id: "design", text: "", scene }])], lab))[0].questions;
  const edited = structuredClone(design);
  setParameter(edited, "sender.radio", "nrf52840");
  setParameter(edited, "sender.overheads", true);
  expect(design.controls.shown).toEqual(["suite.id", "sender.hardware", "sender.clockMhz", "sender.cores"]);
  expect(await summaryOf(edited)).toEqual(await summaryOf(design));
});

test("a need for keys brings their control, and a design that could not be built earns nothing", async () => {
  const { controls, ...last } = LAB.scenes.at(-1);
  const ask = { id: "design", kind: "design", question: "?", needs: { forwardSecrecy: true } };
  const scene = { ...last, ask, scenario: { ...last.scenario, suite: { rekeyHours: 0.001 } } };
  const markWith = async (hardware, lab = { ...LAB, scenes: [scene] }) => {
    const [design] = await variantsOf("s7", lab);
    setParameter(design, "suite.id", "wpan-enc-mic-64");
    setParameter(design, "suite.keyExchange", "edhoc");
    setParameter(design, "sender.hardware", hardware);
    return (await mark([fileOf("s7", [{ id: "design", text: "", scene: design }])], lab))[0].questions[0];
  };
  expect(await markWith("ds80c323")).toMatchObject({ mark: 0, remark: expect.stringContaining("of RAM") });
  expect(await markWith("atmega644")).toMatchObject({ mark: 0, remark: expect.stringContaining("Keys end faster") });
  expect(await markWith("nrf52840", { ...LAB, scenes: [{ ...last, ask }] })).toMatchObject({ mark: 1 });
});

test("a design for other inputs is not taken for a blank", async () => {
  const scene = (await variantsOf("s7")).at(-1);
  expect(await markOf("s7", "design", { scene, inputs: { "traffic.payloadBytes": 1 } })).toEqual({
    answer: "A design",
    remark: "Left for a person. It was answered with payload 1 B.",
  });
});

test("an author is told of a range in which some student would have no answer", async () => {
  for (const scene of LAB.scenes) await engine.call("checkRanges", scene);
  const [first] = LAB.scenes;
  // With an 8-byte tag, a frame of 127 bytes holds 103 of payload.
  const upTo = (max) => ({
    ...first,
    ask: { ...first.ask, vary: [{ parameter: "traffic.payloadBytes", min: 90, max }] },
  });
  await engine.call("checkRanges", upTo(103));
  await expect(engine.call("checkRanges", upTo(104))).rejects.toThrow(/draws Payload 104 B would have no answer/);
});

test.each([
  [{ kind: "number", key: { formula: " " } }, /has no answer/],
  [{ kind: "choice", choices: ["a", "b"], key: { choice: 7 } }, /one of the choices/],
  [{ kind: "design", needs: { minDeliveryPercent: 900 } }, /from 0 to 100/],
])("a question that cannot be marked is refused before any file: %j", async (fields, cause) => {
  const scenes = [{ ...LAB.scenes[0], ask: { id: "q", question: "?", ...fields } }];
  await expect(mark([], { ...LAB, scenes })).rejects.toThrow(cause);
});

test("no link and no student's copy holds an answer", async () => {
  const secrets = [LAB.lab.notes, ...asksOf(LAB).flatMap(({ key }) => [key.formula, key.explanation])].filter(Boolean);
  const linked = (await openLink(linkTo({ ...LAB, saved: LAB.scenes[0] }, "https://example.org/"))).document;
  for (const text of [studentCopy(LAB), linked].map((copy) => JSON.stringify(copy))) {
    expect(secrets.filter((secret) => text.includes(JSON.stringify(secret)))).toEqual([]);
    expect(text).not.toContain('"key":{');
  }
  await expect(mark(SAMPLES, studentCopy(LAB))).rejects.toThrow(/instructor's copy/);
});

test("a damaged, repeated or foreign file gets a row that says so, and the rest are marked", async () => {
  const [first, second] = SAMPLES;
  const rows = await mark([
    first.slice(0, 900),
    first,
    first,
    "",
    "a,b\n1,2",
    fileOf("s9", [], { lab: "another" }),
    fileOf("s9", [{ id: "bytes", text: 5 }]),
    second.replaceAll("\n", "\r\n").slice(0, -500),
    fileOf("S9", []),
    fileOf("s9", [], { saved: "2026-01-02" }),
  ]);
  expect(rows.map(({ status }) => status).join(" ")).toBe(
    "damaged marked repeated damaged foreign foreign damaged marked repeated marked",
  );
  const [, ...table] = Papa.parse(marksCsv(rows, asksOf(LAB)).trim()).data;
  expect([table[1], table[7]].map((row) => row.slice(1, 5))).toEqual([
    ["s1001", "marked", "15", "15"],
    ["s1002", "marked", "8", "15"],
  ]);
});

test("a picture, and another lab of the same title, are foreign", async () => {
  const rows = await mark([
    decodeText(Uint8Array.of(0x89, 0x50, 0, 0)),
    fileOf("s9", [], { lab: "other", title: LAB.title }),
  ]);
  expect(rows.map(({ status, note }) => `${status}: ${note}`)).toEqual([
    "foreign: It is not an Airtoll answer file.",
    "foreign: It answers another lab with the same title.",
  ]);
});

test("whatever a student types comes back as text, and never as a formula", async () => {
  const lab = { ...LAB, scenes: LAB.scenes.filter(({ ask }) => ask.id === "wep") };
  const pieces = fc.constantFrom("=1+1", "@x", "-", "+", '"', ",", ";", "\n", "\t", " ", "</script>", "é", "a");
  const text = fc.array(pieces, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
  const holds = async (typed) => {
    const rows = await mark([fileOf(`${typed}s`, [{ id: "wep", text: typed }])], lab);
    expect(rows[0].questions[0]).toEqual({ answer: typed, remark: typed.trim() ? "" : "Not answered." });
    const [heading, row, ...more] = Papa.parse(marksCsv(rows, asksOf(lab)), {
      skipEmptyLines: true,
      delimiter: ",",
    }).data;
    expect([row.length, more]).toEqual([heading.length, []]);
    for (const cell of row) expect(cell).not.toMatch(/^\s*[=+\-@]/);
  };
  await fc.assert(fc.asyncProperty(text, holds), { seed: 1, numRuns: 60 });
});

test("an answer file that is changed anywhere still gets one row, and never more marks than there are", async () => {
  const lab = (await openText(frozenText("lab.json"))).document;
  const whole = frozenText("answers.html");
  const put = fc.constantFrom("", "0", "-1e999", '"', "null", "{}", "[", "</script>", "\u0000", "9".repeat(400));
  const holds = async (at, cut, text) => {
    const rows = await mark([whole.slice(0, at) + text + whole.slice(at + cut)], lab);
    const [, row, ...more] = Papa.parse(marksCsv(rows, asksOf(lab)).trim(), { delimiter: "," }).data;
    expect([more, row.join()]).toEqual([[], expect.not.stringMatching(/NaN|undefined/)]);
    expect(Number(row[3])).toBeLessThanOrEqual(Number(row[4]));
  };
  await fc.assert(fc.asyncProperty(fc.nat(whole.length), fc.nat(12), put, holds), { seed: 1, numRuns: 300 });
});

test("a frozen answer file earns what it did", async () => {
  const [{ questions }] = await mark([frozenText("answers.html")], (await openText(frozenText("lab.json"))).document);
  expect(questions.map(({ mark }) => mark)).toEqual([2, 1, undefined, 1]);
});

test("a frozen answer to another wording is marked, with a note", async () => {
  const [row] = await mark([frozenText("answers-reworded.html")], (await openText(frozenText("lab.json"))).document);
  expect([row.note, row.questions[0].mark]).toEqual(["It answers another wording of Q1.", 2]);
});

test("a frozen answer to other inputs is left for a person, and one to the same inputs is marked", async () => {
  const lab = (await openText(frozenText("lab.json"))).document;
  const [same] = await mark([frozenText("answers-inputs.html")], lab);
  expect([same.note, same.questions[0].mark]).toEqual(["", 2]);
  lab.scenes[0].ask.vary[0].max += 30;
  const [other] = await mark([frozenText("answers-inputs.html")], lab);
  expect(other.note).toMatch(/^It had other inputs in Q1/);
  expect(other.questions[0]).toEqual({ answer: "45 B", remark: expect.stringContaining("answered with payload 15 B") });
});
