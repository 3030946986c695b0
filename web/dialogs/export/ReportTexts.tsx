import { useState } from "react";
import type { BibliographyEntry } from "../../core/engine";
import { bibtexOf, caption, latexFigure } from "../../core/export/citing";
import { altText, type Sheet } from "../../core/export/sheet";
import { CopyButton, Segmented, TextField } from "../../ui";

interface Props {
  sheet: Sheet;
  link: string | undefined;
  sources: readonly BibliographyEntry[];
}

/** The caption, alt text, LaTeX and BibTeX that go with a figure, ready to copy. */
export function ReportTexts({ sheet, link, sources }: Props) {
  const texts = {
    Caption: caption(sheet, link),
    "Alt text": altText(sheet),
    "LaTeX figure": latexFigure(sheet, link),
    BibTeX: bibtexOf(sources),
  };
  type Name = keyof typeof texts;
  const [name, setName] = useState<Name>("Caption");
  const options = (Object.keys(texts) as Name[]).map((value) => ({ value, label: value, disabled: !texts[value] }));
  return (
    <div className="stack export-texts">
      <div className="row">
        <Segmented label="Text for your report" value={name} options={options} onChange={setName} />
        <CopyButton key={name} text={texts[name]} aria-label={`Copy ${name}`}>
          Copy
        </CopyButton>
      </div>
      <TextField
        label={name}
        hideLabel
        readOnly
        rows={4}
        code={name === "LaTeX figure" || name === "BibTeX"}
        value={texts[name]}
        onChange={() => {}}
      />
    </div>
  );
}
