import { LESSONS, type Lesson } from "../../content/lessons";
import { openDialog, useScene, useShowStory } from "../../scene/state";
import { Button } from "../../ui";
import { ForInstructors } from "./ForInstructors";
import { forgetProgress, progressIn, resume } from "./progress";
import "./lessons.css";

export function LessonsPage() {
  return (
    <div className="page stack">
      <h1>Lessons</h1>
      <p className="lede">
        Guided explorations of five to ten minutes. In each step you predict what will happen, move one control, and
        read why. Every number is computed as you go, and this browser keeps your progress.
      </p>
      <ol className="lessons">
        {LESSONS.map((lesson) => (
          <LessonCard key={lesson.document.title} lesson={lesson} />
        ))}
      </ol>
      <ForInstructors />
    </div>
  );
}

function LessonCard({ lesson: { about, document } }: { lesson: Lesson }) {
  const { document: current } = useScene();
  const show = useShowStory();
  const done = progressIn(document.title);
  const steps = document.scenes.map(({ step }) => ({
    ...step,
    ...done.find(({ question }) => question === step?.question),
  }));
  const finished = steps.filter(({ explained }) => explained);
  const right = finished.filter(({ predicted, choices, right }) => predicted && predicted === choices?.[right ?? -1]);
  const isOpen = current.title === document.title;
  const place = isOpen ? (current.current ?? 0) : steps.findIndex(({ explained }) => !explained);
  function start() {
    forgetProgress(document.title);
    show(document);
  }
  function goOn() {
    const resumed = JSON.parse(JSON.stringify(document));
    resume(resumed, place);
    show(isOpen ? undefined : resumed);
  }
  function copy() {
    show({ ...document, title: `${document.title} (copy)` }, true);
    openDialog({ name: "scenes" });
  }
  return (
    <li>
      <h2>{document.title}</h2>
      <p>{about}</p>
      <div className="row">
        {place > 0 && (
          <Button variant="primary" onClick={goOn}>
            Continue at step {place + 1}
          </Button>
        )}
        <Button variant={place > 0 ? "quiet" : "default"} aria-label={`Start: ${document.title}`} onClick={start}>
          Start
        </Button>
        <Button variant="quiet" aria-label={`Copy and edit: ${document.title}`} onClick={copy}>
          Copy and edit
        </Button>
        <span className="note">
          {finished.length > 0
            ? `${finished.length} of ${steps.length} steps done, ${right.length} predicted rightly`
            : `${steps.length} steps`}
        </span>
      </div>
    </li>
  );
}
