import { expect, test, vi } from "vitest";
import { BUSY } from "../../content/presets";
import { engine, type Scene } from "../engine";
import { fillDesigns } from "./designs";
import { setParameter } from "./parameters";
import { createStore, currentScene } from "./store";

const opening = BUSY.scenes[0] as Scene;

/** The selected design's controls after these edits, and what the gate refused. */
async function after(controls: Scene["controls"], ...edits: ((scene: Scene) => void)[]) {
  const onRefusal = vi.fn();
  const store = createStore({ ...BUSY, scenes: [{ ...opening, controls }] }, { onRefusal });
  for (const edit of edits) store.editScene(edit);
  // The gate asks twice at most, and the core answers in order.
  for (let turn = 0; turn < 3; turn++) await engine.call("catalog", null);
  const reading = await engine.call("readScene", currentScene(store.get().document));
  return { value: (path: string) => reading.controls[path].value, reading, onRefusal, store };
}

const set = (path: string, value: unknown) => (scene: Scene) => setParameter(scene, path, value);

test.each(["locked", "hidden"])("%s values outlast a change of network, of hardware and of designs", async (how) => {
  const paths = ["network.nodes", "traffic.payloadBytes", "sender.clockMhz"];
  const compare = (scene: Scene) => fillDesigns(scene, "sender.hardware", ["arm9", "fpga"], "arm9");
  for (const edit of [
    set("network.kind", "wifi"),
    set("sender.hardware", "arm9"),
    set("sender.hardware", "esp32"),
    compare,
  ]) {
    const { value, onRefusal } = await after({ [how]: paths }, edit);
    expect([...paths, "receiver.clockMhz"].map(value)).toEqual([14, 90, 1, 1]);
    expect(onRefusal).not.toHaveBeenCalled();
  }
});

test("an edit that sets a locked control is taken back, and leaves no step to undo", async () => {
  const { value, onRefusal, store } = await after({ locked: ["network.nodes"] }, set("network.nodes", 3));
  expect([value("network.nodes"), store.get().canUndo]).toEqual([14, false]);
  expect(onRefusal).toHaveBeenCalledWith(expect.stringContaining("Nodes, which the author of this scene has locked"));
});

test("a board brings its network and its radio, unless the network is fixed", async () => {
  const free = await after({}, set("network.radio", "nrf52840"), set("sender.hardware", "esp32"));
  expect(["network.kind", "sender.radio", "sender.engine"].map(free.value)).toEqual(["wifi", "esp32", true]);
  const fixed = await after({ locked: ["network.kind"] }, set("sender.hardware", "esp32"));
  expect(fixed.value("network.kind")).toBe("wpan");
  expect(fixed.reading.notices.map(({ kind }) => kind)).toContain("unsuited-radio");
});

test("Choose opens no locked or hidden choice", async () => {
  const controls = { locked: ["suite.id"], hidden: ["sender.clockMhz"] };
  expect((await engine.call("viewSettings", { ...opening, controls })).choose.open).toEqual(["cores"]);
});
