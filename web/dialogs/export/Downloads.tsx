import { useState } from "react";
import { toProblem } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import { type Extension, FORMATS } from "../../core/export/formats";
import type { Sheet } from "../../core/export/sheet";
import { Button, download, Notice } from "../../ui";
import { NUMBERS, type Offer, OfferButton } from "./offers";

const PICTURES: Offer<Extension>[] = [
  { label: "PDF", help: "Vector, with its fonts: for LaTeX", extension: "pdf" },
  { label: "SVG", help: "Vector: for the web, Inkscape and PowerPoint", extension: "svg" },
  { label: "PNG", help: "300 dpi", extension: "png" },
  { label: "pgfplots", help: "LaTeX source, set in your report's own font", extension: "tex" },
];

async function save(sheet: Sheet, { extension, dialect }: Offer<Extension>): Promise<string> {
  const name = `${fileStem(sheet)}.${extension}`;
  download(name, await FORMATS[extension].write(sheet, dialect), FORMATS[extension].mediaType);
  return `Downloaded ${name}`;
}

async function copyPicture(sheet: Sheet): Promise<string> {
  const type = FORMATS.png.mediaType;
  try {
    // Safari takes a picture only during the click, so it is given the promise of one.
    const picture = FORMATS.png.write(sheet).then((bytes) => new Blob([bytes as BlobPart], { type }));
    await navigator.clipboard.write([new ClipboardItem({ [type]: picture })]);
    return "Copied the picture";
  } catch {
    throw new Error("This browser did not let the picture onto the clipboard. Download the PNG instead.");
  }
}

export function Downloads({ sheet }: { sheet: Sheet }) {
  const [outcome, setOutcome] = useState<{ status?: string; error?: string }>({});
  const attempt = (task: Promise<string>) => {
    setOutcome({ status: "Preparing…" });
    task.then(
      (status) => setOutcome({ status }),
      (error) => setOutcome({ error: toProblem(error).message }),
    );
  };
  const button = (offer: Offer<Extension>) => (
    <OfferButton key={offer.label} offer={offer} onClick={() => attempt(save(sheet, offer))} />
  );
  return (
    <>
      <fieldset className="export-buttons">
        <legend>Figure</legend>
        {PICTURES.map(button)}
        <Button icon="copy" onClick={() => attempt(copyPicture(sheet))}>
          Copy picture
        </Button>
      </fieldset>
      <fieldset className="export-buttons">
        <legend>Numbers</legend>
        {NUMBERS.map(button)}
      </fieldset>
      <p className="note export-status" role="status">
        {outcome.status}
      </p>
      {outcome.error && <Notice tone="error">{outcome.error}</Notice>}
    </>
  );
}
