import { LESSONS, type Lesson } from "../../content/lessons";
import type { AirtollDocument } from "../../core/engine";
import { editingLesson, navigate, openDialog, useScene } from "../../scene/state";
import { Button, GLOSSARY, Panel } from "../../ui";
import "./lessons.css";

export function LessonsPage() {
  const terms = Object.entries(GLOSSARY).toSorted(([first], [second]) => first.localeCompare(second, "en"));
  return (
    <div className="page stack">
      <h1>Lessons</h1>
      <p className="lede">
        Guided explorations of five to ten minutes. In each step you predict what will happen, move one control, and
        read why. Every number is computed as you go.
      </p>
      <ol className="lessons">
        {LESSONS.map((lesson) => (
          <LessonCard key={lesson.document.title} lesson={lesson} />
        ))}
      </ol>
      <Panel title="For instructors">
        <p className="prose">
          A lesson is an ordinary document. Copy one, change its scenes and wording, and share it as a link or an
          offline file. For a lecture, set up the explorer, save each view under Scenes, and press P to present.
        </p>
      </Panel>
      <Panel title="Glossary">
        <dl className="glossary">
          {terms.map(([term, meaning]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </div>
  );
}

function LessonCard({ lesson: { about, document } }: { lesson: Lesson }) {
  const { document: current, open } = useScene();
  const place = current.title === document.title ? (current.current ?? 0) : 0;
  function show(isEditing: boolean, opened?: AirtollDocument) {
    if (opened) open(opened);
    editingLesson.set(isEditing);
    navigate("explore");
  }
  function copy() {
    show(true, { ...document, title: `${document.title} (copy)` });
    openDialog({ name: "scenes" });
  }
  return (
    <li>
      <h2>{document.title}</h2>
      <p>{about}</p>
      <div className="row">
        {place > 0 && (
          <Button variant="primary" onClick={() => show(false)}>
            Continue at step {place + 1}
          </Button>
        )}
        <Button
          variant={place > 0 ? "quiet" : "default"}
          aria-label={`Start: ${document.title}`}
          onClick={() => show(false, document)}
        >
          Start
        </Button>
        <Button variant="quiet" aria-label={`Copy and edit: ${document.title}`} onClick={copy}>
          Copy and edit
        </Button>
        <span className="note">{document.scenes.length} steps</span>
      </div>
    </li>
  );
}
