/** Curves where the equations are not the whole story. */

import { expect, test } from "vitest";
import { type Curves, createResultsJob } from "../document/results";
import type { Scene } from "../engine";
import { finishedCharts } from "../export/prepare";

const sceneOf = (scenario: object, min: number, max: number): Scene => ({
  scenario: { version: 1, suite: { id: "none" }, ...scenario },
  designs: [{ style: 0, overrides: {} }],
  x: { parameter: "traffic.packetsPerSecond", min, max },
  figures: [{ metric: "delivery" }],
});

test("a simulated curve is marked, has an interval, and exports with the plot's numbers", async () => {
  const scene = sceneOf({ network: { nodes: 14 }, traffic: { arrivals: "bursty", flows: 8 } }, 5, 20);
  let plotted: Curves | undefined;
  for await (const results of createResultsJob()(scene, new Promise(() => {}))) plotted = results?.curves ?? plotted;
  const [{ series }] = await finishedCharts(scene);
  expect(series[0].tag).toContain("simulated");
  expect(series[0].points.every(({ low, y, high }) => low < y && y < high)).toBe(true);
  expect(series[0].points.map(({ y }) => y)).toEqual(plotted?.plot.figures[0].series[0].values);
});

test("a cell with two stable states shows both", async () => {
  const network = { kind: "wifi", nodes: 50, macQueue: 100, rateMbps: 54 };
  const [{ series }] = await finishedCharts(sceneOf({ network, traffic: { payloadBytes: 1500 } }, 38, 46));
  const [calm, congested] = ["calm", "congested"].map((state) => series.find(({ label }) => label.includes(state)));
  const both = calm.points.flatMap(({ x, y }) =>
    congested.points.filter((one) => one.x === x).map((one) => [y, one.y]),
  );
  expect(both.length).toBeGreaterThan(3);
  for (const [whenCalm, whenCongested] of both) expect(whenCalm).toBeGreaterThan(whenCongested);
});
