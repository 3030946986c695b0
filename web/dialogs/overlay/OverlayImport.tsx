import { type DragEvent, useDeferredValue, useMemo, useRef, useState } from "react";
import { inSentence } from "../../core/figure";
import { type Answers, readMeasurements } from "../../core/overlay/measurements";
import { closeDialog, notify, readTextFile, useCatalog, useScene } from "../../scene/state";
import { Button, Notice, type Option, Select, TextField } from "../../ui";
import { ColumnTable } from "./ColumnTable";
import "./overlay.css";
import { SUMMARIES } from "../../core/overlay/repeats";
import { addOverlays } from "../../core/overlay/showing";
import { tableText } from "../../core/overlay/workbook";
import { Deviations } from "./Deviations";
import { OverlayList } from "./OverlayList";
import { Preview } from "./Preview";
import { ProblemNotice } from "./ProblemNotice";

interface Source {
  text: string;
  /** The file's name. Pasted text has none. */
  name?: string;
  /** Why the file could not be read at all. */
  failure?: string;
  answers?: Answers;
}

const EXAMPLE = "Packet rate (packets/s), Latency (ms)\n1, 38.2\n5, 104";

const REPEATS = [
  ...Object.entries(SUMMARIES).map(([value, { label }]) => ({ value, label: `Mean, with ${inSentence(label)}` })),
  { value: "none", label: "Every row, with no error bars" },
] as Option<NonNullable<Answers["spread"]>>[];

/** Takes measurements from a file or the clipboard, asks what is unclear, and lays them over the plots. */
export function OverlayImport() {
  const { scene, editScene } = useScene();
  const catalog = useCatalog();
  const picker = useRef<HTMLInputElement>(null);
  const [source, setSource] = useState<Source>({ text: "" });
  const { text, name, answers } = useDeferredValue(source);
  const read = useMemo(
    () => (text.trim() || name ? readMeasurements(text, { catalog, scene, name }, answers) : undefined),
    [text, name, answers, catalog, scene],
  );

  async function load(file: File | undefined) {
    if (!file) return;
    try {
      setSource({ text: await readTextFile(file, undefined, tableText), name: file.name });
    } catch (error) {
      setSource({ ...source, failure: `${file.name}: ${(error as Error).message}` });
    }
  }
  function drop(event: DragEvent) {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void load(file);
  }
  function add() {
    editScene((draft) => {
      for (const remark of addOverlays(draft, read?.overlays ?? [], catalog)) notify(remark);
    });
    closeDialog();
  }
  const answer = (more: Answers) => setSource({ ...source, answers: { ...source.answers, ...more } });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a shortcut for the button inside
    <div className="stack overlay" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div className="row">
        <Button onClick={() => picker.current?.click()}>Choose a CSV or Excel file…</Button>
        <span className="note">{source.name ?? "or drop one here. Nothing is uploaded."}</span>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,.dat,.xlsx,text/csv,text/plain"
          onChange={({ target }) => load(target.files?.[0]).then(() => Object.assign(target, { value: "" }))}
        />
      </div>
      <TextField
        code
        rows={4}
        label="Or paste cells from a spreadsheet"
        placeholder={EXAMPLE}
        value={source.name ? "" : source.text}
        onChange={(pasted) => setSource({ text: pasted })}
      />
      {source.failure && <Notice tone="error">{source.failure}</Notice>}
      {read?.problem && <ProblemNotice problem={read.problem} onMark={(decimalMark) => answer({ decimalMark })} />}
      {read && (
        <ColumnTable
          columns={read.columns}
          question={read.problem?.question}
          onAnswer={(column, given) => answer({ columns: { ...source.answers?.columns, [column]: given } })}
        />
      )}
      {read && !read.problem && (
        <>
          {read.hasRepeats && (
            <Select
              label="Repeated rows"
              value={source.answers?.spread ?? "sd"}
              options={REPEATS}
              onChange={(spread) => answer({ spread })}
            />
          )}
          <Preview overlays={read.overlays} />
          <Deviations overlays={read.overlays} />
          {read.notes.length > 0 && <p className="note">{read.notes.join(" ")}</p>}
          <div className="row">
            <Button variant="primary" onClick={add}>
              Add to the plots
            </Button>
          </div>
        </>
      )}
      <OverlayList />
    </div>
  );
}
