import { expect, test } from "vitest";
import { engine, finishJob, isFinished, runJob, type Scene } from ".";

const axis = (parameter: string) => ({ parameter, min: 1, max: 5 });
const sceneWith = (nodes: number): Scene => ({
  scenario: { version: 1, network: { nodes } },
  designs: [{ style: 0, overrides: {} }],
  x: { parameter: "traffic.packetsPerSecond" },
  figures: [{ metric: "latency" }],
  map: { x: axis("traffic.payloadBytes"), y: axis("sender.cores"), metric: "latency" },
});

test("a cancelled job carries on where it stopped", async () => {
  const request = { scene: sceneWith(2) };
  const pace = { first: 10, next: () => 10 };
  for await (const _ of runJob("solveMap", request, pace)) break;
  const seen = [];
  for await (const snapshot of runJob("solveMap", request, pace)) {
    if (snapshot) seen.push([snapshot.result.cells.length, isFinished(snapshot.progress)]);
  }
  expect(seen).toEqual([
    [20, false],
    [25, true],
  ]);
});

test("more jobs at once than the core remembers all finish, each as it would alone", async () => {
  const scenes = [2, 3, 4].map(sceneWith);
  const verdicts = await Promise.all(scenes.map((scene) => finishJob("judgeCandidates", { scene })));
  for (const [index, scene] of scenes.entries()) {
    expect(verdicts[index]).toEqual((await engine.call("judgeCandidates", { scene })).result);
  }
});

test("a refused job does not hold up the next", async () => {
  await expect(finishJob("solveMap", { scene: sceneWith(-1) })).rejects.toThrow();
  expect((await finishJob("solveMap", { scene: sceneWith(3) })).cells).toHaveLength(25);
});
