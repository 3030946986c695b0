import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frozenText } from "../document/frozen.test-data";
import { openText } from "../document/open";
import { engine, type Overlay, type Scene } from "../engine";
import { finishedCharts } from "../export/prepare";
import { type Answers, readMeasurements } from "./measurements";
import { readOverlays } from "./readOverlays";

const scene: Scene = { ...JSON.parse(frozenText("report.json")).scenes[0], overlays: [] };
const setting = { catalog: await engine.call("catalog", null), scene };
const HEADER = "Packet rate (packets/s),Latency (ms)";

const read = (text: string, answers?: Answers) => readOverlays(text, setting, answers);
const inMs = (values: readonly number[]) => values.map((value) => Number((1000 * value).toPrecision(4)));
const barsOf = ({ errorBars = [] }: Overlay) => errorBars.flatMap(inMs);

test.each([
  [`${HEADER},Latency SD (ms)\n1,10,1\n4,40,4`, "± SD"],
  [`${HEADER},SD\n1,10,1\n4,40,4`, "± SD"],
  [`${HEADER},Std. dev. (µs)\n1,10,1000\n4,40,4000`, "± SD"],
  [`${HEADER},Latency (SD)\n1,10,1\n4,40,4`, "± SD"],
  [`${HEADER},Standard deviation of latency (%)\n1,10,10\n4,40,10`, "± SD"],
  ["rate,latency_sem_ms,latency_ms\n1,1,10\n4,4,40", "± SE"],
  ["rate;Latency;95% CI\n1;10 ms;1,0\n4;40 ms;4,0", "95% CI"],
  [`${HEADER},CI\n1,10,1\n4,40,4`, "confidence interval"],
  [`${HEADER},± (ms)\n1,10,±1\n4,40,± 4`, "± as given"],
  [`${HEADER}\n1,10 ± 1\n4,40 ms +/- 4`, "± as given"],
  ["rate,Latency (ms) mean ± SD\n1,10 ± 1\n4,40 ± 4", "± SD"],
  ["rate,latency_ms,latency_min,latency_max\n1,10,9,11\n4,40,36,44", "min to max"],
  [`${HEADER},"Latency, low (s)","Latency, high (s)"\n1,10,0.009,0.011\n4,40,0.036,0.044`, "low to high"],
  [`${HEADER},ci95_low,ci95_high\n1,10,9,11\n4,40,36,44`, "95% CI"],
  [",Latency (ms),Latency (ms),Latency (ms)\n,mean,min,std\nPacket rate,,,\n1,10,2,1\n4,40,3,4", "± SD"],
])("%j has error bars of %s", (text, spread) => {
  const { overlays } = read(text);
  expect(overlays.map((overlay) => [overlay.spread, barsOf(overlay)])).toEqual([[spread, [9, 11, 36, 44]]]);
});

test("a spread belongs to the result that it names, or else to the one on its left", () => {
  const { overlays } = readMeasurements(`${HEADER},SD,Delivery,Energy (mJ),Delivery SD\n1,10,1,90,5,2`, setting);
  expect(overlays.map((overlay) => [overlay.metric, barsOf(overlay)])).toEqual([
    ["energy", []],
    ["latency", [9, 11]],
    ["delivery", [880, 920]],
  ]);
});

test.each(["Max temperature", "Bit error rate", "Error (%)", "Latency variance"])("%s is no spread", (heading) => {
  const { overlays, notes } = read(`${HEADER},${heading}\n1,10,3`);
  expect([overlays[0]?.errorBars, notes]).toEqual([undefined, [`Left out: column "${heading}".`]]);
});

test("a person can say that a column is a spread", () => {
  const { overlays } = read(`${HEADER},Wobble\n1,10,1`, { columns: { 2: { quantity: "", spread: "se" } } });
  expect(overlays.map(barsOf)).toEqual([[9, 11]]);
});

test("a point whose spread is missing has no bar, and an impossible spread is refused", () => {
  const { overlays, notes } = read(`${HEADER},SD\n1,10,1\n2,20,\n4,40,#DIV/0!`);
  expect([overlays.map(barsOf), notes]).toEqual([[[9, 11, 20, 20, 40, 40]], ["Left out: error bar on line 4."]]);
  expect(() => read(`${HEADER},SD\n1,10,-1`)).toThrow(/Line 2 has "-1" under "SD".*below zero/);
  expect(() => read(`${HEADER},min,max\n1,10,11,12`)).toThrow(
    /line 2, "Latency \(ms\)" is not between "min" and "max"/,
  );
});

