import { expect, test, vi } from "vitest";
import { OPENING } from "../../content/presets/opening";
import { setParameter } from "../../core/document/parameters";
import { createStore, currentScene } from "../../core/document/store";
import { createFollower } from "./following";

vi.stubGlobal("requestAnimationFrame", (paint) => setTimeout(paint));

async function following() {
  const store = createStore(OPENING);
  const follower = createFollower(store);
  const shown = [];
  follower.follow((answer) => shown.push(answer));
  const settled = () => vi.waitUntil(() => shown.at(-1) === follower.finished.get() && shown.at(-1), 20_000);
  const drag = (nodes) => store.editScene((draft) => setParameter(draft, "network.nodes", nodes), "nodes");
  await settled();
  return { store, follower, shown, settled, drag };
}

test("a drag ends with the curves and the reading of its last move, also where that returns to its start", async () => {
  const { store, follower, settled, drag } = await following();
  for (const moves of [[7], [9, 11, 12], [20, 12]]) {
    for (const nodes of moves) drag(nodes);
    await new Promise((resume) => setTimeout(resume, 50));
    const { request, value } = await settled();
    expect(value.reading.controls["network.nodes"].value).toBe(moves.at(-1));
    expect([request, follower.curves.get().scene]).toEqual(Array(2).fill(currentScene(store.get().document)));
  }
});

test("a move's curves come before its reading", async () => {
  const { follower, shown, settled, drag } = await following();
  const heard = [];
  follower.curves.subscribe(() => heard.push(shown.at(-1).value.reading.controls["network.nodes"].value));
  drag(33);
  await settled();
  expect(heard[0]).toBe(shown.find(({ value }) => value).value.reading.controls["network.nodes"].value);
});

test("the page is told that a gesture has begun, and of none of its later moves", async () => {
  const { follower, settled, drag } = await following();
  drag(7);
  const begun = follower.revision.get();
  drag(8);
  expect([begun.canUndo, follower.revision.get() === begun]).toEqual([true, true]);
  await settled();
});
