import { ExplorePage } from "../../pages/explore/ExplorePage";
import { editingLesson, isStory, useOutline, useSignal } from "../../scene/state";
import { onDemand } from "../../ui";

const LessonView = onDemand(async () => (await import("../../pages/lessons/LessonView")).LessonView);
const LabView = onDemand(async () => (await import("../../pages/lessons/lab/LabView")).LabView);
const SceneBar = onDemand(async () => (await import("../../pages/lecture/SceneBar")).SceneBar);

/** The scene on show: as a step of a lab or a lesson if it is one, and otherwise in the explorer. */
export function ScenePage() {
  const { document, scene } = useOutline();
  const isEditing = useSignal(editingLesson);
  if (document.lab && !isEditing) return <LabView key={document.lab.id} />;
  if (scene.step && !isEditing) return <LessonView step={scene.step} />;
  return <ExplorePage above={isStory(document) && <SceneBar />} />;
}
