import { expect, it } from "vitest";
import { spansOf } from "../../chart/line/data";
import { BUSY } from "../../content/presets";
import { engine, type Scene, solveInFull } from "../engine";
import { jointCaptions, sceneCharts } from ".";

async function chartsOf(changes: Partial<Scene> = {}) {
  const scene = { ...(BUSY.scenes[0] as Scene), ...changes };
  const [catalog, reading, plot] = await Promise.all([
    engine.call("catalog", null),
    engine.call("readScene", scene),
    solveInFull(scene).then(({ plot }) => plot),
  ]);
  return { reading, charts: sceneCharts({ scene, catalog, plot }) };
}

it("marks the read-out's own values as the current point, and names each point's bottleneck", async () => {
  const { charts, reading } = await chartsOf();
  expect(jointCaptions(charts).title).toBe("Energy, latency, throughput and delivery against packet rate");
  expect(charts[1]?.series.map(({ current }) => current?.y)).toEqual(
    reading.designs.map(({ values }) => values.latency),
  );
  const notes = charts[1]?.series.map(({ points, current }) => [points[0]?.note, current?.note]);
  expect(notes?.slice(0, 2)).toEqual([
    [undefined, "Bottleneck: the channel"],
    [undefined, "Bottleneck: the receiver's crypto"],
  ]);
});

it("keeps a design's style when another is hidden", async () => {
  const designs = (BUSY.scenes[0] as Scene).designs.map((design, index) => ({ ...design, hidden: index === 1 }));
  const { charts } = await chartsOf({ designs });
  for (const { series } of charts) expect(series.map(({ style }) => style)).toEqual([0, 2]);
});

it("says which suites are broken, and which hardware is an estimate", async () => {
  const { charts } = await chartsOf({
    designs: [
      { name: "Old", style: 0, overrides: { suite: { id: "wep" }, sender: { hardware: "ds80c323" } } },
      { name: "New", style: 1, overrides: { suite: { id: "wpan-enc-mic-64" }, sender: { hardware: "asic" } } },
    ],
    selected: 0,
    figures: [{ metric: "cryptoEnergy" }],
  });
  expect(charts[0]?.series.map(({ tag }) => tag)).toEqual(["broken", "estimate"]);
  expect(charts[0]?.notes?.join(" ")).toMatch(
    /estimate.*: New\. Broken \(.*\): Old\. Sound \(encrypts, 8-byte tag.*\): New\./,
  );
});

it("gives the core's reason where a frame no longer fits", async () => {
  const { charts } = await chartsOf({ x: { parameter: "traffic.payloadBytes", min: 1, max: 116 } });
  expect(charts[0]?.series[1]?.points.at(-1)).toMatchObject({ x: 116, y: null, note: expect.stringContaining("127") });
});

it("draws measurements on their own plot only, and never among percentages", async () => {
  const overlays: Scene["overlays"] = [
    { name: "Bench", parameter: "traffic.packetsPerSecond", metric: "latency", points: [[2, 0.05]] },
  ];
  const absolute = await chartsOf({ overlays });
  expect(absolute.charts.map(({ pointSets }) => pointSets?.length)).toEqual([0, 1, 0, 0]);
  const relative = await chartsOf({ overlays, relative: true });
  expect(relative.charts[1]).toMatchObject({
    pointSets: [],
    y: { label: "Latency, change over No security", unit: "ratio" },
  });
});

it("captions a plot as the scene's reading does, with a design hidden and a change over the baseline", async () => {
  const designs = (BUSY.scenes[0] as Scene).designs.map((design, at) => ({ ...design, hidden: at === 1 }));
  const { charts, reading } = await chartsOf({ designs, relative: true });
  expect(charts[0]).toMatchObject({ assumptions: reading.assumptions.join(", "), sourceIds: reading.sources });
});

it("gives the current point the read-out's own range", async () => {
  const { charts, reading } = await chartsOf({ figures: [{ metric: "batteryLife" }] });
  expect(charts[0]?.series.map(({ current }) => [current?.low, current?.high])).toEqual(
    reading.designs.map(({ band }) => band?.map(({ batteryLife }) => batteryLife)),
  );
});

it("writes energy in the unit of its working range, however high a collapse takes it", async () => {
  const { charts } = await chartsOf({
    scenario: { version: 1, network: { kind: "kilavi", nodes: 100 } },
    designs: [{ style: 0, overrides: { suite: { id: "rc5-cmac" } } }],
    selected: 0,
    x: { parameter: "traffic.packetsPerSecond" },
    figures: [{ metric: "energy" }],
  });
  const [span] = charts.map((chart) => spansOf(chart).y);
  expect(span?.domain[1]).toBeGreaterThan(1000);
  expect(span?.unit.symbol).toBe("mJ");
});
