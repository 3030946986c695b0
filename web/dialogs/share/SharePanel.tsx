import { useState } from "react";
import { siteAddress } from "../../scene/state";
import { Segmented } from "../../ui";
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

export function SharePanel() {
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const [site, setSite] = useState(siteAddress);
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
      <tab.Content site={site} />
      {tab.value !== "students" && <HostField onChange={setSite} />}
    </div>
  );
}
