import { useState } from "react";
import { isChanged, rewind } from "../../core/document/scenes";
import type { AirtollDocument } from "../../core/engine";
import { holdsAnswers } from "../../core/lab/studentCopy";
import { siteAddress, useScene } from "../../scene/state";
import { Notice, Segmented, Toggle } from "../../ui";
import { EmbedTab } from "./EmbedTab";
import { FileTab } from "./FileTab";
import { HostField } from "./HostField";
import { LinkTab } from "./LinkTab";
import { StudentsTab } from "./StudentsTab";
import "./share.css";

const TABS = [
  { value: "link", label: "Link", Content: LinkTab },
  { value: "file", label: "File", Content: FileTab },
  { value: "embed", label: "Embed", Content: EmbedTab },
  { value: "students", label: "Students", Content: StudentsTab },
] as const;

function rewound(document: AirtollDocument): AirtollDocument {
  const copy = structuredClone(document);
  rewind(copy);
  return copy;
}

export function SharePanel() {
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const [site, setSite] = useState(siteAddress);
  const { document } = useScene();
  const [fromStart, setFromStart] = useState(true);
  const isMidway =
    (document.lab || document.scenes.some(({ step }) => step)) && Boolean(document.current || document.saved);
  return (
    <div className="stack share">
      <div className="row">
        <Segmented
          label="Way to share"
          value={tab.value}
          options={TABS}
          onChange={(picked) => setTab(TABS.find(({ value }) => value === picked) ?? tab)}
        />
      </div>
      {isMidway && (tab.value === "link" || tab.value === "file") && (
        <Toggle
          label="From its start, as a student should meet it"
          hint={fromStart && isChanged(document) && "This leaves out the changes to this step that are not saved."}
          checked={fromStart}
          onChange={setFromStart}
        />
      )}
      {holdsAnswers(document) && (
        <Notice>
          The link and the offline file are the student’s copy, without answers or notes. The address bar’s link holds
          them, and so does the instructor’s copy under File: keep that one to mark with.
        </Notice>
      )}
      <tab.Content site={site} document={isMidway && fromStart ? rewound(document) : document} />
      {tab.value !== "students" && <HostField onChange={setSite} />}
    </div>
  );
}
