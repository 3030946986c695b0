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
  const job = createResultsJob((curves) => {
    plotted = curves;
  });
  for await (const _ of job(scene, new Promise(() => {})));
  const [{ series }] = await finishedCharts(scene);
  expect(series[0].tag).toContain("simulated");
  expect(series[0].points.every(({ low, y, high }) => low < y && y < high)).toBe(true);
  expect(series[0].points.map(({ y }) => y)).toEqual(plotted?.plot.figures[0].series[0].values);
});

const LARGE_CELL = {
  network: { kind: "wifi", nodes: 50, macQueue: 100, rateMbps: 54 },
  traffic: { payloadBytes: 1500 },
};

test("where a cell has two stable states, the one that its curve leaves out is drawn too", async () => {
  const [{ series }] = await finishedCharts(sceneOf(LARGE_CELL, 38, 46));
  const own = new Map(series[0].points.map(({ x, y }) => [x, y]));
  const [calm, congested] = ["calm", "congested"].map((state) => series.find(({ label }) => label.includes(state)));
  expect(Math.min(calm.points.length, congested.points.length)).toBeGreaterThan(3);
  for (const { x, y } of calm.points) expect(y).toBeGreaterThan(own.get(x));
  for (const { x, y } of congested.points) expect(y).toBeLessThan(own.get(x));
});

test("a collapsed cell does not seem to recover under more load", async () => {
  const [{ series }] = await finishedCharts(sceneOf(LARGE_CELL, 42, 50));
  series[0].points.reduce((last, point) => {
    expect(point.y).toBeLessThan(last.y + 0.02);
    return point;
  });
});
