import { expect, it } from "vitest";
import { OPENING } from "../../content/presets";
import type { AirtollDocument } from "../engine";
import { givenValue, setParameter } from "./parameters";
import {
  amendScene,
  goToScene,
  isChanged,
  moveScene,
  removeScene,
  resetScene,
  rewind,
  saveAsNewScene,
  saveChanges,
  sceneAlone,
} from "./scenes";
import { createStore, currentScene, isStory } from "./store";

const NODES = "network.nodes";

/** Scenes A, B and C, of 1, 2 and 3 nodes, with C on show. */
function lecture() {
  const store = createStore(OPENING);
  const setNodes = (nodes: number) => store.editScene((draft) => setParameter(draft, NODES, nodes));
  ["A", "B", "C"].forEach((caption, index) => {
    setNodes(index + 1);
    store.editDocument((draft) => saveAsNewScene(draft, caption));
  });
  const document = () => store.get().document;
  /** The scene on show has a star. */
  const outline = () =>
    document()
      .scenes.map(
        (scene) => `${scene.caption}${givenValue(scene, NODES)}${scene === currentScene(document()) ? "*" : ""}`,
      )
      .join(" ");
  return { store, setNodes, document, outline, edit: store.editDocument };
}

it("keeps no saved copy until a scene has been saved", () => {
  const store = createStore(OPENING);
  store.editScene((draft) => setParameter(draft, NODES, 3));
  expect(store.get().document).not.toHaveProperty("saved");
});

it("saves changes as a new scene, and leaves the last as it was", () => {
  const { outline, document } = lecture();
  expect(outline()).toBe("A1 B2 C3*");
  expect(document()).not.toHaveProperty("saved");
});

it("resets to the saved scene after any number of changes, and forgets changes that cancel", () => {
  const { setNodes, edit, outline, document } = lecture();
  for (const nodes of [7, 8]) setNodes(nodes);
  expect([outline(), isChanged(document())]).toEqual(["A1 B2 C8*", true]);
  edit(resetScene);
  expect(outline()).toBe("A1 B2 C3*");
  for (const nodes of [7, 3]) setNodes(nodes);
  expect(document()).not.toHaveProperty("saved");
});

it("leaves a scene as it was saved, undoably, and goes nowhere beyond either end", () => {
  const { store, setNodes, edit, outline } = lecture();
  setNodes(9);
  edit((draft) => goToScene(draft, 3));
  expect(outline()).toBe("A1 B2 C9*");
  edit(rewind);
  expect(outline()).toBe("A1* B2 C3");
  store.undo();
  expect(outline()).toBe("A1 B2 C9*");
});

it("keeps a scene's cover when a rehearsal's changes are saved", () => {
  const { store, setNodes, edit, outline, document } = lecture();
  edit((draft) => amendScene(draft, 2, { hideResult: true }));
  store.editScene((draft) => Object.assign(draft, { hideResult: false }));
  expect(isChanged(document())).toBe(false);
  setNodes(9);
  edit(saveChanges);
  edit(resetScene);
  expect([outline(), currentScene(document()).hideResult]).toEqual(["A1 B2 C9*", true]);
});

it("carries unsaved changes through renaming, moving and removing", () => {
  const { setNodes, edit, outline } = lecture();
  setNodes(9);
  edit((draft) => amendScene(draft, 2, { caption: "D" }));
  edit((draft) => moveScene(draft, 2, 0));
  edit((draft) => removeScene(draft, 1));
  expect(outline()).toBe("D9* B2");
  edit(resetScene);
  expect(outline()).toBe("D3* B2");
  for (const _ of [1, 2]) edit((draft) => removeScene(draft, 0));
  expect(outline()).toBe("B2*");
});

it("takes what is on show out of its story", () => {
  const { setNodes, document } = lecture();
  setNodes(9);
  const alone: AirtollDocument = sceneAlone(document());
  expect([isStory(alone), givenValue(currentScene(alone), NODES)]).toEqual([false, 9]);
});
