import { useRef, useState } from "react";
import { type AirtollDocument, toProblem } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import { announced, closeDialog, openText, readTextFile, useScene } from "../../scene/state";
import { Button, download, Notice } from "../../ui";
import { offlineFile } from "./offline/offlineFile";
import { TitleField } from "./TitleField";

export function FileTab({ site, document }: { site: string; document: AirtollDocument }) {
  const { open } = useScene();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const stem = fileStem({ title: document.title || "Airtoll" });

  const save = () => download(`${stem}.json`, `${JSON.stringify(document, null, 2)}\n`, "application/json");
  const saveOffline = async () => download(`${stem}.html`, await offlineFile(document, site), "text/html");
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
        <Button icon="download" onClick={save}>
          Save as JSON
        </Button>
        <p className="note">A small file, to open here later or to draw with the command line.</p>
        <Button onClick={() => picker.current?.click()}>Open a file…</Button>
        <p className="note">A saved document, or a scenario. Undo brings back what you have now.</p>
        <Button icon="download" onClick={() => run(saveOffline())}>
          Download the offline file
        </Button>
        <p className="note">All of Airtoll in one HTML file, with this document inside. It needs no network.</p>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label="Document to open"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) run(openFile(file));
          // So that the same file, once mended, can be picked again.
          target.value = "";
        }}
      />
    </>
  );
}
