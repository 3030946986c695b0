import { type FormEvent, type ReactNode, useState } from "react";
import { toProblem } from "../../../core/engine";
import { type HandedIn, ofAnotherLab, readAnswerFile } from "../../../core/lab/answerFile";
import { type Answer, keepAnswers, keptAnswers } from "../../../core/lab/answers";
import { asksOf } from "../../../core/lab/marking";
import { holdsAnswers } from "../../../core/lab/studentCopy";
import { LIMITS, openText, readTextFile, useScene } from "../../../scene/state";
import { Button, Notice, TextField } from "../../../ui";
import { FileButton } from "../../../ui/FileButton";

const gist = ({ text, scene }: Answer) => text || JSON.stringify(scene);

export function LabStart({ onStart, actions }: { onStart(student: string): void; actions: ReactNode }) {
  const { document } = useScene();
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();
  const [rival, setRival] = useState<HandedIn>();
  const count = asksOf(document).length;
  function start(event: FormEvent) {
    event.preventDefault();
    if (name.trim()) onStart(name.trim());
    else setProblem("Type your name or your student number.");
  }
  function take({ lab, student, answers }: HandedIn) {
    if (keepAnswers(lab, student, answers)) onStart(student);
    else setProblem("This browser has no room to keep the file’s answers.");
  }
  async function resume(file: File) {
    const handedIn = readAnswerFile(await readTextFile(file));
    if (handedIn.lab !== document.lab?.id) throw new Error(ofAnotherLab(handedIn, document.title));
    const scenes = handedIn.answers.flatMap(({ scene }) => (scene === undefined ? [] : [scene]));
    if (scenes.length > 0) await openText(JSON.stringify({ format: document.format, model: document.model, scenes }));
    const inFile = new Map(handedIn.answers.map((answer) => [answer.id, gist(answer)]));
    const isLost = keptAnswers(handedIn.lab, handedIn.student).some((kept) => inFile.get(kept.id) !== gist(kept));
    if (isLost) setRival(handedIn);
    else take(handedIn);
  }
  return (
    <div className="page">
      <form className="stack lab-start" onSubmit={start}>
        <h1>{document.title || "Lab"}</h1>
        {holdsAnswers(document) && (
          <Notice>
            This is the instructor’s copy, and its address holds the answers. Share gives students a copy without them.
          </Notice>
        )}
        <p>
          This lab has {count} {count === 1 ? "question" : "questions"}. Your answers stay on this device until you
          download them, as one file to hand in.
        </p>
        <TextField
          label="Your name or student number"
          hint="It picks your own inputs, so type it the same way each time."
          value={name}
          maxLength={LIMITS.studentCharacters}
          problem={problem}
          onChange={setName}
        />
        {rival && (
          <Notice tone="warning">
            This browser holds other answers of {rival.student}’s.{" "}
            <Button variant="link" onClick={() => onStart(rival.student)}>
              Keep them
            </Button>
            , or{" "}
            <Button variant="link" onClick={() => take(rival)}>
              replace them with the file’s
            </Button>
          </Notice>
        )}
        <div className="row">
          <Button type="submit" variant="primary">
            Start
          </Button>
          <FileButton
            label="Your answer file"
            onFiles={([file]) =>
              file && resume(file).catch((error) => setProblem(`That file cannot be used. ${toProblem(error).message}`))
            }
          >
            Go on from an answer file…
          </FileButton>
          {actions}
        </div>
      </form>
    </div>
  );
}
