import fc from "fast-check";
import { expect, test } from "vitest";
import { BUSY, PRESETS } from "../../content/presets";
import type { Scene } from "../engine";
import { duplicateDesign, fillDesigns, hideDesign, removeDesign, selectDesign } from "./designs";
import { openText } from "./open";
import { givenValue, linkEnds, scopeOf, setParameter, setScope, unlinkEnds } from "./parameters";
import { restoreOnReturn } from "./returning";
import { createStore, currentScene } from "./store";

function after(...recipes: ((draft: Scene) => void)[]): Scene {
  const store = createStore(BUSY);
  for (const recipe of recipes) store.editScene(recipe);
  return currentScene(store.get().document);
}

const ofEach = (scene: Scene, path: string) => scene.designs.map((design) => givenValue(scene, path, design));
const set = (path: string, value: unknown) => (draft: Scene) => setParameter(draft, path, value);

test("suite and cores belong to the selected design, and hardware to all", () => {
  const scene = after(set("suite.keys", 4), set("sender.cores", 3), set("sender.hardware", "arm9"));
  expect(ofEach(scene, "suite.keys")).toEqual([undefined, 1, 4]);
  expect(ofEach(scene, "receiver.cores")).toEqual([undefined, undefined, 3]);
  expect(ofEach(scene, "receiver.hardware")).toEqual(["arm9", "arm9", "arm9"]);
  expect(ofEach(scene, "receiver.clockMhz")).toEqual([undefined, undefined, undefined]);
});

test("taking the hardware for one design changes no value, and its clock goes with it", () => {
  const scene = after((draft) => setScope(draft, "sender.hardware", "design", "atmega644"));
  expect(ofEach(scene, "receiver.clockMhz")).toEqual([1, 1, 1]);
  expect(scopeOf(scene, "sender.clockMhz")).toBe("design");
});

test("unlinked ends move apart, and linking brings the receiver back", () => {
  const apart = [(draft: Scene) => unlinkEnds(draft, "atmega644"), set("sender.hardware", "asic")];
  expect(givenValue(after(...apart), "receiver.hardware")).toBe("atmega644");
  expect(givenValue(after(...apart, linkEnds), "receiver.hardware")).toBe("asic");
});

test("a new network clears traffic, radio and axes, and keeps chosen hardware", () => {
  const scene = after(set("network.radio", "nrf52840"), set("sender.hardware", "arm9"), set("network.kind", "wifi"));
  const ends = { sender: { hardware: "arm9" }, receiver: { hardware: "arm9" } };
  expect(scene.scenario).toEqual({ version: 1, ...ends, network: { kind: "wifi" } });
  expect(scene.x).toEqual({ parameter: "traffic.packetsPerSecond" });
});

test("a design's own radio goes with the network that it was picked for", () => {
  const own = (draft: Scene) => setParameter(draft, "sender.radio", "nrf52840", "design");
  expect(ofEach(after(own), "sender.radio")).toEqual([undefined, undefined, "nrf52840"]);
  expect(ofEach(after(own, set("network.kind", "wifi")), "sender.radio")).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["network.kind", "wifi", "wpan"],
  ["sender.hardware", "nrf52840", "atmega644"],
])("going back to a %s brings back its settings", (path, away, back) => {
  const store = createStore(BUSY);
  store.editScene(set("network.nodes", 9));
  const paths = ["network.nodes", "traffic.payloadBytes", "sender.clockMhz", "receiver.clockMhz"];
  const values = () => paths.map((one) => ofEach(currentScene(store.get().document), one));
  const before = values();
  const pick = (value: string) =>
    store.editScene((draft) => {
      setParameter(draft, path, value);
      restoreOnReturn(draft, store.history());
    });
  pick(away);
  expect(values()).not.toEqual(before);
  pick(back);
  expect(values()).toEqual(before);
});