describe("repeated rows", () => {
  const runs = [...[9, 10, 14].map((y) => `1,${y}`), ...[31, 35, 36, 40, 41, 44, 53].map((y) => `4,${y}`)];
  const text = [HEADER, ...runs.toReversed()].join("\n");

  // By numpy's std(ddof=1), and scipy's sem and t.interval(0.95).
  test.each([
    [undefined, "mean ± SD", [8.354, 13.65, 32.84, 47.16]],
    ["se", "mean ± SE", [9.472, 12.53, 37.29, 42.71]],
    ["ci", "mean and 95% CI", [4.427, 17.57, 33.37, 46.63]],
    ["range", "mean and range", [9, 14, 31, 53]],
  ] as const)("become their mean, with the spread %s", (spread, words, bars) => {
    const [overlay] = read(text, { spread }).overlays as [Overlay];
    expect(overlay.points.flat()).toEqual([1, 0.011, 4, 0.04]);
    expect([overlay.spread, barsOf(overlay)]).toEqual([`${words} of 3 to 7 runs`, bars]);
  });

  test("give bars that hold their mean, in whatever order they come", () => {
    const rows = fc.array(fc.tuple(fc.constantFrom(1, 2, 4), fc.integer({ min: 1, max: 999 })), { minLength: 4 });
    const holds = (runs, spread) => {
      const [forth, back] = [runs, runs.toReversed()].map(
        (order) => read([HEADER, ...order.map((run) => run.join())].join("\n"), { spread }).overlays[0],
      );
      expect([inMs(back.points.flat()), barsOf(back)]).toEqual([inMs(forth.points.flat()), barsOf(forth)]);
      for (const [at, [low, high]] of (forth.errorBars ?? []).entries()) {
        expect(forth.points[at][1]).toBeGreaterThanOrEqual(low);
        expect(forth.points[at][1]).toBeLessThanOrEqual(high);
      }
    };
    fc.assert(fc.property(rows, fc.constantFrom("sd", "se", "ci", "range"), holds), { seed: 1, numRuns: 200 });
  });

  test("can be drawn one by one", () => {
    const [overlay] = read(text, { spread: "none" }).overlays as [Overlay];
    expect([overlay.points.length, overlay.errorBars]).toEqual([runs.length, undefined]);
  });
});

describe("the model's distance", () => {
  async function latencyAt(packetsPerSecond: number, id: "none" | "wpan-enc-mic-64"): Promise<number> {
    const traffic = { payloadBytes: 40, packetsPerSecond };
    return (await engine.call("evaluate", { ...scene.scenario, suite: { id }, traffic })).latency.meanSeconds as number;
  }

  /** CCM's model lies 25% above the first point and 20% below the second, at rates that no curve samples. */
  async function measured(changes: Partial<Overlay>): Promise<Scene> {
    const [a, b] = [
      (await latencyAt(1.234, "wpan-enc-mic-64")) / 1.25,
      (await latencyAt(7.77, "wpan-enc-mic-64")) / 0.8,
    ];
    // biome-ignore format: pairs
    const pairs = { points: [[1.234, a], [7.77, b]], errorBars: [[0.5 * a, 1.5 * a], [0.9 * b, 1.1 * b]] };
    const overlay = { name: "bench: ccm", parameter: scene.x.parameter, metric: "latency", ...pairs, ...changes };
    return { ...scene, overlays: [overlay as Overlay] };
  }

  test("is solved at the measured x, and said in the figure's notes beside whiskers", async () => {
    const [chart] = await finishedCharts(await measured({ spread: "± SD" }));
    expect(chart?.notes?.at(-1)).toBe(
      "Latency in “bench: ccm”: the model of “CCM” differs from the 2 points by 22.5% on average " +
        "(bias +2.50%; most +25.0%, at 1.234 packets/s), and lies within 1 of 2 error bars.",
    );
    const [{ label, points } = { label: "", points: [] }] = chart?.pointSets ?? [];
    expect([label, points.map(({ y, high }) => ((high ?? 0) / (y ?? 1)).toFixed(1))]).toEqual([
      "bench: ccm, ± SD",
      ["1.5", "1.1"],
    ]);
  });

  test.each([
    [{ name: "bench" }, { design: 1, nearest: true }],
    [{ name: "bench: PLAIN" }, { design: 0, nearest: false }],
    [{ style: 0 }, { design: 0, nearest: false }],
  ])("of %o is from %o", async (changes, found) => {
    expect(await engine.call("compareOverlays", await measured(changes))).toMatchObject([found]);
  });

  test("leaves out points where the model has no value", async () => {
    const overlay = (xs: number[]): Overlay => ({
      name: "CCM",
      parameter: "traffic.payloadBytes",
      metric: "latency",
      points: xs.map((x) => [x, 0.01]),
    });
    const found = await engine.call("compareOverlays", { ...scene, overlays: [overlay([20, 120]), overlay([120])] });
    expect(found).toMatchObject([{ points: 1, worstAt: 20 }, null]);
  });

  test("is never of error bars that miss their points", async () => {
    const scenes = [await measured({ errorBars: [[0, 1]] })];
    await expect(openText(JSON.stringify({ format: 1, model: 2, scenes }))).rejects.toThrow(/overlays\[0\]\.errorBars/);
  });
});
