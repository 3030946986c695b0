import { useState } from "react";
import { networkOf } from "../../core/document/parameters";
import { type EndName, givenValue, useReading, useScene } from "../../scene/state";
import { type Option, Segmented } from "../../ui";
import { BrowserTimer } from "./BrowserTimer";
import { ProfileForm } from "./ProfileForm";

type Tab = "processor" | "radio" | "browser";

const PROCESSOR_OF: Record<EndName, string> = {
  sender: "Processor",
  receiver: "Receiver's processor",
  accessPoint: "Access point's processor",
};

export function HardwareEditor({ end }: { end: EndName }) {
  const [tab, setTab] = useState<Tab>("processor");
  const { scene } = useScene();
  const isBoard = networkOf(useReading().value?.controls[`${end}.hardware`]?.value) !== undefined;
  const hasOwnRadio =
    givenValue(scene, `${end}.radio`) !== undefined || (isBoard && !givenValue(scene, "network.radio"));
  const tabs: Option<Tab>[] = [
    { value: "processor", label: PROCESSOR_OF[end] },
    { value: "radio", label: "Radio" },
    { value: "browser", label: "This browser" },
  ];
  return (
    <div className="stack">
      <div className="row">
        <Segmented label="What to edit" value={tab} options={tabs} onChange={setTab} />
      </div>
      {tab === "processor" && <ProfileForm kind="processor" path={`${end}.hardware`} />}
      {tab === "radio" && <ProfileForm kind="radio" path={hasOwnRadio ? `${end}.radio` : "network.radio"} />}
      {/* Kept mounted, so that a look at the other tabs loses neither a run nor its table. */}
      <div hidden={tab !== "browser"}>
        <BrowserTimer end={end} onEdit={() => setTab("processor")} />
      </div>
    </div>
  );
}