test("a plot's range comes back with its metric, wherever that has moved to", () => {
  const store = createStore(BUSY);
  const edit = (changes: Partial<Scene>) =>
    store.editScene((draft) => restoreOnReturn(Object.assign(draft, changes), store.history()));
  const maxima = () => currentScene(store.get().document).figures.map(({ max }) => max);
  store.editScene((draft) => Object.assign(draft, { figures: [{ metric: "energy" }, { metric: "latency", max: 9 }] }));
  edit({ relative: true, figures: [{ metric: "latency" }] });
  expect(maxima()).toEqual([undefined]);
  edit({ relative: false });
  expect(maxima()).toEqual([9]);
  edit({ figures: [{ metric: "jitter" }] });
  expect(maxima()).toEqual([undefined]);
  edit({ figures: [{ metric: "latency" }] });
  expect(maxima()).toEqual([9]);
});

test.each([
  ["Mine", "Mine (copy)"],
  ["", ""],
  ["a".repeat(80), `${"a".repeat(73)} (copy)`],
  [`a${"🔒".repeat(79)}`, `a${"🔒".repeat(72)} (copy)`],
])("a copy of “%s” can be told from it", (name, copied) => {
  const scene = after((draft) => {
    Object.assign(draft.designs[0] ?? {}, { name });
    duplicateDesign(draft, 0);
  });
  expect(scene.designs.at(-1)?.name).toBe(copied);
});

test("a gesture is one step of undo, until it settles", () => {
  const store = createStore(BUSY);
  const nodes = () => givenValue(currentScene(store.get().document), "network.nodes");
  for (const count of [15, 16, 17]) store.editScene(set("network.nodes", count), "drag");
  store.settle();
  store.editScene(set("network.nodes", 18), "drag");
  const seen = [store.undo, store.undo, store.undo, store.redo].map((step) => {
    step();
    return nodes();
  });
  expect(seen).toEqual([17, 14, 14, 17]);
});

test("any run of edits leaves a document that the core opens, with a selected design on show", async () => {
  const edits: ((draft: Scene, index: number) => void)[] = [
    duplicateDesign,
    removeDesign,
    selectDesign,
    (draft, index) => hideDesign(draft, index, true),
    (draft, index) => Object.assign(draft, { baseline: index }),
    (draft) => fillDesigns(draft, "sender.hardware", ["arm9", "asic"], "asic"),
  ];
  const runs = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(7)), { maxLength: 30, size: "max" });
  await fc.assert(
    fc.asyncProperty(runs, async (run) => {
      const scene = after(
        ...run.map(
          ([edit, at]) =>
            (draft: Scene) =>
              edit(draft, at % draft.designs.length),
        ),
      );
      await openText(JSON.stringify({ ...BUSY, scenes: [scene] }));
      expect(scene.designs[scene.selected ?? 0]?.hidden).toBeFalsy();
      expect(new Set(scene.designs.map(({ style }) => style)).size).toBe(scene.designs.length);
    }),
    { seed: 802154 },
  );
});

test.each(PRESETS.map(({ document }) => document))("the core opens $title as it is", async (document) => {
  expect(await openText(JSON.stringify(document))).toEqual({ document, notices: [] });
});

test.each([
  ["{", "not valid JSON"],
  [`${"[".repeat(5000)}${"]".repeat(5000)}`, "nested"],
  ['{"version": 1, "traffic": {"payload": 5}}', "payloadBytes"],
])("bad text is refused with its cause (%#)", async (text, cause) => {
  await expect(openText(text)).rejects.toThrow(cause);
});

test("a drag that ends where it began leaves undo and redo as they were", () => {
  const store = createStore(BUSY);
  const drag = (...values) => {
    for (const nodes of values) store.editScene((draft) => setParameter(draft, "network.nodes", nodes), "nodes");
    store.settle();
  };
  const nodes = () => givenValue(currentScene(store.get().document), "network.nodes");
  drag(5);
  drag(6);
  store.undo();
  drag(25, 5);
  store.redo();
  expect(nodes()).toBe(6);
  store.undo();
  store.undo();
  expect(store.get()).toMatchObject({ document: BUSY, canUndo: false });
});
