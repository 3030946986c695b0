import { useMemo, useState } from "react";
import { type Metric, type Scene, useJob } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import { type DesignTable, designTable, tableAnswers } from "../../core/export/table/designTable";
import { TABLE_FORMATS, type TableExtension, tableLatexWarning } from "../../core/export/table/formats";
import { captionOf, gridOf, linesOf } from "../../core/export/table/grid";
import { tableFloats } from "../../core/export/table/latex";
import { tableMetrics } from "../../core/export/table/rows";
import { useCatalog, useScene } from "../../scene/state";
import { Button, CopyButton, Disclosure, download, Notice, Scroller, Toggle } from "../../ui";
import { NUMBERS, type Offer, OfferButton } from "./offers";
import "./export.css";

const DOCUMENTS: Offer<TableExtension>[] = [
  { label: "LaTeX", help: "With booktabs; fits a page of two columns", extension: "tex" },
  { label: "Markdown", help: "For GitHub, pandoc and notebooks", extension: "md" },
  { label: "HTML", help: "Opens in a word processor or a browser", extension: "html" },
];

async function* gather(scene: Scene) {
  yield await tableAnswers(scene);
}

/** A word processor takes the HTML, and a text editor the Markdown. */
async function copyFormatted(table: DesignTable): Promise<void> {
  const [html, plain] = [TABLE_FORMATS.html.write(table), TABLE_FORMATS.md.write(table)];
  const part = (type: string, text: string) => ({ [type]: new Blob([text], { type }) });
  await navigator.clipboard.write([new ClipboardItem({ ...part("text/html", html), ...part("text/plain", plain) })]);
}

/** Exports the designs' table of the scene on show. */
export function TablePanel() {
  const { scene } = useScene();
  const { value, problem, pending } = useJob(gather, { ...scene, columns: undefined });
  const table = useMemo(() => value && designTable(scene, value), [scene, value]);
  const [outcome, setOutcome] = useState<{ status?: string; error?: string }>({});
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!table || pending) return <p role="status">Working out the table…</p>;

  const save = ({ extension, dialect }: Offer<TableExtension>) => {
    const name = `${fileStem(table)}.${extension}`;
    download(name, TABLE_FORMATS[extension].write(table, dialect), TABLE_FORMATS[extension].mediaType);
    setOutcome({ status: `Downloaded ${name}` });
  };
  const copy = () =>
    copyFormatted(table).then(
      () => setOutcome({ status: "Copied the table. Paste it into your document." }),
      () => setOutcome({ error: "This browser did not let the table onto the clipboard. Download the HTML instead." }),
    );
  const button = (offer: Offer<TableExtension>) => (
    <OfferButton key={offer.label} offer={offer} onClick={() => save(offer)} />
  );
  return (
    <div className="stack">
      <Columns />
      <TablePreview table={table} />
      <fieldset className="export-buttons">
        <legend>Copy</legend>
        <Button variant="primary" icon="copy" onClick={copy}>
          Copy for a word processor
        </Button>
        <CopyButton text={tableFloats(table)}>Copy LaTeX</CopyButton>
        <CopyButton text={TABLE_FORMATS.md.write(table)}>Copy Markdown</CopyButton>
      </fieldset>
      <fieldset className="export-buttons">
        <legend>Download</legend>
        {[...DOCUMENTS, ...NUMBERS].map(button)}
      </fieldset>
      <p className="note export-status" role="status">
        {outcome.status}
      </p>
      {outcome.error && <Notice tone="error">{outcome.error}</Notice>}
      {tableLatexWarning(table).map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </div>
  );
}

/** The choice is kept in the scene, so a link, an embed and `airtoll table` have the same columns. */
function Columns() {
  const catalog = useCatalog();
  const { scene, editScene } = useScene();
  const chosen = tableMetrics(scene, catalog);
  const ids = chosen.map(({ id }) => id);
  const choose = (columns: Metric[]) => editScene((draft) => Object.assign(draft, { columns }), "columns");
  return (
    <Disclosure summary={`Columns: ${chosen.map(({ label }) => label).join(", ")}`}>
      <div className="export-columns">
        {catalog.metrics.map(({ id, label, help }) => (
          <Toggle
            key={id}
            {...{ label, help }}
            checked={ids.includes(id)}
            disabled={ids.length === 1 && ids[0] === id}
            onChange={(on) => choose(on ? [...ids, id] : ids.filter((other) => other !== id))}
          />
        ))}
      </div>
    </Disclosure>
  );
}

function TablePreview({ table }: { table: DesignTable }) {
  const grid = gridOf(table);
  const [headings = [], ...rows] = linesOf(grid, (text) => text);
  const cells = (Cell: "th" | "td", texts: string[]) =>
    texts.map((text, at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: several columns are headed "Change"
      <Cell key={at} className={grid[at]?.isNumeric ? "number" : undefined}>
        {text}
      </Cell>
    ));
  return (
    <div className="stack export-table">
      <p>{captionOf(table)}</p>
      <Scroller label="Preview of the table">
        <table className="table">
          <thead>
            <tr>{cells("th", headings)}</tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]}>{cells("td", row)}</tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="note">{table.footnotes.join(" ")}</p>
    </div>
  );
}
