import { LAB } from "../../content/lab";
import { LECTURE } from "../../content/lecture";
import { type AirtollDocument, toProblem } from "../../core/engine";
import { useDroppedAnswers } from "../../dialogs/marking/useDroppedAnswers";
import { notify, openDialog, openText, presenting, useShowStory } from "../../scene/state";
import { Button, Panel } from "../../ui";

async function instructorsCopy(): Promise<AirtollDocument> {
  const response = await fetch("examples/lab.json").catch(() => undefined);
  if (!response?.ok) throw new Error("The instructor’s copy, examples/lab.json, could not be fetched from this site.");
  return (await openText(await response.text())).document;
}

export function ForInstructors() {
  const show = useShowStory();
  useDroppedAnswers(true);
  function present() {
    show(LECTURE);
    presenting.set(true);
  }
  function edit(document: AirtollDocument) {
    show(document, true);
    openDialog({ name: "scenes" });
  }
  return (
    <Panel
      title="For a course"
      lede="Each is an ordinary document: change it under Scenes, and share it as a link or an offline file."
    >
      <ul className="lessons">
        <li>
          <h3>{LECTURE.title}</h3>
          <p>A lecture of 20 minutes: break WEP by hand, see what stops that, and what it costs.</p>
          <div className="row">
            <Button aria-label={`Present: ${LECTURE.title}`} onClick={present}>
              Present
            </Button>
            <Button variant="quiet" aria-label={`Copy and edit: ${LECTURE.title}`} onClick={() => edit(LECTURE)}>
              Copy and edit
            </Button>
          </div>
        </li>
        <li>
          <h3>{LAB.title}</h3>
          <p>
            A lab of 90 minutes, with each student’s own inputs and one file to hand in. Anyone can open the
            instructor’s copy, so if the marks count, change its questions and make it a new lab.
          </p>
          <div className="row">
            <Button aria-label={`Begin: ${LAB.title}`} onClick={() => show(LAB)}>
              Begin
            </Button>
            {!import.meta.env.OFFLINE_FILE && (
              <Button
                variant="quiet"
                onClick={() => instructorsCopy().then(edit, (error) => notify(toProblem(error).message, "error"))}
              >
                Instructor’s copy
              </Button>
            )}
            <Button variant="quiet" onClick={() => openDialog({ name: "marking" })}>
              Mark answers…
            </Button>
          </div>
        </li>
      </ul>
    </Panel>
  );
}
