import { ExplorePage } from "../../pages/explore/ExplorePage";
import { editingLesson, isStory, useScene, useSignal } from "../../scene/state";
import { onDemand } from "../../ui";

const LessonView = onDemand(async () => (await import("../../pages/lessons/LessonView")).LessonView);
const SceneBar = onDemand(async () => (await import("../../pages/lecture/SceneBar")).SceneBar);

/** The scene on show: as a lesson's step if it is one, and otherwise in the explorer. */
export function ScenePage() {
  const { document, scene } = useScene();
  const isEditing = useSignal(editingLesson);
  if (scene.step && !isEditing) return <LessonView step={scene.step} />;
  return <ExplorePage above={isStory(document) && <SceneBar />} />;
}
