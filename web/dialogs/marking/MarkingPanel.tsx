import { useEffect, useState } from "react";
import { type AirtollDocument, toProblem } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import type { Dialect } from "../../core/export/csv";
import { asksOf, type MarkedFile, markFiles } from "../../core/lab/marking";
import { marksCsv } from "../../core/lab/marksCsv";
import { holdsAnswers } from "../../core/lab/studentCopy";
import { openText, readTextFile, useSignal, useStore } from "../../scene/state";
import { Button, download, Notice } from "../../ui";
import { FileButton } from "../../ui/FileButton";
import { addAnswerFiles, answerFiles } from "./answerFiles";
import { MarksTable } from "./MarksTable";

interface Marking {
  lab?: AirtollDocument;
  rows: MarkedFile[];
  count: number;
  problem?: string;
}

/** The lab is one among the files, or else the one that is open. */
async function* mark(files: readonly File[], open: AirtollDocument): AsyncGenerator<Marking> {
  let [lab, answers] = [open, files];
  for (const file of files.filter(({ name }) => /\.json$/i.test(name))) {
    // What is no lab stays among the answers, and gets its row there.
    const opened = await readTextFile(file)
      .then(openText)
      .catch(() => undefined);
    if (opened && holdsAnswers(opened.document))
      [lab, answers] = [opened.document, answers.filter((one) => one !== file)];
  }
  if (!lab.lab) throw new Error("No lab is open. Add the instructor’s copy of the lab, a JSON file, to these files.");
  const rows: MarkedFile[] = [];
  for await (const row of markFiles(
    lab,
    answers.map((file) => ({ name: file.name, read: () => readTextFile(file) })),
  )) {
    rows.push(row);
    yield { lab, rows: [...rows], count: answers.length };
  }
}

export function MarkingPanel() {
  const store = useStore();
  const files = useSignal(answerFiles);
  const [{ lab, rows, count, problem }, setMarking] = useState<Marking>({ rows: [], count: 0 });
  useEffect(() => {
    let isCurrent = true;
    const run = async () => {
      setMarking({ rows: [], count: 0 });
      for await (const marking of files.length > 0 ? mark(files, store.get().document) : []) {
        if (!isCurrent) return;
        setMarking(marking);
      }
    };
    run().catch((error) => isCurrent && setMarking({ rows: [], count: 0, problem: toProblem(error).message }));
    return () => {
      isCurrent = false;
    };
  }, [files, store]);

  const asks = lab ? asksOf(lab) : [];
  const isDone = rows.length > 0 && rows.length === count;
  const save = (dialect: Dialect) => () =>
    download(`${fileStem({ title: `${lab?.title ?? ""} marks` })}.csv`, marksCsv(rows, asks, dialect), "text/csv");
  return (
    <div className="stack">
      <p>Drop the students’ answer files here, or pick them. They stay on this device.</p>
      <div className="row">
        <FileButton label="Answer files" multiple onFiles={addAnswerFiles}>
          Add files…
        </FileButton>
        <Button variant="primary" icon="download" disabled={!isDone} onClick={save("excel-point")}>
          Download the marks
        </Button>
        <Button variant="quiet" disabled={!isDone} onClick={save("excel")}>
          For Excel with decimal commas
        </Button>
        <Button variant="quiet" disabled={files.length === 0} onClick={() => answerFiles.set([])}>
          Clear
        </Button>
        <span role="status">
          {count > 0 &&
            `${rows.filter(({ status }) => status === "marked").length} of ${count} files marked${isDone ? "." : "…"}`}
        </span>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      {lab && <MarksTable lab={lab} rows={rows} />}
    </div>
  );
}
