import { useState } from "react";
import { type AirtollDocument, toProblem } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import { holdsAnswers, studentCopy } from "../../core/lab/studentCopy";
import { announced, closeDialog, openText, readTextFile, useScene } from "../../scene/state";
import { Button, download, Notice } from "../../ui";
import { FileButton } from "../../ui/FileButton";
import { offlineFile } from "./offline/offlineFile";
import { TitleField } from "./TitleField";

export function FileTab({ site, document }: { site: string; document: AirtollDocument }) {
  const { open } = useScene();
  const [problem, setProblem] = useState<string>();
  const stem = fileStem({ title: document.title || "Airtoll" });

  const save = (saved: AirtollDocument, name: string) => () =>
    download(`${name}.json`, `${JSON.stringify(saved, null, 2)}\n`, "application/json");
  const saveOffline = async () => download(`${stem}.html`, await offlineFile(studentCopy(document), site), "text/html");
  const openFile = async (file: File) => {
    open(announced(await openText(await readTextFile(file))));
    closeDialog();
  };
  const run = (task: Promise<void>) => {
    setProblem(undefined);
    task.catch((error) => setProblem(`${toProblem(error).message} Your current work is unchanged.`));
  };

  return (
    <>
      <TitleField />
      {problem && <Notice tone="error">{problem}</Notice>}
      <div className="share-choices">
        {holdsAnswers(document) && (
          <>
            <Button icon="download" onClick={save(document, `${stem}-with-answers`)}>
              Save the instructor’s copy
            </Button>
            <p className="note">With the answers, to edit and to mark with. The files below have none.</p>
          </>
        )}
        <Button icon="download" onClick={save(studentCopy(document), stem)}>
          Save as JSON
        </Button>
        <p className="note">A small file, to open here later or to draw with the command line.</p>
        <FileButton
          label="Document to open"
          accept=".json,application/json"
          onFiles={([file]) => file && run(openFile(file))}
        >
          Open a file…
        </FileButton>
        <p className="note">A saved document, or a scenario. Undo brings back what you have now.</p>
        <Button icon="download" onClick={() => run(saveOffline())}>
          Download the offline file
        </Button>
        <p className="note">All of Airtoll in one HTML file, with this document inside. It needs no network.</p>
      </div>
    </>
  );
}
